import * as v from 'valibot';
import { FLAGS } from '../engine/assessment';
import { idFrom } from '../storage/collection';
import { partsOfKind, type Values } from '../storage/facts';
import { BandSchema, type Band } from './rubric';

/** A note on a whole answer that the teacher can remove. `changed` is "after the time ran out". */
const NoteSchema = v.picklist([...FLAGS, 'alike', 'late', 'changed']);
export type Note = v.InferOutput<typeof NoteSchema>;

export const VERDICTS = ['made', 'missing', 'unsaid'] as const;
/** It names the point by its words, since a task's points can be moved or rewritten. */
const VerdictSchema = v.object({ point: v.string(), verdict: v.picklist(VERDICTS) });
export type Verdict = v.InferOutput<typeof VerdictSchema>;

/** What a teacher decided about an answer as a whole. Like their edits, it outlives a new marking. */
export const RulingsSchema = v.object({
  dismissed: v.optional(v.array(NoteSchema), () => []),
  verdicts: v.optional(v.array(VerdictSchema), () => []),
  bands: v.optional(v.array(BandSchema), () => []),
});
export type Rulings = v.InferOutput<typeof RulingsSchema>;

export const NO_RULINGS: Rulings = { dismissed: [], verdicts: [], bands: [] };

export const RULING_KINDS = { dismissed: NoteSchema, verdict: VerdictSchema, band: BandSchema };

export function partsOfRulings({ dismissed, verdicts, bands }: Rulings): [key: string, value: unknown][] {
  return [
    ...dismissed.map((note): [string, unknown] => [`dismissed ${note}`, note]),
    ...verdicts.map((each): [string, unknown] => [`verdict ${idFrom(each.point)}`, each]),
    ...bands.map((band): [string, unknown] => [`band ${band.criterion}`, band]),
  ];
}

/** In the order of their keys, so that merging in any order gives the same record. */
export function rulingsFrom(parts: Values): Rulings {
  const sorted = new Map([...parts].sort(([a], [b]) => Number(a > b) - Number(a < b)));
  return {
    dismissed: partsOfKind<Note>(sorted, 'dismissed'),
    verdicts: partsOfKind<Verdict>(sorted, 'verdict'),
    bands: partsOfKind<Band>(sorted, 'band'),
  };
}

export function withVerdict<T extends Rulings>(answer: T, point: string, verdict?: Verdict['verdict']): T {
  const others = answer.verdicts.filter((each) => each.point !== point);
  return { ...answer, verdicts: verdict ? [...others, { point, verdict }] : others };
}

/** The list with or without the item. */
export const toggled = <T>(items: T[], item: T, isIn: boolean): T[] => [
  ...items.filter((other) => other !== item),
  ...(isIn ? [item] : []),
];
