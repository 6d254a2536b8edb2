import type { Weighing } from '../../engine/feedback/calibration';
import { sigmoid } from '../../engine/maths/chance';
import { seededRandom } from '../../engine/maths/random';
import type { Tree } from '../../engine/maths/trees';
import type { Labelled } from './examples';

export interface Example {
  features: number[];
  label: boolean;
}

const [DEPTH, BINS, RATE, PENALTY] = [4, 24, 0.08, 30];
/** Each level chooses among this share of the features, which spreads the trees' trust. */
const FEATURE_SHARE = 0.5;

function rounded(value: number): number {
  return Number(value.toFixed(3));
}

/** A feature's cuts, at its quantiles, and the number of cuts that each example is above. */
function binned(values: number[]): { cuts: number[]; bins: Uint8Array } {
  const sorted = Float64Array.from(values).sort();
  const cuts = [
    ...new Set(
      Array.from({ length: BINS - 1 }, (_, at) => rounded(sorted[Math.floor((at * sorted.length) / (BINS - 1))]!)),
    ),
  ];
  return { cuts, bins: Uint8Array.from(values, (value) => cuts.findLastIndex((cut) => value > cut) + 1) };
}

/** The slope and the curvature of the loss, summed for each key. */
function totals(
  size: number,
  keyOf: (row: number) => number,
  slopes: Float64Array,
  curves: Float64Array,
): Float64Array {
  const sums = new Float64Array(2 * size);
  for (let row = 0; row < slopes.length; row++) {
    const at = 2 * keyOf(row);
    sums[at]! += slopes[row]!;
    sums[at + 1]! += curves[row]!;
  }
  return sums;
}

/** How much the loss would fall at each cut, over all leaves. */
function gainsOf(sums: Float64Array, leaves: number): Float64Array {
  const gains = new Float64Array(BINS);
  for (let leaf = 0; leaf < leaves; leaf++) {
    const own = sums.subarray(2 * leaf * BINS, 2 * (leaf + 1) * BINS);
    let [slope, curve, belowSlope, belowCurve] = [0, 0, 0, 0];
    for (let bin = 0; bin < BINS; bin++) [slope, curve] = [slope + own[2 * bin]!, curve + own[2 * bin + 1]!];
    for (let bin = 0; bin < BINS; bin++) {
      [belowSlope, belowCurve] = [belowSlope + own[2 * bin]!, belowCurve + own[2 * bin + 1]!];
      gains[bin]! +=
        belowSlope ** 2 / (belowCurve + PENALTY) + (slope - belowSlope) ** 2 / (curve - belowCurve + PENALTY);
    }
  }
  return gains;
}

/** Gradient boosting with the logistic loss, for `boostedChance`. */
export function fitTrees(examples: Example[], count: number): Tree[] {
  const random = seededRandom(1);
  const columns = examples[0]!.features.map((_, at) => binned(examples.map(({ features }) => features[at]!)));
  const scores = Float64Array.from(examples, ({ features }) => features[0]!);
  return Array.from({ length: count }, () => {
    const chances = scores.map(sigmoid);
    const slopes = chances.map((chance, row) => chance - Number(examples[row]!.label));
    const curves = chances.map((chance) => chance * (1 - chance));
    const leafOf = new Uint8Array(examples.length);
    const tree: Tree = { features: [], cuts: [], leaves: [] };
    for (let leaves = 1; leaves < 2 ** DEPTH; leaves *= 2) {
      let best = { gain: -1, feature: 0, bin: 0 };
      columns.forEach(({ cuts, bins }, feature) => {
        if (random() > FEATURE_SHARE) return;
        const gains = gainsOf(
          totals(leaves * BINS, (row) => leafOf[row]! * BINS + bins[row]!, slopes, curves),
          leaves,
        );
        cuts.forEach((_, bin) => (best = gains[bin]! > best.gain ? { gain: gains[bin]!, feature, bin } : best));
      });
      const { cuts, bins } = columns[best.feature]!;
      tree.features.push(best.feature);
      tree.cuts.push(cuts[best.bin]!);
      leafOf.forEach((leaf, row) => (leafOf[row] = 2 * leaf + Number(bins[row]! > best.bin)));
    }
    const sums = totals(2 ** DEPTH, (row) => leafOf[row]!, slopes, curves);
    tree.leaves = Array.from({ length: 2 ** DEPTH }, (_, at) =>
      rounded((-RATE * sums[2 * at]!) / (sums[2 * at + 1]! + PENALTY)),
    );
    leafOf.forEach((leaf, row) => (scores[row]! += tree.leaves[leaf]!));
    return tree;
  });
}

export function fitWeighing(examples: Labelled[], count: number): Weighing {
  const names = Object.keys(examples[0]!.evidence).filter((name) => name !== 'guess');
  const rows = examples.map(({ evidence, label }) => ({
    features: [evidence.guess, ...names.map((name) => evidence[name]!)],
    label,
  }));
  return { names, trees: fitTrees(rows, count) };
}
