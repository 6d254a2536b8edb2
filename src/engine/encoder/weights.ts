import { FloatDense, IntegerDense, Norm, type Dense } from '../backend';

export interface EncoderSettings {
  layers: number;
  heads: number;
  pieces: string[];
  edits: string[];
}

export interface Stored {
  shape: number[];
  values: Float32Array | Int8Array;
}

interface Entry {
  dtype: 'F32' | 'I8';
  shape: number[];
  data_offsets: [number, number];
}

const LENGTH_BYTES = 8;

/** The safetensors file that models/training/stored.py writes. Of a model in parts, only the first has the settings. */
export class Weights {
  readonly settings: EncoderSettings;
  private readonly entries: Record<string, Entry | undefined>;
  private readonly data: Uint8Array;

  constructor(file: Uint8Array) {
    const headerEnd = LENGTH_BYTES + new DataView(file.buffer, file.byteOffset).getUint32(0, true);
    const header: unknown = JSON.parse(new TextDecoder().decode(file.subarray(LENGTH_BYTES, headerEnd)));
    this.settings = JSON.parse(
      (header as { __metadata__: { settings: string } }).__metadata__.settings,
    ) as EncoderSettings;
    this.entries = header as Record<string, Entry>;
    this.data = file.subarray(headerEnd);
  }

  has(name: string): boolean {
    return name in this.entries;
  }

  private entry(name: string): Entry {
    const entry = this.entries[name];
    if (!entry) throw new Error(`The encoder has no weights named ${name}`);
    return entry;
  }

  /** A copy, so that the file's memory can be freed once everything is loaded. */
  stored(name: string): Stored {
    const entry = this.entry(name);
    const { buffer } = new Uint8Array(this.data.subarray(...entry.data_offsets));
    return { shape: entry.shape, values: entry.dtype === 'I8' ? new Int8Array(buffer) : new Float32Array(buffer) };
  }

  floats(name: string): Float32Array {
    return this.stored(name).values as Float32Array;
  }

  integerDense(layer: string, activation?: 'silu'): Dense {
    const [start, end] = this.entry(`${layer}.weight`).data_offsets;
    const values = new Int8Array(this.data.buffer, this.data.byteOffset + start, end - start);
    return new IntegerDense(values, this.floats(`${layer}.scale`), this.floats(`${layer}.bias`), activation);
  }

  floatDense(layer: string): Dense {
    return new FloatDense(this.floats(`${layer}.weight`), this.floats(`${layer}.bias`));
  }

  norm(layer: string): Norm {
    return new Norm(this.floats(`${layer}.weight`), this.floats(`${layer}.bias`));
  }
}
