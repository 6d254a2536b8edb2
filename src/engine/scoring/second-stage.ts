import { fitRegression } from '../linear/regression';
import { concatenate, sparseOf, type SparseVector } from '../maths/sparse';
import { average, clamp, normOf } from '../maths/numbers';
import { TRAITS, type Target } from '../scales';
import { blended } from './blend';
import { scaleOf, softlyWithin, type Scorer } from './ensemble';
import type { Evidence } from './examiner';
import { rankOf } from './rank';
import { MAX_SCALE_FEATURES, type TrainedScale } from '../trained-scale';

const COST = 0.5;
/** One standard deviation of a first-stage score, beside the features' length of 1. */
const SCORE_WEIGHT = 0.6;

/** The first stage's scores for a text, by name, with its features. */
export interface ScaleInput {
  scores: Record<string, number>;
  vector: SparseVector;
}

export type SecondStage = Pick<TrainedScale, 'lowest' | 'highest' | 'bias' | 'weights' | 'features'>;

/** Saved scales know these by name, so a name's meaning must never change: `cefr` is the rank, before it is anchored. */
export function scaleInput(scorer: Scorer, { vector, signals, measures }: Evidence): ScaleInput {
  const own = (target: Target): number =>
    softlyWithin(blended(scorer.blends[target], signals, scorer.norms), scaleOf(target));
  return {
    scores: {
      cefr: softlyWithin(rankOf(scorer, signals), scaleOf('cefr')),
      exam: own('exam'),
      traits: average(TRAITS.map(own)),
      logWords: measures.words,
    },
    vector,
  };
}

function weighFeatures(features: SecondStage['features'], { indices, values }: SparseVector): number {
  const weights = new Map(features.indices.map((index, at) => [index, features.weights[at] ?? 0]));
  return indices.reduce((sum, index, at) => sum + (weights.get(index) ?? 0) * (values[at] ?? 0), features.bias);
}

/** The features' part is 0 for an average text, so a scale from other models gives sensible marks without it. */
export function markOnScale(stage: SecondStage, { scores, vector }: ScaleInput, usesFeatures = true): number {
  const byScores = Object.entries(scores).reduce(
    (sum, [name, score]) => sum + (stage.weights[name] ?? 0) * score,
    stage.bias,
  );
  return clamp(byScores + (usesFeatures ? weighFeatures(stage.features, vector) : 0), stage.lowest, stage.highest);
}

/** The thesis's feature-rich second stage: regression on a text's features together with the first stage's scores. */
export function fitSecondStage(inputs: ScaleInput[], marks: number[]): SecondStage {
  const names = Object.keys(inputs[0]?.scores ?? {});
  const norms = names.map((name) => ({ name, ...normOf(inputs.map(({ scores }) => scores[name] ?? 0)) }));
  const examples = inputs.map(({ scores, vector }, at) => {
    const standard = sparseOf(norms.map(({ name, mean, deviation }) => ((scores[name] ?? 0) - mean) / deviation));
    const parts = [
      { vector: standard, offset: 0, weight: SCORE_WEIGHT },
      { vector, offset: names.length, weight: 1 },
    ];
    return { vector: concatenate(parts), mark: marks[at] ?? 0 };
  });
  const size = examples.reduce((most, { vector }) => Math.max(most, ...vector.indices), 0) + 1;
  const fitted = fitRegression(examples, size, COST).weights;

  const kept = Array.from(fitted.subarray(names.length), (weight, index) => ({
    index,
    weight: Number(weight.toPrecision(3)),
  }))
    .filter(({ weight }) => weight !== 0)
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
    .slice(0, MAX_SCALE_FEATURES);
  const features = { bias: 0, indices: kept.map(({ index }) => index), weights: kept.map(({ weight }) => weight) };
  features.bias = -average(inputs.map(({ vector }) => weighFeatures(features, vector)));
  const slopes = norms.map((norm, at) => ({ ...norm, slope: (SCORE_WEIGHT * (fitted[at] ?? 0)) / norm.deviation }));
  return {
    lowest: Math.min(...marks),
    highest: Math.max(...marks),
    bias: slopes.reduce((bias, { slope, mean }) => bias - slope * mean, average(marks)),
    weights: Object.fromEntries(slopes.map(({ name, slope }) => [name, slope])),
    features,
  };
}
