import { linearRegression } from 'simple-statistics';
import { average, dot, standardise } from '../../engine/maths/numbers';
import type { Blend, Norms } from '../../engine/scoring/blend';
import type { Signal, Signals } from '../../engine/scoring/signals';

const SWEEPS = 200;

export interface Case {
  signals: Signals;
  score: number;
}

export function standardised(signals: Signals, names: Signal[], norms: Norms): number[] {
  return names.map((name) => standardise(signals[name], norms[name]));
}

export function blendOf(names: Signal[], weights: number[], bias: number): Blend {
  const used = names.map((name, at) => [name, weights[at]!] as const).filter(([, weight]) => weight !== 0);
  return { bias, weights: Object.fromEntries(used) };
}

/** Solves the normal equations of a ridge regression with no negative weight, by coordinate descent. */
export function nonNegativeFit(
  products: ArrayLike<number>[],
  wanted: number[],
  ridges: number[],
  from?: number[],
): number[] {
  const weights = from?.slice() ?? wanted.map(() => 0);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    products.forEach((row, at) => {
      weights[at] = 0;
      weights[at] = Math.max(0, (wanted[at]! - dot(row, weights)) / (row[at]! + ridges[at]!));
    });
  }
  return weights;
}

/** `ridge` is the penalty on the weights' squares. */
export function fitBlend(cases: Case[], names: Signal[], norms: Norms, ridge: number): Blend {
  const scores = cases.map(({ score }) => score);
  const columns = names.map((name) => {
    const column = cases.map(({ signals }) => standardise(signals[name], norms[name]));
    const mean = average(column);
    return column.map((value) => value - mean);
  });
  const weights = nonNegativeFit(
    columns.map((column) => columns.map((other) => dot(column, other) / cases.length)),
    columns.map((column) => dot(column, scores) / cases.length),
    names.map(() => ridge),
  );
  // The penalty chooses the signals' shares. It is not meant to draw every score toward the middle.
  const sums = cases.map(({ signals }) => dot(weights, standardised(signals, names, norms)));
  const { m: slope, b: bias } = linearRegression(scores.map((score, at) => [sums[at]!, score]));
  return blendOf(
    names,
    weights.map((weight) => weight * slope),
    bias,
  );
}
