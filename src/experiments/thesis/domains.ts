import { concatenate, type SparseVector } from '../../engine/maths/sparse';

/** A text's prompt, genre, task or exam. */
export type Attributes = Record<string, string>;

/**
 * Frustratingly easy domain adaptation (FEDA): a vector is copied into a shared block, and into one block for each of
 * its attributes' values. A value that training never met has no block, and so uses the shared weights alone.
 */
export class Domains {
  readonly size: number;
  private readonly offsets = new Map<string, number>();

  constructor(
    seen: Attributes[],
    private readonly blockSize: number,
  ) {
    for (const key of new Set(seen.flatMap((attributes) => Object.entries(attributes).map(String)))) {
      this.offsets.set(key, blockSize * (1 + this.offsets.size));
    }
    this.size = blockSize * (1 + this.offsets.size);
  }

  /** Unweighted FEDA has both weights at 1. */
  augment(vector: SparseVector, attributes: Attributes, ownWeight: number, sharedWeight = 1): SparseVector {
    const own = Object.entries(attributes).flatMap((entry) => {
      const offset = this.offsets.get(String(entry));
      return offset === undefined ? [] : [{ vector, offset, weight: ownWeight }];
    });
    return concatenate([{ vector, offset: 0, weight: sharedWeight }, ...own]);
  }
}
