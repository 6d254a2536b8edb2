import { FACTORS, type Factor, type Reason, type Scores } from '../assessment-parts';
import { along, type Curve } from '../maths/curve';
import { sum } from '../maths/numbers';
import type { Trait } from '../scales';
import { termsOf, type Blend, type Norms } from './blend';
import { QUALITIES, type Quality, type Signals } from './signals';
import { standingOf } from './standings';

export interface Explanation {
  /** The level, with each member's opinion restated as the qualities that account for it. */
  byQuality: Blend;
  /** From a level to each factor's usual part in it. */
  usual: Record<Factor, Curve>;
}

/** The trait that a learner would take for the same thing. */
const TWINS: Partial<Record<Factor, Trait>> = {
  accuracy: 'grammar',
  spelling: 'conventions',
  vocabulary: 'vocabulary',
  sentences: 'syntax',
  phrasing: 'phraseology',
};

export function partOf(factor: Factor, byQuality: Blend, signals: Signals, norms: Norms): number {
  const terms = termsOf(byQuality, signals, norms);
  return sum(terms.map(([quality, term]) => (QUALITIES[quality as Quality] === factor ? term : 0)));
}

/** A reason is not given where the traits say the opposite, nor is spelling praised beside a misspelt word. */
export function reasonsFor(
  scores: Scores,
  signals: Signals,
  { byQuality, usual }: Explanation,
  norms: Norms,
): Reason[] {
  const isSafe = ({ factor, effect }: Reason): boolean => {
    if (factor === 'spelling' && effect > 0 !== (signals.spelling === 0)) return false;
    const twin = TWINS[factor];
    return !twin || standingOf(twin, scores.traits) !== (effect > 0 ? 'weaker' : 'stronger');
  };
  return FACTORS.map((factor) => ({
    factor,
    effect: partOf(factor, byQuality, signals, norms) - along(usual[factor], scores.cefr),
  }))
    .filter(isSafe)
    .sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect));
}
