import * as v from 'valibot';
import { FLAGS, HINT_ACTIONS, type Assessment } from '../engine/assessment';
import { HINT_TYPES } from '../engine/hint-types';
import { LEVELS, TRAITS } from '../engine/scales';
import { contains, spanOf } from '../engine/text/span';

export const OffsetSchema = v.pipe(v.number(), v.integer(), v.minValue(0));
const figure = v.pipe(v.number(), v.finite());

export const SpanSchema = v.object({ start: OffsetSchema, end: OffsetSchema });

export const PointPlaceSchema = v.object({ ...SpanSchema.entries, point: OffsetSchema });
/** A sentence, and the index of the task's point that it is said to make. */
export type PointPlace = v.InferOutput<typeof PointPlaceSchema>;

export const StoredHintSchema = v.object({
  ...SpanSchema.entries,
  type: v.picklist(HINT_TYPES),
  action: v.optional(v.picklist(HINT_ACTIONS)),
  /** The best suggestion, if there was one. */
  fix: v.nullable(v.string()),
  /** The other suggestions, if there were any. */
  otherFixes: v.optional(v.array(v.string())),
  /** The chance that an examiner would mark this place. */
  confidence: v.optional(figure),
  /** As in the engine's hint. Earlier results have neither. */
  sure: v.optional(v.literal(true)),
  rule: v.optional(v.string()),
  /** Its teaching point, with the learner's words that the explanation uses. */
  point: v.optional(v.object({ id: v.string(), values: v.record(v.string(), v.string()) })),
});
export type StoredHint = v.InferOutput<typeof StoredHintSchema>;

export const ResultSchema = v.object({
  /** The version of the models that made it. The first release recorded none. */
  models: v.optional(v.string()),
  /** The version of whatever gave its hints, which can change while the scores stay. Earlier results have none. */
  hintsVersion: v.optional(v.string()),
  wordCount: OffsetSchema,
  flags: v.array(v.picklist(FLAGS)),
  scores: v.nullable(v.object({ cefr: figure, exam: figure, traits: v.object(v.entriesFromList(TRAITS, figure)) })),
  /** The range of the CEFR score. */
  range: v.nullable(v.object({ low: figure, high: figure })),
  hints: v.array(StoredHintSchema),
  /** The sentences that hold hints. */
  wrongSentences: v.array(SpanSchema),
  /** The sentences that seem to make the task's points, which are counted from 0. Earlier results have none. */
  points: v.optional(v.array(PointPlaceSchema)),
  /** Figures that are not in the task's chart. */
  strayFigures: v.optional(v.array(SpanSchema)),
  /** How many times each teaching point was used rightly, by its id. Earlier results have none. */
  rightUses: v.optional(v.record(v.string(), OffsetSchema)),
  /** The share of the words at each level. */
  shares: v.object(v.entriesFromList(LEVELS, figure)),
});
/** The part of an assessment that a draft keeps, and that every later release promises to read. */
export type Result = v.InferOutput<typeof ResultSchema>;

/** A sentence that is repeated, or taken from the task, shows nothing of the learner's. */
function rightUsesOf({ guidance, uncredited }: Assessment): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const use of guidance.rightUses) {
    if (!uncredited.some((sentence) => contains(sentence, use))) counts[use.point] = (counts[use.point] ?? 0) + 1;
  }
  return counts;
}

export function summarise(assessment: Assessment): Result {
  const { modelsVersion, hintsVersion, wordCount, flags, scores, ranges, hints, sentences, vocabulary } = assessment;
  return {
    models: modelsVersion,
    hintsVersion,
    wordCount,
    flags,
    scores,
    range: ranges?.cefr ?? null,
    hints: hints.map(({ start, end, type, action, suggestions, confidence, sure, rule, point }) => ({
      start,
      end,
      type,
      action,
      fix: suggestions[0] ?? null,
      otherFixes: suggestions.length > 1 ? suggestions.slice(1) : undefined,
      confidence,
      sure,
      rule,
      point,
    })),
    wrongSentences: sentences
      .filter((sentence) => hints.some((hint) => contains(sentence, hint)))
      .map(({ start, end }) => ({ start, end })),
    points: assessment.points.flatMap((sentence, point) => (sentence ? { ...sentence, point } : [])),
    strayFigures: assessment.figures?.filter(({ isInChart }) => !isInChart).map(spanOf),
    rightUses: rightUsesOf(assessment),
    shares: vocabulary.shares,
  };
}
