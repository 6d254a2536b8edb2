import type { Scores } from '../assessment-parts';
import { TRAITS } from '../scales';

/**
 * What one other text counts for, against 1 for the text itself: see `npm run experiment -- authorship`. The level's is
 * small, since one Write & Improve user's texts are often a level apart.
 */
export const OTHER_TEXT_WEIGHT = { cefr: 0.2, exam: 0.4 };

/** The others' joint weight levels off, since a text also differs from its author's usual work in earnest. */
export function fuse(own: number, others: number[], weight: number): number {
  if (others.length === 0) return own;
  const joint = (2 * weight * others.length) / (others.length + 1);
  const mean = others.reduce((sum, other) => sum + other, 0) / others.length;
  return own + ((mean - own) * joint) / (1 + joint);
}

/** Score fusion: a text's scores, steadied by those of other texts by the same author. Drafts are not other texts. */
export function withAuthorship(own: Scores, others: Scores[]): Scores {
  const fused = (pick: (scores: Scores) => number, weight: number): number => fuse(pick(own), others.map(pick), weight);
  const traits = { ...own.traits };
  for (const trait of TRAITS) traits[trait] = fused((scores) => scores.traits[trait], OTHER_TEXT_WEIGHT.exam);
  return {
    cefr: fused((scores) => scores.cefr, OTHER_TEXT_WEIGHT.cefr),
    exam: fused((scores) => scores.exam, OTHER_TEXT_WEIGHT.exam),
    traits,
  };
}
