import { standardise, sum, type Norm } from '../maths/numbers';
import type { Signal, Signals } from './signals';

export type Norms = Record<Signal, Norm>;

/** A weighted sum of standardised signals. */
export interface Blend {
  bias: number;
  weights: Partial<Record<Signal, number>>;
}

function termsOf({ weights }: Blend, signals: Signals, norms: Norms): [Signal, number][] {
  return (Object.entries(weights) as [Signal, number][]).map(([signal, weight]) => [
    signal,
    weight * standardise(signals[signal], norms[signal]),
  ]);
}

export function blended(blend: Blend, signals: Signals, norms: Norms): number {
  return blend.bias + sum(termsOf(blend, signals, norms).map(([, term]) => term));
}
