import type { SparseVector } from '../maths/sparse';
import { standardise, unit, type Norm } from '../maths/numbers';
import { MEASURES, type CreditedSentence, type Measures } from './measures';

/** One standard deviation of a measure, beside the counted features' joint length of 1. */
const MEASURE_WEIGHT = 0.12;

/** A text's features before any weighting or selection. */
export interface TextFeatures {
  hashes: Int32Array;
  counts: Uint16Array;
  measures: Measures;
}

export function countFeatures(sentences: CreditedSentence[], measures: Measures): TextFeatures {
  const counts = new Map<number, number>();
  for (const { analysis } of sentences) {
    for (const hash of analysis.features) counts.set(hash, (counts.get(hash) ?? 0) + 1);
  }
  return { hashes: new Int32Array(counts.keys()), counts: new Uint16Array(counts.values()), measures };
}

/** What training keeps: the chosen features with their inverse document frequencies, and the measures' norms. */
export interface SpaceDefinition {
  hashes: number[];
  rarities: number[];
  norms: Norm[];
}

export function termWeight(count: number): number {
  return 1 + Math.log(count);
}

/** Turns features into vectors of length 1: the measures first, then TF-IDF for the counted features. */
export class FeatureSpace {
  readonly size: number;
  private readonly places = new Map<number, number>();

  constructor(readonly definition: SpaceDefinition) {
    definition.hashes.forEach((hash, place) => this.places.set(hash, place));
    this.size = MEASURES.length + definition.hashes.length;
  }

  vectorOf({ hashes, counts, measures }: TextFeatures): SparseVector {
    const { rarities, norms } = this.definition;
    const indices = MEASURES.map((_, index) => index);
    const counted: number[] = [];
    hashes.forEach((hash, at) => {
      const place = this.places.get(hash);
      if (place === undefined) return;
      indices.push(MEASURES.length + place);
      counted.push(termWeight(counts[at]!) * rarities[place]!);
    });
    const measured = MEASURES.map((name, index) => MEASURE_WEIGHT * standardise(measures[name], norms[index]!));
    const values = new Float32Array(indices.length);
    values.set(measured);
    values.set(unit(new Float32Array(counted)), measured.length);
    return { indices: new Int32Array(indices), values: unit(values) };
  }
}
