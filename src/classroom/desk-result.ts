import * as v from 'valibot';
import type { Assessment } from '../engine/assessment';
import { ResultSchema, SpanSchema, summarise } from '../storage/result';

const OutlinePartSchema = v.object({
  /** One that each middle paragraph should have comes once for each. A release may not know every part. */
  part: v.string(),
  /** Null where none was found. */
  place: v.nullable(SpanSchema),
});

/** The desk keeps the outline too, as evidence for a rubric. */
export const DeskResultSchema = v.object({ ...ResultSchema.entries, outline: v.optional(v.array(OutlinePartSchema)) });
export type DeskResult = v.InferOutput<typeof DeskResultSchema>;

export function deskResultOf(assessment: Assessment): DeskResult {
  return { ...summarise(assessment), outline: assessment.outline?.sections.flatMap(({ parts }) => parts) };
}
