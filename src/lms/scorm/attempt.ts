import * as v from 'valibot';
import { TimeSchema } from '../../storage/collection';
import { FrameTextSchema } from '../messages';
import { FULL_MARKS, VERDICTS } from './grade';

const ScoreSchema = v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(FULL_MARKS)));

const VersionSchema = v.object({
  ...FrameTextSchema.entries,
  savedAt: TimeSchema,
  /** The launch that wrote it. Only one launch's times can be compared, since computers' clocks differ. */
  by: v.string(),
  /** Whether `text` is only the first part of what the learner wrote. */
  isCut: v.boolean(),
});
/** A text as it stood at one moment. */
export type Version = v.InferOutput<typeof VersionSchema>;

const SubmissionSchema = v.object({
  /** Null where only the platform's report has it. */
  text: v.nullable(v.string()),
  /** That of the version that was handed in; 0 for a grade that is known only as a number. */
  savedAt: TimeSchema,
  score: ScoreSchema,
  verdict: v.picklist(VERDICTS),
  /** The models that gave the score, which is never worked out again. */
  modelsVersion: v.nullable(v.string()),
});
export type Submission = v.InferOutput<typeof SubmissionSchema>;

export const SavedAttemptSchema = v.object({
  /** Made at the first launch and kept by the platform, so a teacher's reset ends it. */
  attempt: v.string(),
  draft: VersionSchema,
  submission: v.nullable(SubmissionSchema),
});
export type SavedAttempt = v.InferOutput<typeof SavedAttemptSchema>;

export const BLANK: Version = { text: '', endsAt: null, savedAt: 0, by: '', isCut: false };

export function earlierGrade(score: number, text: string | null = null): Submission {
  return { text, savedAt: 0, score, verdict: score < FULL_MARKS ? 'below-target' : 'full', modelsVersion: null };
}

/** The better grade stands, and of two equal ones the later text. */
export function outranks(one: Submission, other: Submission | null): boolean {
  return !other || ((one.score ?? 0) - (other.score ?? 0) || one.savedAt - other.savedAt) > 0;
}

export function bestOf(submissions: (Submission | null)[]): Submission | null {
  return submissions.reduce((best, one) => (one && outranks(one, best) ? one : best), null);
}

/** Version 1 graded every check. `answer`, the text with the best score, was only in the local copy. */
export const SavedAttempt1Schema = v.object({
  ...FrameTextSchema.entries,
  savedAt: TimeSchema,
  score: ScoreSchema,
  isCut: v.boolean(),
  answer: v.optional(v.nullable(v.string()), null),
});

export function upgradeAttempt({ score, answer, ...draft }: v.InferOutput<typeof SavedAttempt1Schema>): SavedAttempt {
  const submission = score === null ? null : earlierGrade(score, answer);
  return { attempt: 'version-1', draft: { ...draft, by: '' }, submission };
}
