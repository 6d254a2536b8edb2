export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The mean, or 0 of nothing. */
export function average(values: number[]): number {
  return sum(values) / Math.max(1, values.length);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += a[at]! * b[at]!;
  return total;
}

/** Where a quantity usually lies, so that it can be restated in standard deviations. */
export interface Norm {
  mean: number;
  deviation: number;
}

const FURTHEST_DEVIATION = 3.5;

export function normOf(values: number[]): Norm {
  const mean = average(values);
  const deviation = Math.sqrt(average(values.map((value) => (value - mean) ** 2)));
  return { mean, deviation: deviation > 1e-9 ? deviation : 1 };
}

/** Bounded, so that a text unlike any in training cannot carry a score far on one quantity alone. */
export function standardise(value: number, { mean, deviation }: Norm): number {
  return clamp((value - mean) / deviation, -FURTHEST_DEVIATION, FURTHEST_DEVIATION);
}

/** Scaled to length 1, unless it is all zeros. */
export function unit(values: Float32Array): Float32Array {
  const length = Math.sqrt(dot(values, values)) || 1;
  const scaled = new Float32Array(values.length);
  for (let at = 0; at < scaled.length; at++) scaled[at] = values[at]! / length;
  return scaled;
}

/** 0 where either is all zeros. */
export function cosine(a: Float32Array, b: Float32Array): number {
  return dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1);
}

/** Adds `weight` times the vector to the total, and returns the total. */
export function addInto(total: Float32Array, vector: ArrayLike<number>, weight = 1): Float32Array {
  for (let at = 0; at < total.length; at++) total[at]! += weight * vector[at]!;
  return total;
}

/** The matrix has a row for each of the vector's values. Its width is a multiple of four. */
export function timesMatrix(vector: Float32Array, matrix: Int8Array, width: number): Float32Array {
  const product = new Float32Array(width);
  // Four sums at a time stay in registers, which makes this several times faster.
  for (let column = 0; column < width; column += 4) {
    let [a, b, c, d] = [0, 0, 0, 0];
    for (let row = 0, at = column; row < vector.length; row++, at += width) {
      const value = vector[row]!;
      a += value * matrix[at]!;
      b += value * matrix[at + 1]!;
      c += value * matrix[at + 2]!;
      d += value * matrix[at + 3]!;
    }
    product.set([a, b, c, d], column);
  }
  return product;
}
