import { sum } from '../maths/numbers';
import { blended, type Blend, type Norms } from './blend';
import type { Signals } from './signals';

/** This share of the rank is under no ceiling, so that every corrected error still shows. */
const FREE_SHARE = 0.15;

/** Accuracy cannot lift a text far above what its range of words and structures allows. */
export interface Ceilings {
  blends: Blend[];
  /** How gradually the rank bends as it nears a ceiling. */
  softness: number;
}

/** A soft minimum of a score and its ceilings, with how far it moves for a step in each of them. */
export function capped(scoreAndCeilings: number[], softness: number): { value: number; slopes: number[] } {
  const least = Math.min(...scoreAndCeilings);
  const pulls = scoreAndCeilings.map((each) => Math.exp((least - each) / softness));
  const total = sum(pulls);
  return {
    value: FREE_SHARE * (scoreAndCeilings[0] ?? 0) + (1 - FREE_SHARE) * (least - softness * Math.log(total)),
    slopes: pulls.map((pull, at) => ((1 - FREE_SHARE) * pull) / total + (at === 0 ? FREE_SHARE : 0)),
  };
}

export interface Ranker {
  norms: Norms;
  blends: { cefr: Blend };
  ceilings: Ceilings;
}

/** The text's place on Write & Improve's own scale. */
export function rankOf({ norms, blends, ceilings }: Ranker, signals: Signals): number {
  const values = [blends.cefr, ...ceilings.blends].map((blend) => blended(blend, signals, norms));
  return capped(values, ceilings.softness).value;
}
