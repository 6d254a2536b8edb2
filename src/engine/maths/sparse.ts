export interface SparseVector {
  indices: Int32Array;
  values: Float32Array;
}

/** A vector's place in a longer one. */
export interface Part {
  vector: SparseVector;
  offset: number;
  weight: number;
}

export function sparseDot({ indices, values }: SparseVector, weights: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < indices.length; at++) sum += values[at]! * weights[indices[at]!]!;
  return sum;
}

export function addScaled(total: Float64Array, { indices, values }: SparseVector, scale: number): void {
  for (let at = 0; at < indices.length; at++) total[indices[at]!]! += scale * values[at]!;
}

export function sparseOf(values: number[]): SparseVector {
  return { indices: Int32Array.from(values.keys()), values: Float32Array.from(values) };
}

/** Weighted concatenation, on which feature fusion, FEDA and the feature-rich second stage all rest. */
export function concatenate(allParts: Part[]): SparseVector {
  const parts = allParts.filter(({ weight }) => weight !== 0);
  const length = parts.reduce((sum, { vector }) => sum + vector.indices.length, 0);
  const [indices, values] = [new Int32Array(length), new Float32Array(length)];
  let next = 0;
  for (const { vector, offset, weight } of parts) {
    for (let at = 0; at < vector.indices.length; at++, next++) {
      indices[next] = vector.indices[at]! + offset;
      values[next] = vector.values[at]! * weight;
    }
  }
  return { indices, values };
}
