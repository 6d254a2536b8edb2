import type { Reading, ReadSentence } from '../encoder/reading';
import type { Analysis } from '../features/analysis';
import type { CreditedSentence, Measures } from '../features/measures';
import { isDictionaryWord, isPunctuation, MISSPELT } from '../grammar/tagged-words';
import type { HintType } from '../hint-types';
import { average, sum } from '../maths/numbers';
import { memoised } from '../memoised';
import { byTarget, LEVELS, TRAITS, type Target } from '../scales';

/** Longer sentences than this earn nothing more, and those of RUN_ON_TOKENS count against. */
const [FULL_SENTENCE_WORDS, RUN_ON_TOKENS] = [24, 45];
/** Counts are raised by these before their logarithm is taken, so that one sentence cannot carry a short text far. */
const [ADDED_WORDS, ADDED_KINDS] = [40, 6];
const MOST_WORDS = 500;
/** A few hundred words are this common. A text uses more of them as it does more things. */
const CORE_COMMONNESS = 9;

/** Plain qualities of a text. More is always better. */
export const QUALITIES = [
  'accuracy',
  'grammar',
  'punctuation',
  'capitals',
  'acceptability',
  'spelling',
  'beyondA1',
  'beyondA2',
  'beyondB1',
  'harderWords',
  'rarity',
  'variety',
  'clauses',
  'structures',
  'sentenceLength',
  'sentenceControl',
  'wordChoice',
  'usualPairs',
  'coreWords',
  'words',
  'distinctWords',
  'paragraphs',
] as const;
export type Quality = (typeof QUALITIES)[number];

/** Only the level weighs these. `certainty` is freedom from words that may be wrong, which is what hints leave behind. */
type LevelQuality = 'certainty' | 'longWords' | 'verbPhrases' | 'nounPhrases';

/** A member's own score for the whole text. "traits" is the mean of the six. */
type Opinion = `${'linear' | 'encoder'}.${Target | 'traits'}`;
export const OVERALL_OPINIONS = (['cefr', 'exam', 'traits'] as const).flatMap((target): Opinion[] => [
  `linear.${target}`,
  `encoder.${target}`,
]);
/** `unity` is how far the sentences share a subject. */
export type Signal = Quality | LevelQuality | Opinion | 'unity' | 'wordCount';
export type Signals = Record<Signal, number>;

const ERROR_GROUPS = {
  grammar: ['article', 'verb-tense', 'verb-form', 'agreement', 'noun-number', 'pronoun', 'word-order'],
  punctuation: ['punctuation'],
  capitals: ['capitals'],
  wordChoice: ['word-choice', 'word-form', 'preposition', 'missing-word', 'unneeded-word'],
} satisfies Record<string, HintType[]>;
type ErrorGroup = keyof typeof ERROR_GROUPS;

const CLAUSES = new Set(['advcl', 'ccomp', 'acl', 'acl:relcl', 'aux:pass']);
/** The parser often takes a run-on for a `ccomp`, so that relation is left out. */
const VERB_PHRASES = new Set(['advcl', 'acl', 'acl:relcl', 'xcomp', 'mark', 'aux', 'aux:pass']);
const NOUN_PHRASES = new Set(['amod', 'nmod', 'compound', 'acl', 'acl:relcl']);
const LONG_WORD_LETTERS = 8;

type Read = ReadSentence & CreditedSentence;

/** How many errors of each group the encoder expects in a sentence. */
const expectedErrors = memoised(({ errors, diagnoses }: Reading): Record<ErrorGroup | 'all' | 'doubtful', number> => {
  const of = (kinds: HintType[]): number =>
    sum(
      diagnoses.flatMap((diagnosis, slot) =>
        (diagnosis?.types ?? []).map(({ label, chance }) => (kinds.includes(label) ? chance * (errors[slot] ?? 0) : 0)),
      ),
    );
  const { grammar, punctuation, capitals, wordChoice } = ERROR_GROUPS;
  return {
    all: sum(errors),
    doubtful: sum(errors.map((chance) => chance * (1 - chance))),
    grammar: of(grammar),
    punctuation: of(punctuation),
    capitals: of(capitals),
    wordChoice: of(wordChoice),
  };
});

const countsIn = memoised(({ words, arcs }: Analysis) => ({
  words: words.filter((word) => !isPunctuation(word)).length,
  misspelt: words.filter(({ form }) => form === MISSPELT).length,
  clauses: arcs.filter(({ relation }) => CLAUSES.has(relation)).length,
  dictionaryWords: words.filter(isDictionaryWord).length,
  longWords: words.filter((word) => isDictionaryWord(word) && word.form.length >= LONG_WORD_LETTERS).length,
  verbPhrases: arcs.filter(({ relation }) => VERB_PHRASES.has(relation)).length,
  nounPhrases: arcs.filter(({ relation }) => NOUN_PHRASES.has(relation)).length,
  structures: arcs.map(({ relation }, at) => `${relation} ${words[at]?.tag}`),
}));

/** The mean over the text's tokens of something that is known for each sentence. */
function pooled(sentences: Read[], valueOf: (sentence: Read) => number): number {
  const size = ({ reading }: Read): number => reading.errors.length;
  return sum(sentences.map((sentence) => size(sentence) * valueOf(sentence))) / (sum(sentences.map(size)) || 1);
}

interface UsedWord {
  /** An index into LEVELS. */
  level: number;
  commonness: number;
  /** The chance that it is rightly used, at its best use. */
  soundness: number;
}

function distinctWords(sentences: Read[]): UsedWord[] {
  const used = new Map<number, UsedWord>();
  for (const { analysis, reading, earns } of sentences) {
    analysis.words.forEach((word, at) => {
      const soundness = 1 - (reading.errors[at] ?? 0);
      if (!earns[at] || !isDictionaryWord(word) || soundness <= (used.get(word.hash)?.soundness ?? -1)) return;
      used.set(word.hash, {
        level: LEVELS.indexOf(word.level ?? reading.levels[at] ?? 'A1'),
        commonness: word.commonness,
        soundness,
      });
    });
  }
  return [...used.values()];
}

function opinions(member: 'linear' | 'encoder', scores: Record<Target, number>): [string, number][] {
  const all = { ...scores, traits: average(TRAITS.map((trait) => scores[trait])) };
  return Object.entries(all).map(([target, score]) => [`${member}.${target}`, score]);
}

/** Everything that the ensemble weighs. None of it depends on the order of the sentences. */
export function signalsOf(
  sentences: Read[],
  measures: Measures,
  linear: Record<Target, number>,
  unity: number,
): Signals {
  const encoder = byTarget((target) => pooled(sentences, ({ reading }) => reading.scores[target]));
  const counts = sentences.map(({ analysis }) => countsIn(analysis));
  const words = sum(counts.map((count) => count.words));
  const earning = sum(sentences.map(({ earns }) => earns.filter(Boolean).length));
  const freedomFrom = (group: ErrorGroup | 'all' | 'doubtful'): number =>
    -pooled(sentences, ({ reading }) => expectedErrors(reading)[group] / reading.errors.length);
  const rateOf = (name: Exclude<LevelQuality, 'certainty'>): number =>
    sum(counts.map((count) => count[name])) / (sum(counts.map((count) => count.dictionaryWords)) + ADDED_WORDS / 2);
  const used = distinctWords(sentences);
  const above = (level: number): number => sum(used.map((word) => (word.level > level ? word.soundness : 0)));
  return {
    ...(Object.fromEntries([...opinions('linear', linear), ...opinions('encoder', encoder)]) as Record<
      Opinion,
      number
    >),
    unity,
    wordCount: words,
    accuracy: freedomFrom('all'),
    grammar: freedomFrom('grammar'),
    punctuation: freedomFrom('punctuation'),
    capitals: freedomFrom('capitals'),
    wordChoice: freedomFrom('wordChoice'),
    acceptability: pooled(sentences, ({ reading }) => reading.acceptable),
    spelling: -sum(counts.map(({ misspelt }) => misspelt)) / (words + ADDED_WORDS),
    beyondA1: above(0) / (used.length + ADDED_KINDS),
    beyondA2: above(1) / (used.length + ADDED_KINDS),
    beyondB1: above(2) / (used.length + ADDED_KINDS),
    harderWords: Math.log(above(1) + ADDED_KINDS),
    rarity: measures.rarity,
    variety: measures.variety,
    clauses: sum(counts.map(({ clauses }) => clauses)) / (words + ADDED_WORDS),
    structures: Math.log(new Set(counts.flatMap(({ structures }) => structures)).size + ADDED_KINDS),
    sentenceLength: pooled(sentences, ({ analysis }) => Math.min(countsIn(analysis).words, FULL_SENTENCE_WORDS)),
    sentenceControl: -pooled(sentences, ({ tokens }) => Math.max(0, 1 - RUN_ON_TOKENS / tokens.length)),
    usualPairs: -measures.missingPairs,
    coreWords: Math.log(used.filter(({ commonness }) => commonness >= CORE_COMMONNESS).length + ADDED_KINDS),
    words: Math.log(Math.min(earning, MOST_WORDS) + ADDED_WORDS),
    distinctWords: Math.log(Math.min(used.length, MOST_WORDS / 2) + ADDED_WORDS),
    paragraphs: measures.paragraphs,
    certainty: freedomFrom('doubtful'),
    longWords: rateOf('longWords'),
    verbPhrases: rateOf('verbPhrases'),
    nounPhrases: rateOf('nounPhrases'),
  };
}
