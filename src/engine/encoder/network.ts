import { attend, compute, freeingBetween, rowsOf, type Dense, type Norm, type Rows } from '../backend';
import { Embedding } from './embedding';
import type { EncoderInput } from './input';
import type { Weights } from './weights';

interface Layer {
  qkv: Dense;
  mix: Dense;
  mixNorm: Norm;
  expand: Dense;
  reduce: Dense;
  reduceNorm: Norm;
}

/** The twin of models/training/network.py, up to its heads. */
export class Network {
  readonly width: number;
  readonly pieces: Embedding;
  private readonly positions: Embedding;
  private readonly shapes: Embedding;
  private readonly norm: Norm;
  private readonly layers: Layer[] = [];
  private readonly heads: number;

  constructor(weights: Weights) {
    this.width = weights.floats('norm.bias').length;
    this.pieces = new Embedding('pieces', this.width);
    this.positions = new Embedding('positions', this.width);
    this.shapes = new Embedding('shapes', this.width);
    this.norm = weights.norm('norm');
    this.heads = weights.settings.heads;
    this.extend(weights);
  }

  /** Takes the rows and layers of a model's next part. */
  extend(weights: Weights): void {
    for (const table of [this.pieces, this.positions, this.shapes]) table.extend(weights);
    for (let index = this.layers.length; weights.has(`layers.${index}.qkv.weight`); index++) {
      this.layers.push({
        qkv: weights.integerDense(`layers.${index}.qkv`),
        mix: weights.integerDense(`layers.${index}.mix`),
        mixNorm: weights.norm(`layers.${index}.mix_norm`),
        expand: weights.integerDense(`layers.${index}.expand`, 'silu'),
        reduce: weights.integerDense(`layers.${index}.reduce`),
        reduceNorm: weights.norm(`layers.${index}.reduce_norm`),
      });
    }
  }

  /** The last layer's states, a row for each piece. Sentences are packed into one matrix with no padding. */
  states(inputs: EncoderInput[]): Float32Array {
    const { width } = this;
    const lengths = inputs.map(({ ids }) => ids.length);
    const states = new Float32Array(width * lengths.reduce((sum, length) => sum + length, 0));
    const places = new Float32Array(states.length);
    let offset = 0;
    for (const { ids, shapes } of inputs) {
      ids.forEach((id, position) => {
        this.pieces.addRow(id, states, offset);
        this.shapes.addRow(shapes[position]!, states, offset);
        this.positions.addRow(position, places, offset);
        offset += width;
      });
    }
    return compute(() => {
      const embedded = this.norm.ofSum(rowsOf(states, width), rowsOf(places, width));
      return this.layers.reduce((rows, layer) => freeingBetween(() => this.through(layer, rows, lengths)), embedded);
    });
  }

  private through({ qkv, mix, mixNorm, expand, reduce, reduceNorm }: Layer, rows: Rows, lengths: number[]): Rows {
    const mixed = mixNorm.ofSum(rows, mix.apply(attend(qkv.apply(rows), lengths, this.heads)));
    return reduceNorm.ofSum(mixed, reduce.apply(expand.apply(mixed)));
  }
}
