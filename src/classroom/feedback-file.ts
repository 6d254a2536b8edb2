import * as v from 'valibot';
import { FLAGS } from '../engine/assessment';
import { idFrom, TimeSchema } from '../storage/collection';
import { SpanSchema } from '../storage/result';
import { TaskSchema } from '../storage/task';
import { isComment, RemarkSchema } from './edits';
import { STYLES } from './focus';
import { PointsSchema } from './rubric';
import type { FileFormat } from './shared-file';

const MAX_REMARKS = 5000;

/** The first two are the teacher's word, and the others our guess. */
const POINT_STATES = ['made', 'missing', 'found', 'not-found'] as const;

/** What a teacher gives back to one learner. It holds no fix that the learner may not see. */
export const FeedbackSchema = v.pipe(
  v.object({
    name: v.string(),
    title: v.string(),
    task: v.nullable(TaskSchema),
    text: v.string(),
    remarks: v.pipe(v.array(RemarkSchema), v.maxLength(MAX_REMARKS)),
    /** Where the teacher removed or replaced a hint of ours. */
    cleared: v.pipe(v.array(SpanSchema), v.maxLength(MAX_REMARKS)),
    cefr: v.nullable(v.pipe(v.number(), v.finite())),
    isTeachersLevel: v.boolean(),
    mark: v.string(),
    comment: v.string(),
    returnedAt: TimeSchema,
    // These have no defaults, so that earlier feedback keeps its fingerprint.
    style: v.optional(v.picklist(STYLES)),
    flags: v.optional(v.array(v.picklist(FLAGS))),
    points: v.optional(v.array(v.object({ point: v.string(), state: v.picklist(POINT_STATES) }))),
    criteria: v.optional(
      v.array(v.object({ name: v.string(), points: PointsSchema, top: PointsSchema, descriptor: v.string() })),
    ),
  }),
  v.check(
    ({ text, remarks }) =>
      remarks.every(({ start, end }) => start <= end && end <= text.length) &&
      remarks.every(({ start }, at) => (remarks[at - 1]?.start ?? 0) <= start) &&
      remarks.filter((one) => !isComment(one)).every(({ start }, at, all) => (all[at - 1]?.end ?? 0) <= start),
    'The remarks must lie in the text, in order, and only comments may overlap',
  ),
);
export type Feedback = v.InferOutput<typeof FeedbackSchema>;

export const FEEDBACK_FILE: FileFormat<Feedback> = { name: 'feedback', version: 2, schema: FeedbackSchema };

/** The same for feedback that says the same, whenever it was sent. */
export const fingerprintOf = (feedback: Feedback): string => idFrom(JSON.stringify({ ...feedback, returnedAt: 0 }));
