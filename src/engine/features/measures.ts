import { gramsOf } from '../maths/hashing';
import { average, clamp, sum } from '../maths/numbers';
import { memoised } from '../memoised';
import { RELATIONS, type Relation } from '../parser/parser';
import type { Analysis } from './analysis';
import { GRAM_SIZES, type Background } from './background';
import { isDictionaryWord, isPunctuation, MISSPELT, type Word } from '../grammar/tagged-words';

/** A sentence that counts toward the level. */
export interface CreditedSentence {
  analysis: Analysis;
  paragraph: number;
  /** For each token: false for punctuation, and for words that are repeated, copied or merely listed. */
  earns: boolean[];
}

/** Writing more than this earns nothing more. */
const MOST_WORDS = 500;
const MOST_DISTINCT_WORDS = 220;
const MOST_PARAGRAPHS = 5;
const LONGEST_WORD = 14;
const VARIETY_WINDOW = 40;
/** Rarer words count as no rarer than this, since the lexicon's lowest counts come from single essays. */
const LEAST_COMMONNESS = 3;

const PLAIN_MEASURES = [
  'words',
  'distinctWords',
  'paragraphs',
  'variety',
  'rarity',
  'meanWord',
  'meanSentence',
  'meanDistance',
  'longestDistance',
  'misspelt',
  'missingWords',
  'missingPairs',
  'missingTriples',
] as const;
export const MEASURES = [...PLAIN_MEASURES, ...RELATIONS];
/** Each is a mean, a rate or a logarithm, and none is an extreme, so that no one word or sentence moves it far. */
export type Measures = Record<(typeof MEASURES)[number], number>;

/** The share of new words in a random handful. It depends on neither the text's length nor its order. */
function variety(words: Word[]): number {
  const counts = new Map<number, number>();
  for (const { hash } of words) counts.set(hash, (counts.get(hash) ?? 0) + 1);
  const others = Math.max(1, words.length - 1);
  const chancesToBeNew = [...counts.values()].map((count) => count * (1 - (count - 1) / others) ** VARIETY_WINDOW);
  return sum(chancesToBeNew) / Math.max(1, words.length);
}

/** For each size of n-gram, how many a sentence has and how many of them the background lacks. */
const gramCounts = memoised((background: Background) =>
  memoised(({ words }: Analysis) => {
    const hashes = words.map((word) => word.hash);
    return GRAM_SIZES.map((size) => {
      const grams = gramsOf(hashes, size);
      return { all: grams.length, missing: grams.filter((gram) => !background.has(gram)).length };
    });
  }),
);

function missingRate(analyses: Analysis[], size: number, background: Background): number {
  const counts = analyses.map((analysis) => gramCounts(background)(analysis)[GRAM_SIZES.indexOf(size)]!);
  return sum(counts.map(({ missing }) => missing)) / Math.max(1, sum(counts.map(({ all }) => all)));
}

function relationRates(analyses: Analysis[], words: number): Record<Relation, number> {
  const rates = Object.fromEntries(RELATIONS.map((relation) => [relation, 0])) as Record<Relation, number>;
  for (const { arcs } of analyses) for (const { relation } of arcs) rates[relation] += 1 / Math.max(1, words);
  return rates;
}

export function measure(sentences: CreditedSentence[], background: Background): Measures {
  const analyses = sentences.map((sentence) => sentence.analysis);
  const written = analyses.map(({ words }) => words.filter((word) => !isPunctuation(word)));
  const earning = sentences.flatMap(({ analysis, earns }) => analysis.words.filter((_, at) => earns[at]));
  const spelt = earning.filter(isDictionaryWord);
  const distances = analyses.map(({ arcs }) =>
    arcs.map(({ head, relation }, at) => (relation === 'root' || relation === 'punct' ? 1 : Math.abs(head - at))),
  );
  return {
    words: Math.log(clamp(earning.length, 1, MOST_WORDS)),
    distinctWords: Math.log(clamp(new Set(spelt.map(({ hash }) => hash)).size, 1, MOST_DISTINCT_WORDS)),
    paragraphs: Math.min(new Set(sentences.map(({ paragraph }) => paragraph)).size, MOST_PARAGRAPHS),
    variety: variety(written.flat().filter(isDictionaryWord)),
    rarity: -average(spelt.map(({ commonness }) => Math.max(LEAST_COMMONNESS, commonness))),
    meanWord: Math.log1p(average(spelt.map(({ form }) => Math.min(form.length, LONGEST_WORD)))),
    meanSentence: Math.log1p(average(written.map((words) => words.length))),
    meanDistance: average(distances.flat()),
    longestDistance: average(distances.map((lengths) => Math.log1p(Math.max(0, ...lengths)))),
    misspelt: average(written.flat().map(({ form }) => Number(form === MISSPELT))),
    missingWords: missingRate(analyses, 1, background),
    missingPairs: missingRate(analyses, 2, background),
    missingTriples: missingRate(analyses, 3, background),
    ...relationRates(analyses, written.flat().length),
  };
}
