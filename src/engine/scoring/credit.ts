import type { Uncredited, UncreditedReason } from '../assessment-parts';
import type { Analysed } from '../features/extractor';
import type { CreditedSentence } from '../features/measures';
import { isGrammarTag } from '../grammar/tags';
import { isDictionaryWord } from '../grammar/tagged-words';
import { gramsOf, hashText } from '../maths/hashing';
import type { Sentence } from '../text/sentences';
import { countsAsWord } from '../text/tokens';

const EDGE = 0;
const JOINERS = new Set(['and', 'or']);
/** A sentence is found again by its triples of words, which survive a changed word or two. */
const SENTENCE_GRAM = 3;
/** Within a sentence that is otherwise new, a run of this many old words earns nothing. */
const PHRASE_GRAM = 5;
/** This many words with no grammar word among them earn nothing. */
const LIST_LENGTH = 7;
/** Honest sentences have such runs too ("Good teachers give young students clear goals"), but none this long. */
const SURE_LIST_LENGTH = 13;
/** The commonness of a word such as "scrutiny". */
const RARE = 5;
/** A shorter sentence, such as a name or "Thank you", is not worth pointing out as said before. */
const FEWEST_WORDS_REPORTED = 4;

export interface Credit<Of extends Sentence> {
  /** Those that count toward the level. */
  sentences: (Of & CreditedSentence)[];
  uncredited: Uncredited[];
  /** How many words are in the sentences that count, and in each kind that does not. */
  words: Record<'credited' | UncreditedReason, number>;
}

function hashesOf({ tokens }: Sentence): number[] {
  return tokens.filter(countsAsWord).map((token) => hashText(token.text.toLowerCase()));
}

/** Remembers runs of words, and tells which words of a new sentence lie in a run that it has met. */
class Memory {
  private readonly seen = new Set<number>();

  constructor(private readonly size: number) {}

  /** With `learn`, each run is remembered as it is passed, so a sentence can also repeat itself. */
  covered(hashes: number[], learn: boolean): boolean[] {
    const covered = [EDGE, ...hashes, EDGE].map(() => false);
    gramsOf([EDGE, ...hashes, EDGE], this.size).forEach((gram, at) => {
      if (this.seen.has(gram)) covered.fill(true, at, at + this.size);
      else if (learn) this.seen.add(gram);
    });
    return covered.slice(1, -1);
  }
}

function memoryOf(sentences: Sentence[], size: number): Memory {
  const memory = new Memory(size);
  for (const sentence of sentences) memory.covered(hashesOf(sentence), true);
  return memory;
}

/** Beginners' short sentences share a frame ("My mother is a teacher"), so those must match wholly. */
function isNearlyAll(covered: boolean[]): boolean {
  const fresh = covered.filter((isOld) => !isOld).length;
  return fresh <= (covered.length < 7 ? 0 : covered.length / 4);
}

function hasGrammar({ analysis }: Analysed): boolean {
  return analysis.words.some((word) => isGrammarTag(word.tag) && !JOINERS.has(word.form));
}

/**
 * For each token, the length of the run of words without a grammar word that it is in. A run may be joined by "and",
 * and go on over sentences and lines that have no grammar word at all.
 */
function runLengths(sentences: Analysed[]): number[][] {
  const lengths = sentences.map(({ tokens }) => tokens.map(() => 0));
  const runs: [number[], number][][] = [[]];
  sentences.forEach((sentence, index) => {
    if (hasGrammar(sentence)) runs.push([]);
    sentence.analysis.words.forEach((word, at) => {
      if (!isDictionaryWord(word) || JOINERS.has(word.form)) return;
      if (isGrammarTag(word.tag)) runs.push([]);
      else runs.at(-1)?.push([lengths[index] ?? [], at]);
    });
    if (hasGrammar(sentence)) runs.push([]);
  });
  for (const run of runs) for (const [row, at] of run) row[at] = run.length;
  return lengths;
}

/** A shorter run is a list only if it has no grammar word round it, and its words are parted by marks or are rare. */
function isList(sentence: Analysed, runs: number[], words: number): boolean {
  const rare = sentence.analysis.words.filter((word) => isDictionaryWord(word) && word.commonness <= RARE).length;
  const isPlain = !hasGrammar(sentence) && Math.max(sentence.tokens.length - words, rare) * 2 > words;
  return runs.filter((length) => length >= (isPlain ? LIST_LENGTH : SURE_LIST_LENGTH)).length * 2 > words;
}

/** Sets aside what earns nothing: repeated and nearly repeated sentences, copies of the prompt, lists of words, and what is unrelated. */
export function creditFor<Of extends Sentence>(
  sentences: Analysed<Of>[],
  prompt: Sentence[] = [],
  isUnrelated: (sentence: Of) => boolean = () => false,
): Credit<Of> {
  const [promptSentences, ownSentences] = [memoryOf(prompt, SENTENCE_GRAM), new Memory(SENTENCE_GRAM)];
  const phrases = memoryOf(prompt, PHRASE_GRAM);
  const lengths = runLengths(sentences);
  const credit: Credit<Of> = {
    sentences: [],
    uncredited: [],
    words: { credited: 0, repeated: 0, copied: 0, listed: 0, unrelated: 0 },
  };
  sentences.forEach((sentence, index) => {
    const hashes = hashesOf(sentence);
    const runs = lengths[index] ?? [];
    const isRepeated = isNearlyAll(ownSentences.covered(hashes, true));
    const setAside = (reason: UncreditedReason): void => {
      credit.words[reason] += hashes.length;
      const fewest = reason === 'listed' ? 1 : FEWEST_WORDS_REPORTED;
      if (hashes.length >= fewest) credit.uncredited.push({ start: sentence.start, end: sentence.end, reason });
    };
    if (isNearlyAll(promptSentences.covered(hashes, false))) setAside('copied');
    else if (isRepeated) setAside('repeated');
    else if (isList(sentence, runs, hashes.length)) setAside('listed');
    else if (isUnrelated(sentence)) setAside('unrelated');
    else {
      const isOld = phrases.covered(hashes, true).values();
      const earns = sentence.tokens.map(
        (token, at) => countsAsWord(token) && !isOld.next().value && (runs[at] ?? 0) < LIST_LENGTH,
      );
      credit.words.credited += hashes.length;
      credit.sentences.push({ ...sentence, earns });
    }
  });
  return credit;
}
