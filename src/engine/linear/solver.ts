import { dot } from '../maths/numbers';
import { addScaled, sparseDot, type SparseVector } from '../maths/sparse';

const MOST_STEPS = 400;
const LINE_STEPS = 3;
/** Stop when the gradient has shrunk to this share of its first length. */
const TOLERANCE = 5e-3;

/** Asks that one row score at least `margin` above another. The index one past the last row always scores 0. */
export interface Constraint {
  above: number;
  below: number;
  margin: number;
  cost: number;
}

export interface LinearModel {
  weights: Float64Array;
  bias: number;
}

export function predict({ weights, bias }: LinearModel, vector: SparseVector): number {
  return sparseDot(vector, weights) + bias;
}

function shortfall({ above, below, margin }: Constraint, scores: Float64Array): number {
  return margin - scores[above]! + scores[below]!;
}

function gradientOf(
  rows: SparseVector[],
  constraints: Constraint[],
  at: Float64Array,
  scores: Float64Array,
): Float64Array {
  const pulls = new Float64Array(scores.length);
  for (const constraint of constraints) {
    const pull = 2 * constraint.cost * Math.max(0, shortfall(constraint, scores));
    pulls[constraint.above]! -= pull;
    pulls[constraint.below]! += pull;
  }
  const gradient = at.slice();
  rows.forEach((row, index) => {
    if (pulls[index] !== 0) addScaled(gradient, row, pulls[index]!);
    gradient[gradient.length - 1]! += pulls[index]!;
  });
  return gradient;
}

/** Newton's method along a line. It needs only the scores and their rates of change, never the rows. */
function bestStep(
  constraints: Constraint[],
  scores: Float64Array,
  rates: Float64Array,
  slope: number,
  bend: number,
): number {
  let step = 0;
  for (let round = 0; round < LINE_STEPS; round++) {
    let [first, second] = [slope + step * bend, bend];
    for (const constraint of constraints) {
      const rate = rates[constraint.above]! - rates[constraint.below]!;
      const short = shortfall(constraint, scores) - step * rate;
      if (short <= 0) continue;
      first -= 2 * constraint.cost * short * rate;
      second += 2 * constraint.cost * rate * rate;
    }
    step -= first / second;
  }
  return step;
}

/**
 * Minimises ½‖w‖² + Σ cost × shortfall² by conjugate gradients. Regression and ranking with L2 loss both have this
 * form. As in LIBLINEAR, the bias is the weight of one more feature that is always 1.
 */
export function solve(
  rows: SparseVector[],
  size: number,
  constraints: Constraint[],
  tolerance = TOLERANCE,
): LinearModel {
  const [weights, direction] = [new Float64Array(size + 1), new Float64Array(size + 1)];
  const [scores, rates] = [new Float64Array(rows.length + 1), new Float64Array(rows.length + 1)];
  let gradient = gradientOf(rows, constraints, weights, scores);
  let carried = 0;
  const smallEnough = dot(gradient, gradient) * tolerance ** 2;
  for (let steps = 0; steps < MOST_STEPS && dot(gradient, gradient) > smallEnough; steps++) {
    for (let at = 0; at <= size; at++) direction[at] = carried * direction[at]! - gradient[at]!;
    rows.forEach((row, index) => (rates[index] = sparseDot(row, direction) + direction[size]!));
    const step = bestStep(constraints, scores, rates, dot(weights, direction), dot(direction, direction));
    for (let at = 0; at <= size; at++) weights[at]! += step * direction[at]!;
    for (let at = 0; at < rows.length; at++) scores[at]! += step * rates[at]!;
    const next = gradientOf(rows, constraints, weights, scores);
    carried = Math.max(0, (dot(next, next) - dot(next, gradient)) / dot(gradient, gradient));
    gradient = next;
  }
  return { weights: weights.subarray(0, size), bias: weights[size]! };
}
