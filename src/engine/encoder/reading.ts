import type { HintType } from '../hint-types';
import { RecentCache } from '../recent-cache';
import type { Level, Target } from '../scales';
import type { Sentence } from '../text/sentences';
import type { Edit } from './edits';

export interface Guess<Label> {
  label: Label;
  chance: number;
}

/** What the encoder makes of a place that may be wrong, supposing that it is. Likeliest first. */
export interface Diagnosis {
  types: Guess<HintType>[];
  edits: Guess<Edit>[];
}

/** Where a model thinks that a sentence is wrong. Chances are not yet calibrated. */
export interface Opinion {
  /** For each token, and last for the sentence's end: the chance that it is wrong or follows a missing word. */
  errors: number[];
  /** By the same index; null where an error is too unlikely to be worth the work. */
  diagnoses: (Diagnosis | null)[];
}

/** The encoder's view of one sentence, which depends on its words alone. */
export interface Reading extends Opinion {
  /** For each token. It means nothing for punctuation, names and misspellings. */
  levels: Level[];
  /** The mean of the last layer over the sentence. */
  vector: Float32Array;
  hasError: number;
  acceptable: number;
  /** On each target's own scale. A text's score is the mean of these, weighted by `errors.length`. */
  scores: Record<Target, number>;
}

export interface ReadSentence extends Sentence {
  reading: Reading;
}

/** In characters: the longest text allowed and its corrected sentences. An entry's fixed cost is counted too. */
const [CACHE_CAPACITY, CACHE_ENTRY_COST] = [300_000, 60];

/** A cache of a model's outputs, keyed by the words that it read. */
export function readingCache<Value extends object>(): RecentCache<Value> {
  return new RecentCache<Value>(CACHE_CAPACITY, (key) => key.length + CACHE_ENTRY_COST);
}
