import type { FeatureSpace } from '../../engine/features/space';
import { fitRanking, lineToMarks } from './ranking';
import { fitRegression, type Example } from '../../engine/linear/regression';
import { predict } from '../../engine/linear/solver';
import type { SparseVector } from '../../engine/maths/sparse';
import { rmse } from '../../engine/maths/metrics';
import type { Featured, FeaturedCorpus } from '../../training/scoring/corpus-features';

/** A method's predictions for one corpus. */
export interface Outcome {
  dev: number[];
  test: number[];
}

export type Outcomes = Record<string, Outcome>;

/** One way of turning an essay into a vector. */
export interface View {
  size: number;
  vectorOf: (essay: Featured) => SparseVector;
}

/** Computes each essay's vector once. */
export function viewIn(space: FeatureSpace, part: 'features' | 'script' = 'features'): View {
  const vectors = new Map<Featured, SparseVector>();
  const vectorOf = (essay: Featured): SparseVector => {
    if (!vectors.has(essay)) vectors.set(essay, space.vectorOf(essay[part]));
    return vectors.get(essay)!;
  };
  return { size: space.size, vectorOf };
}

export function examplesOf(essays: Featured[], view: View): Example[] {
  return essays.map((essay) => ({ vector: view.vectorOf(essay), mark: essay.mark }));
}

export function marksOf(essays: Featured[]): number[] {
  return essays.map(({ mark }) => mark);
}

export function outcomeOf({ dev, test }: FeaturedCorpus, score: (essay: Featured) => number): Outcome {
  return { dev: dev.map(score), test: test.map(score) };
}

/** The weighted mean of some outcomes. */
export function interpolate(outcomes: Outcome[], weights: number[]): Outcome {
  const total = weights.reduce((sum, weight) => sum + weight);
  const mixed = (split: keyof Outcome): number[] =>
    outcomes[0]![split].map(
      (_, at) => outcomes.reduce((sum, one, index) => sum + weights[index]! * one[split][at]!, 0) / total,
    );
  return { dev: mixed('dev'), test: mixed('test') };
}

/** Tries each setting, and keeps the one with the least error on the development essays. */
export function tune<Setting>(
  corpus: FeaturedCorpus,
  settings: readonly Setting[],
  run: (setting: Setting) => Outcome,
): Outcome & { setting: Setting } {
  const error = ({ dev }: Outcome): number => rmse(marksOf(corpus.dev), dev);
  return settings.map((setting) => ({ ...run(setting), setting })).reduce((a, b) => (error(b) < error(a) ? b : a));
}

export function regression(corpus: FeaturedCorpus, view: View, cost: number): Outcome {
  const model = fitRegression(examplesOf(corpus.train, view), view.size, cost);
  return outcomeOf(corpus, (essay) => predict(model, view.vectorOf(essay)));
}

/** Ranking scores, taken back to the corpus's marks by a straight line. */
export function onScale(corpus: FeaturedCorpus, rank: (essay: Featured) => number): Outcome {
  const line = lineToMarks(corpus.train.map(rank), marksOf(corpus.train));
  return outcomeOf(corpus, (essay) => line(rank(essay)));
}

export function ranking(corpus: FeaturedCorpus, view: View, cost: number): Outcome {
  const model = fitRanking([examplesOf(corpus.train, view)], view.size, cost);
  return onScale(corpus, (essay) => predict(model, view.vectorOf(essay)));
}
