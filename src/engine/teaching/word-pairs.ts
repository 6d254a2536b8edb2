// Pairs of words that learners confuse. The engine holds only their tests; their lessons are in pairs.json.
import tests from '../../../content/library/pair-tests.json' with { type: 'json' };
import { possibleBases } from '../lexicon/inflection';
import type { Site } from './site';

/** Where a pair's lesson is true of a hint. docs/teaching.md describes the patterns. */
export interface PairTest {
  /** The words count in all their forms. */
  inflects?: boolean;
  /** For a word with many meanings: the sentences in which its lesson explains it as the fix. */
  when?: Record<string, string | undefined>;
  unless?: string;
}

const TESTS = new Map<string, PairTest>(Object.entries(tests));

/** A pair's id is its two words, as in "job-work". Undefined for any other id. */
export function wordsOfPair(id: string): string[] | undefined {
  return TESTS.has(id) ? id.split('-') : undefined;
}

/** It matches whole words. "…" stands for up to three words. */
export function pairPattern(source: string): RegExp {
  return new RegExp(`(?<!\\S)(?:${source.replaceAll('… ', "(?:[\\w'-]+ ){0,3}")})(?!\\S)`);
}

function basesOf({ lexicon }: Site, word: string): string[] {
  // The American spelling of the verb.
  return possibleBases(lexicon, word).map((base) => (base === 'practice' ? 'practise' : base));
}

/** The pair that a hint's word and its fix make, if that pair's lesson is true of the sentence. */
export function pairOf(site: Site): { id: string; written: string } | undefined {
  const { was, now, left, right } = site;
  if (!/^[a-z]+ [a-z]+$/.test(`${was} ${now}`)) return undefined;
  const [olds, news] = [basesOf(site, was), basesOf(site, now)];
  const sentence = `${left} _ ${right}`.trim();
  const matches = (source: string): boolean => pairPattern(source).test(sentence);
  for (const written of olds) {
    for (const meant of news) {
      const id = [`${written}-${meant}`, `${meant}-${written}`].find((each) => TESTS.has(each));
      const test = TESTS.get(id ?? '');
      if (!id || !test || (!test.inflects && (written !== was || meant !== now))) continue;
      const wanted = test.when?.[meant];
      if ((!wanted || matches(wanted)) && !(test.unless && matches(test.unless))) return { id, written };
    }
  }
  return undefined;
}
