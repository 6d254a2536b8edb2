// What a point or a sentence says, before any head has read it.
import { possibleBases } from '../lexicon/inflection';
import type { Lexicon } from '../lexicon/lexicon';
import { addInto, dot, unit } from '../maths/numbers';
import { cue } from '../outline/cues';
import type { Meaning } from '../scoring/meanings';
import type { SentenceEmbedder, SentenceEmbedding, Studied } from '../scoring/sentence-embeddings';
import { DEMAND_NAMES, DEMANDS } from './demands';

/** Enough letters to tell most word families apart. */
const STEM_LETTERS = 6;
/** What a cue counts for in a view, beside vectors of length 1. */
const CUE_WEIGHTS = { asks: 0.7, answers: 0.5 };
/** A few common words make a short sum, which is left short since it says little. */
const ADDED_LENGTH = 0.3;

const PAST = cue("was|were|did|had|didn't");
const FIRST_PERSON = cue("i|i'\\w+|my|me|we|we'\\w+|our|us");
/** What any letter may open or close with. */
const FORMULA =
  cue(`^(?:dear|hi|hello|hey)|how are (?:you|things)|hope (?:that )?(?:you|all|everything)(?: are| is|'re)|
  look(?:ing)? forward to (?:hear\\w*|your)|thanks? (?:\\w+ ){0,4}for (?:your )?(?:last )?(?:letter|e-?mail|message|writing|reading)|
  hear from you|write (?:back|soon)|see you|best wishes|regards|sincerely|faithfully`);
/** Speaks of a point, where an answer would speak of its subject. */
const ANNOUNCES =
  cue(`(?:will|\\w+'ll|shall|going to|want to|like to|have to|need to|must|should|writing to|let me) (?:\\w+ )?(?:say|tell|describe|
  explain|discuss|write|talk|mention|outline|compare|consider|comment)|you (?:have |also )?(?:asked|ask|want(?:ed)? to know|wonder(?:ed)?)|
  (?:think|talk|write|say something) about|the (?:task|question) (?:is|asks|says)`);

export interface Word {
  stem: string;
  meaning: Meaning;
}

export interface Phrasing extends Omit<SentenceEmbedding, 'content'> {
  /** In lower case, with one space between its tokens. */
  flat: string;
  tokenCount: number;
  /** Its distinct content words. */
  content: Word[];
  /** The sum of all its words' meanings, "why" and "will" included, of length 1. */
  allWords: Float32Array;
  isPast: boolean;
  isFirstPerson: boolean;
  isFormula: boolean;
  announces: boolean;
}

export function stemOf(word: string, lexicon: Lexicon): string {
  const bare = word.replace(/'s$/, '');
  return (possibleBases(lexicon, bare).at(-1) ?? bare).slice(0, STEM_LETTERS);
}

export function phrasingOf(sentence: Studied, embedder: SentenceEmbedder, lexicon: Lexicon): Phrasing {
  const { content, sense, words, subject } = embedder.of(sentence);
  const lower = sentence.tokens.map(({ text }) => text.toLowerCase());
  const flat = lower.join(' ');
  const total = new Float32Array(embedder.width);
  for (const word of lower) addInto(total, embedder.meanings.of(word).vector);
  return {
    flat,
    tokenCount: lower.length,
    sense,
    subject,
    words: addInto(new Float32Array(words.length), words, 1 / (Math.sqrt(dot(words, words)) + ADDED_LENGTH)),
    content: [...new Set(content)].map((word) => ({
      stem: stemOf(word, lexicon),
      meaning: embedder.meanings.of(word),
    })),
    allWords: unit(total),
    isPast: PAST.test(flat) || sentence.analysis.words.some(({ tag }) => tag === 'PastTense'),
    isFirstPerson: FIRST_PERSON.test(flat),
    isFormula: FORMULA.test(flat),
    announces: ANNOUNCES.test(flat),
  };
}

/** For each demand, 1 if these words have its cue. */
export function cuesIn({ flat }: Phrasing, side: 'asks' | 'answers'): number[] {
  return DEMAND_NAMES.map((name) => Number(DEMANDS[name][side].test(flat)));
}

/** What the heads `asks` and `meets` are given. */
export function viewOf(phrasing: Phrasing, side: 'asks' | 'answers'): Float32Array {
  const cues = cuesIn(phrasing, side).map((has) => has * CUE_WEIGHTS[side]);
  return Float32Array.from([...cues, ...phrasing.sense, ...phrasing.allWords, ...phrasing.subject]);
}

/** What the head `takenUp` is given. */
export function wordViewOf({ vector, frequency }: Meaning): Float32Array {
  return Float32Array.from([...vector, 0.3 * Math.log(frequency)]);
}
