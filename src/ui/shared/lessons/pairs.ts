import pairs from '../../../../content/library/pairs.json' with { type: 'json' };
import type { Level } from '../../../engine/scales';

export interface PairWord {
  word: string;
  meaning: string;
  partners: string[];
  example: string;
}

/** Two words that learners confuse. */
export interface Pair {
  level: Level;
  words: PairWord[];
}

export const PAIRS = new Map(Object.entries(pairs as Record<string, Pair>));
