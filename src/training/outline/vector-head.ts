import { addInto, dot } from '../../engine/maths/numbers';
import { fitClassifier } from '../scoring/classifier';

export interface VectorSample {
  features: number[];
  vector: Float32Array;
  label: boolean;
  importance?: number;
}

/**
 * A head over some features and then a sentence's vector. The vector is centred and shrunk for the fit, which holds
 * its many weights more tightly than the few others, and the result is restated for the vector as it comes.
 */
export function fitVectorHead(samples: VectorSample[], shrink: number, ridge: number): number[] {
  const mean = new Float32Array(samples[0]!.vector.length);
  for (const { vector } of samples) addInto(mean, vector, 1 / samples.length);
  const weights = fitClassifier(
    samples.map(({ features, vector, label, importance }) => ({
      features: [...features, ...vector.map((value, at) => shrink * (value - mean[at]!)), 1],
      label,
      importance,
    })),
    ridge,
  );
  const count = samples[0]!.features.length;
  const overVector = weights.slice(count, -1).map((weight) => weight * shrink);
  return [...weights.slice(0, count), ...overVector, weights.at(-1)! - dot(overVector, mean)];
}
