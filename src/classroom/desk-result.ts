import * as v from 'valibot';
import type { Assessment } from '../engine/assessment';
import { OffsetSchema, ResultSchema, SpanSchema, summarise } from '../storage/result';

const OutlinePartSchema = v.object({
  /** A release may not know every part. */
  part: v.string(),
  /** From 1, for a part that each middle paragraph should have. */
  paragraph: v.optional(OffsetSchema),
  /** Null where none was found. */
  place: v.nullable(SpanSchema),
});

/** The desk keeps the outline too, as evidence for a rubric. */
export const DeskResultSchema = v.object({ ...ResultSchema.entries, outline: v.optional(v.array(OutlinePartSchema)) });
export type DeskResult = v.InferOutput<typeof DeskResultSchema>;

export function deskResultOf(assessment: Assessment): DeskResult {
  const outline = assessment.outline?.sections.flatMap(({ paragraph, parts }) =>
    parts.map(({ part, place }) => ({ part, paragraph: paragraph?.number, place })),
  );
  return { ...summarise(assessment), outline };
}
