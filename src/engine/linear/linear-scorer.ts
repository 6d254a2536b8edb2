import { SparseLinear } from '../backend';
import { FeatureSpace, type SpaceDefinition } from '../features/space';
import { byTarget, TARGETS, type Target } from '../scales';
import type { SparseVector } from '../maths/sparse';

/** The contents of linear.bin. A weight is `step` times its whole number. */
export interface LinearFile {
  space: SpaceDefinition;
  models: Record<Target, { bias: number; step: number; weights: number[] }>;
}

/** The thesis's scorer: one linear model for each target, over one feature space. */
export class LinearScorer {
  readonly space: FeatureSpace;
  /** One row a feature and one column a target. */
  private readonly weights: SparseLinear;
  private readonly biases: Record<Target, number>;

  /** The backend must have started. */
  constructor({ space, models }: LinearFile) {
    this.space = new FeatureSpace(space);
    const table = new Float32Array(this.space.size * TARGETS.length);
    TARGETS.forEach((target, column) => {
      const { step, weights } = models[target];
      weights.forEach((weight, row) => (table[row * TARGETS.length + column] = weight * step));
    });
    this.weights = new SparseLinear(table, TARGETS.length);
    this.biases = byTarget((target) => models[target].bias);
  }

  score({ indices, values }: SparseVector): Record<Target, number> {
    const sums = this.weights.apply(indices, values);
    return byTarget((target) => this.biases[target] + sums[TARGETS.indexOf(target)]!);
  }
}
