import { normOf } from '../maths/numbers';
import { MEASURES } from './measures';
import { FeatureSpace, termWeight, type TextFeatures } from './space';

const FEWEST_TEXTS = 4;
const KEPT_FEATURES = 25_000;

/** Texts marked on one scale. */
export interface MarkedFeatures {
  features: TextFeatures[];
  marks: number[];
}

/** Each feature's absolute correlation with the marks. */
function correlations({ features, marks }: MarkedFeatures, places: Map<number, number>): Float64Array {
  const { mean, deviation } = normOf(marks);
  const [sums, squares, products] = [0, 1, 2].map(() => new Float64Array(places.size));
  features.forEach(({ hashes, counts }, text) => {
    const mark = (marks[text]! - mean) / deviation;
    hashes.forEach((hash, at) => {
      const place = places.get(hash);
      if (place === undefined) return;
      const value = termWeight(counts[at]!);
      sums![place]! += value;
      squares![place]! += value * value;
      products![place]! += value * mark;
    });
  });
  return products!.map((product, place) => {
    const scatter = marks.length * squares![place]! - sums![place]! ** 2;
    return scatter > 1e-6 ? Math.abs(product) / Math.sqrt(scatter) : 0;
  });
}

/** Drops rare features, and keeps those that follow the marks most closely, on average over the given scales. */
export function selectFeatures(sets: MarkedFeatures[], kept = KEPT_FEATURES): FeatureSpace {
  const texts = sets.flatMap((set) => set.features);
  const frequencies = new Map<number, number>();
  for (const { hashes } of texts) for (const hash of hashes) frequencies.set(hash, (frequencies.get(hash) ?? 0) + 1);
  const common = [...frequencies.keys()].filter((hash) => frequencies.get(hash)! >= FEWEST_TEXTS);
  const places = new Map(common.map((hash, place) => [hash, place]));
  const bySet = sets.map((set) => correlations(set, places));
  const hashes = common
    .map((hash, place) => ({ hash, worth: bySet.reduce((sum, values) => sum + values[place]!, 0) }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, kept)
    .map(({ hash }) => hash)
    .sort((a, b) => a - b);
  return new FeatureSpace({
    hashes,
    rarities: hashes.map((hash) => Number((1 + Math.log(texts.length / frequencies.get(hash)!)).toFixed(1))),
    norms: MEASURES.map((name) => normOf(texts.map(({ measures }) => measures[name]))),
  });
}
