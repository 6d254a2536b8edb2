import type { Weights } from './weights';

interface Rows {
  count: number;
  values: Float32Array | Int8Array;
  scales: Float32Array | undefined;
}

/** Stays 8-bit in memory, since a sentence reads only a few of its rows. */
export class Embedding {
  private readonly parts: Rows[] = [];

  constructor(
    private readonly name: string,
    readonly width: number,
  ) {}

  /** Adds any rows that these weights have, after those that it holds. */
  extend(weights: Weights): void {
    if (!weights.has(`${this.name}.weight`)) return;
    const { values } = weights.stored(`${this.name}.weight`);
    const scales = values instanceof Int8Array ? weights.floats(`${this.name}.scale`) : undefined;
    this.parts.push({ count: values.length / this.width, values, scales });
  }

  addRow(id: number, into: Float32Array, offset: number): void {
    let part = 0;
    while (id >= this.parts[part]!.count) id -= this.parts[part++]!.count;
    const [{ values, scales }, width] = [this.parts[part]!, this.width];
    const scale = scales?.[id] ?? 1;
    for (let at = 0; at < width; at++) into[offset + at]! += values[id * width + at]! * scale;
  }
}
