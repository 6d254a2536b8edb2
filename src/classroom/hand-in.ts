import * as v from 'valibot';
import { TimeSchema } from '../storage/collection';
import { PointPlaceSchema } from '../storage/result';
import { TaskSchema } from '../storage/task';
import type { FileFormat } from './shared-file';

export const MAX_HANDED_IN_DRAFTS = 100;

/** It holds no score: a learner can edit it, so the teacher's copy always marks the text itself. */
const HandInSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(200)),
  task: v.nullable(TaskSchema),
  text: v.string(),
  /** Where in `text` the learner says that they make the task's points. */
  pointed: v.optional(v.array(PointPlaceSchema)),
  /** Earlier texts that the learner checked, oldest first. */
  drafts: v.pipe(v.array(v.object({ text: v.string(), createdAt: TimeSchema })), v.maxLength(MAX_HANDED_IN_DRAFTS)),
  handedInAt: TimeSchema,
  /** The text as it stood when a timed task ended. */
  timeUp: v.optional(v.nullable(v.object({ at: TimeSchema, text: v.string() }))),
});
export type HandIn = v.InferOutput<typeof HandInSchema>;

export const HAND_IN_FILE: FileFormat<HandIn> = { name: 'hand-in', version: 1, schema: HandInSchema };

/** Of very many drafts, the first and the latest are kept. */
export function earlierDrafts(drafts: HandIn['drafts'], text: string): HandIn['drafts'] {
  const earlier = drafts.at(-1)?.text === text ? drafts.slice(0, -1) : drafts;
  return earlier.toSpliced(1, Math.max(0, earlier.length - MAX_HANDED_IN_DRAFTS));
}
