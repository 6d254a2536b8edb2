import { logit, sigmoid } from '../maths/chance';
import { boostedChance, type Tree } from '../maths/trees';
import type { Verdict } from './verdict';

/** `guess` is in log-odds, and the trees correct it by the rest. */
export interface Evidence {
  guess: number;
  [name: string]: number;
}

/** Boosted trees, and the names of their features. The model files store those names, so renaming one needs a refit. */
export interface Weighing {
  names: string[];
  trees: Tree[];
}

/** Fitted on development essays. The small encoder alone has one, and so has its blend with the reader. */
export interface Calibration {
  /** A hint is shown by default from this confidence. */
  hintThreshold: number;
  /** A fix is offered from this chance that it is the examiner's own. */
  fixThreshold: number;
  /** Logistic weights for a sentence's chance of an error, the intercept last. */
  sentence: number[];
  /** For the chance that an examiner would mark a detection. The model files store it under this name. */
  detections: Weighing;
  /** For the chance that two neighbouring places are one mistake. */
  joins: Weighing;
  /** For the chance that a fix is the examiner's own. */
  fixes: Weighing;
  /** For the chance that a sentence with all its fixes made is the examiner's own. */
  corrections: Weighing;
}

/** Below this confidence a hint is not shown even on request. */
export const LEAST_CONFIDENCE = 0.35;

export function chanceFrom({ names, trees }: Weighing, evidence: Evidence): number {
  const values = names.map((name) => {
    const value = evidence[name];
    if (value === undefined) throw new Error(`The calibration asks for evidence named "${name}". Fit it again.`);
    return value;
  });
  return boostedChance(trees, [evidence.guess, ...values]);
}

export function logistic(weights: number[], features: number[]): number {
  return sigmoid(weights.reduce((sum, weight, index) => sum + weight * (features[index] ?? 1), 0));
}

export function sentenceEvidence({ hasError, errors }: Verdict): number[] {
  return [logit(hasError), logit(1 - errors.reduce((allRight, error) => allRight * (1 - error), 1))];
}
