import { normOf } from '../maths/numbers';
import { solve, type LinearModel } from './solver';
import type { SparseVector } from '../maths/sparse';

/** Errors under this many standard deviations of the marks cost nothing. */
export const EPSILON = 0.1;

export interface Example {
  vector: SparseVector;
  mark: number;
  /** Multiplies the cost of this example's error. The default is 1. */
  importance?: number;
}

/** Support vector regression with L2 loss. Marks are standardised, so that one cost suits every scale. */
export function fitRegression(examples: Example[], size: number, cost: number, tolerance?: number): LinearModel {
  const { mean, deviation } = normOf(examples.map(({ mark }) => mark));
  const zero = examples.length;
  const constraints = examples.flatMap(({ mark, importance = 1 }, row) => {
    const wanted = (mark - mean) / deviation;
    return [
      { above: row, below: zero, margin: wanted - EPSILON, cost: cost * importance },
      { above: zero, below: row, margin: -wanted - EPSILON, cost: cost * importance },
    ];
  });
  const rows = examples.map(({ vector }) => vector);
  const { weights, bias } = solve(rows, size, constraints, tolerance);
  return { weights: weights.map((weight) => weight * deviation), bias: bias * deviation + mean };
}
