import type { Range, Ranges, Scores } from '../assessment-parts';
import { along, type Curve } from '../maths/curve';
import { clamp } from '../maths/numbers';
import { byTarget, type Target } from '../scales';
import { blended, type Blend } from './blend';
import { rankOf, type Ranker } from './rank';
import type { Signals } from './signals';

/** Scores bend toward their scale's ends over this share of it. They never stick there, so every corrected error shows. */
const SOFT_END = 0.02;
/** A text of this many words has twice the variance in its scores of a very long one. */
const DOUBLING_WORDS = 40;

/** All that is needed for the scores themselves. */
export interface Scorer extends Ranker {
  /** No weight is negative. The level's is a rank, before its ceilings. */
  blends: Record<Target, Blend>;
  /** The levels lost by fluent nonsense. It is under 0, and takes nothing, for nearly all honest texts. */
  nonsense: Blend;
  /** From a rank to what examiners mean by each level. It always rises. */
  anchors: Curve;
}

export interface Ensemble extends Scorer {
  /** From each score to the distance of its range's ends, for a very long text. */
  margins: Record<Target, Record<keyof Range, Curve>>;
  /** A text that would lose more levels than this as nonsense gets no level at all. */
  mostNonsense: number;
}

export function scaleOf(target: Target): Range {
  if (target === 'exam') return { low: 0, high: 20 };
  return { low: 1, high: target === 'cefr' ? 6 : 5 };
}

export function softlyWithin(value: number, { low, high }: Range): number {
  const width = (high - low) * SOFT_END;
  const beyond = (distance: number): number => width * Math.log1p(Math.exp(distance / width));
  return clamp(value + beyond(low - value) - beyond(value - high), low, high);
}

export function predictTargets(scorer: Scorer, signals: Signals): Record<Target, number> {
  const { blends, norms, anchors, nonsense } = scorer;
  const earned = along(anchors, rankOf(scorer, signals)) - Math.max(0, blended(nonsense, signals, norms));
  return byTarget((target) =>
    softlyWithin(target === 'cefr' ? earned : blended(blends[target], signals, norms), scaleOf(target)),
  );
}

/** How many times wider a text's ranges are than a very long one's. */
export function wideningFor(words: number): number {
  return Math.sqrt(1 + DOUBLING_WORDS / words);
}

export function rangeOf({ margins }: Pick<Ensemble, 'margins'>, target: Target, value: number, words: number): Range {
  const { low, high } = scaleOf(target);
  const end = (side: keyof Range): number =>
    clamp(value + wideningFor(words) * along(margins[target][side], value), low, high);
  return { low: end('low'), high: end('high') };
}

function grouped<Value>({ cefr, exam, ...traits }: Record<Target, Value>): {
  cefr: Value;
  exam: Value;
  traits: typeof traits;
} {
  return { cefr, exam, traits };
}

export function isSenseless({ nonsense, norms, mostNonsense }: Ensemble, signals: Signals): boolean {
  return blended(nonsense, signals, norms) > mostNonsense;
}

export function judge(ensemble: Ensemble, signals: Signals): { scores: Scores; ranges: Ranges } {
  const values = predictTargets(ensemble, signals);
  return {
    scores: grouped(values),
    ranges: grouped(byTarget((target) => rangeOf(ensemble, target, values[target], signals.wordCount))),
  };
}
