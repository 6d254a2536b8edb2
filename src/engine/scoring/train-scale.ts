import { mae, pearson } from '../maths/metrics';
import { average } from '../maths/numbers';
import { permutationTest } from '../maths/significance';
import { fitSecondStage, markOnScale, type ScaleInput } from './second-stage';
import {
  MAX_MARKED_TEXTS,
  MIN_MARKED_TEXTS,
  ScaleError,
  type Agreement,
  type MarkedText,
  type TrainedScale,
} from '../trained-scale';

const FOLDS = 10;
/** Two-sided, so a scale that knows nothing is called better less than once in twenty times. */
const SIGNIFICANCE = 0.1;

function check(marks: number[]): void {
  if (marks.length > MAX_MARKED_TEXTS) throw new ScaleError('too-many-texts');
  if (!marks.every(Number.isFinite)) throw new ScaleError('mark-not-a-number');
  if (marks.length < MIN_MARKED_TEXTS) throw new ScaleError('too-few-texts');
  if (new Set(marks).size === 1) throw new ScaleError('marks-all-equal');
}

/** Copies of one text share a fold, or each would give away the other's mark. */
function crossValidate(inputs: ScaleInput[], marks: number[]): Omit<Agreement, 'skipped'> {
  const keys = inputs.map(({ scores }) => JSON.stringify(scores));
  const distinct = [...new Set(keys)];
  const folds = keys.map((key) => distinct.indexOf(key) % FOLDS);
  const [predicted, guessed] = [[...marks], [...marks]];
  for (const fold of new Set(folds)) {
    const isKnown = (_: unknown, at: number): boolean => folds[at] !== fold || distinct.length === 1;
    const stage = fitSecondStage(inputs.filter(isKnown), marks.filter(isKnown));
    const guess = average(marks.filter(isKnown));
    inputs.forEach((input, at) => {
      if (folds[at] === fold) [predicted[at], guessed[at]] = [markOnScale(stage, input), guess];
    });
  }
  const [error, guessingError] = [mae(marks, predicted), mae(marks, guessed)];
  const isBetter = error < guessingError && permutationTest(mae, marks, predicted, guessed) < SIGNIFICANCE;
  return { texts: marks.length, error, guessingError, correlation: pearson(marks, predicted), isBetter };
}

/** `inputOf` gives null for a text that gets no level, which is left out. Throws ScaleError. */
export function trainScale(
  marked: MarkedText[],
  inputOf: (text: string) => ScaleInput | null,
  modelsVersion: string,
  onProgress: (share: number) => void = () => undefined,
): TrainedScale {
  check(marked.map(({ mark }) => mark));
  const usable = marked.flatMap(({ text, mark }, at) => {
    const input = inputOf(text);
    onProgress((at + 1) / (marked.length + 1));
    return input ? { input, mark } : [];
  });
  const [inputs, marks] = [usable.map(({ input }) => input), usable.map(({ mark }) => mark)];
  check(marks);
  const agreement = { ...crossValidate(inputs, marks), skipped: marked.length - usable.length };
  return { format: 1, modelsVersion, ...fitSecondStage(inputs, marks), agreement };
}
