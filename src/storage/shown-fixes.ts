import * as v from 'valibot';
import { StoredHintSchema } from './result';

export const ShownFixSchema = v.object({
  ...v.pick(StoredHintSchema, ['start', 'end', 'type', 'point']).entries,
  /** The mistake and a few words on each side, as they then stood. `start` and `end` are offsets into this. */
  context: v.string(),
  fix: v.string(),
  /** False if the learner only looked at it, or undid it. */
  isTaken: v.boolean(),
});
/** A fix that the learner looked at or took. It has no place in the text, so cutting and pasting cannot lose it. */
export type ShownFix = v.InferOutput<typeof ShownFixSchema>;

const mistakeOf = ({ start, end, context }: ShownFix): string => `${start} ${end} ${context}`;

export const isSameRecord = (one: ShownFix, other: ShownFix): boolean =>
  mistakeOf(one) === mistakeOf(other) && one.isTaken === other.isTaken;

/** Each mistake once, with the last thing that was done about it. */
export function latestOf(fixes: ShownFix[]): ShownFix[] {
  return [...new Map(fixes.map((fix) => [mistakeOf(fix), fix])).values()];
}
