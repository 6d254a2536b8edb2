import * as v from 'valibot';

export const MIN_MARKED_TEXTS = 20;
export const MAX_MARKED_TEXTS = 1000;
/** A scale keeps only this many weights for words and phrases, which bounds its size to about 50 kB. */
export const MAX_SCALE_FEATURES = 3000;

export interface MarkedText {
  text: string;
  /** On any scale where more is better. */
  mark: number;
}

const Finite = v.pipe(v.number(), v.finite());
const FeatureList = v.pipe(v.array(Finite), v.maxLength(MAX_SCALE_FEATURES));

/** Every figure is from marks predicted by a scale that was trained without that text. */
const AgreementSchema = v.object({
  /** How many texts were used. */
  texts: Finite,
  /** How many were left out because they get no level: too short, not English and so on. */
  skipped: Finite,
  /** The mean distance from the teacher's mark, in the teacher's units. */
  error: Finite,
  /** The same for always guessing the teacher's average. */
  guessingError: Finite,
  correlation: Finite,
  /** True only if the gain over guessing is too large to be luck. */
  isBetter: v.boolean(),
});

export const TrainedScaleSchema = v.object({
  format: v.literal(1),
  /** Under other models the scale still gives marks, without `features`, until it is trained again. */
  modelsVersion: v.string(),
  /** The lowest and highest marks that the teacher gave. No mark is predicted outside them. */
  lowest: Finite,
  highest: Finite,
  bias: Finite,
  /** By the name of a score or a measure. */
  weights: v.record(v.string(), Finite),
  /** What this teacher likes beyond those, by place in the linear scorer's features. It holds no text. */
  features: v.object({ bias: Finite, indices: FeatureList, weights: FeatureList }),
  agreement: AgreementSchema,
});

export type Agreement = v.InferOutput<typeof AgreementSchema>;
/** A plain value: it survives JSON and postMessage. */
export type TrainedScale = v.InferOutput<typeof TrainedScaleSchema>;

export type ScaleProblem = 'too-few-texts' | 'too-many-texts' | 'marks-all-equal' | 'mark-not-a-number';

/** Its message is the problem's name, for the page to put into words. */
export class ScaleError extends Error {
  override readonly name = 'ScaleError';

  constructor(readonly problem: ScaleProblem) {
    super(problem);
  }
}
