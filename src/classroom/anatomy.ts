import * as v from 'valibot';
import type { Span } from '../engine/text/span';
import { idFrom, IdSchema } from '../storage/collection';
import { partsOfKind, type Values } from '../storage/facts';
import { SpanSchema } from '../storage/result';
import { inTextOrder, LevelSchema, OwnRemarkSchema, type Edits, type OwnRemark } from './edits';

type Part = [key: string, value: unknown];

export const EDIT_KINDS = { cut: SpanSchema, removed: SpanSchema, own: OwnRemarkSchema, level: LevelSchema };

export const keyOfPlace = (kind: string, { start, end }: Span): string => `${kind} ${start}-${end}`;

/** Each is a fact of its own, named by its place. `suffix` ends every key. */
export function partsOfEdits({ cuts, removed, own, level }: Edits, suffix = ''): Part[] {
  const byPlace = (kind: string, places: Span[]): Part[] =>
    places.map((place) => [keyOfPlace(kind, place) + suffix, place]);
  return [...byPlace('cut', cuts), ...byPlace('removed', removed), ...byPlace('own', own), [`level${suffix}`, level]];
}

export function editsFrom(parts: Values): Edits {
  return {
    cuts: partsOfKind<Span>(parts, 'cut').sort(inTextOrder),
    removed: partsOfKind<Span>(parts, 'removed').sort(inTextOrder),
    own: partsOfKind<OwnRemark>(parts, 'own').sort(inTextOrder),
    level: partsOfKind<number>(parts, 'level')[0] ?? null,
  };
}

const KnownLearnerSchema = v.object({
  id: IdSchema,
  name: v.string(),
  /** Other names under which their answers have come. */
  otherNames: v.array(v.string()),
  hasLeft: v.boolean(),
  /** The pasted list that named them. Two entries of one list are two people. */
  list: v.optional(IdSchema),
  /** As that list gave it. */
  email: v.optional(v.string()),
});
export type KnownLearner = v.InferOutput<typeof KnownLearnerSchema>;

/** What it takes to part two learners again: the one who went, as they were, and the names that the other had. */
const MergeSchema = v.object({
  gone: KnownLearnerSchema,
  answerIds: v.array(IdSchema),
  into: IdSchema,
  namesBefore: v.array(v.string()),
});
export type Merge = v.InferOutput<typeof MergeSchema>;

const PairSchema = v.tuple([IdSchema, IdSchema]);

/** Only what the teacher has said is stored. Everyone else is worked out from the answers. */
export const DecisionsSchema = v.object({
  learners: v.optional(v.array(KnownLearnerSchema), () => []),
  /** Pairs of learners who are not the same person. */
  apart: v.optional(v.array(PairSchema), () => []),
  merges: v.optional(v.array(MergeSchema)),
});
export type Decisions = v.InferOutput<typeof DecisionsSchema>;

export const DECISION_KINDS = {
  learner: v.pick(KnownLearnerSchema, ['id', 'name']),
  alias: v.pick(KnownLearnerSchema, ['id', 'name']),
  left: IdSchema,
  list: v.tuple([IdSchema, IdSchema]),
  email: v.tuple([IdSchema, v.string()]),
  apart: PairSchema,
  merge: MergeSchema,
};

export function partsOfDecisions({ learners, apart, merges = [] }: Decisions): Part[] {
  return [
    ...learners.flatMap(({ id, name, otherNames, hasLeft, list, email }): Part[] => [
      [`learner ${id}`, { id, name }],
      ...otherNames.map((other): Part => [`alias ${id} ${idFrom(other)}`, { id, name: other }]),
      [`left ${id}`, hasLeft ? id : null],
      [`list ${id}`, list ? [id, list] : null],
      [`email ${id}`, email ? [id, email] : null],
    ]),
    ...apart.map((pair): Part => [`apart ${pair.toSorted().join(' ')}`, pair]),
    ...merges.map((merge): Part => [`merge ${merge.gone.id}`, merge]),
  ];
}

export function decisionsFrom(parts: Values): Decisions {
  type Named = Pick<KnownLearner, 'id' | 'name'>;
  const aliases = partsOfKind<Named>(parts, 'alias');
  const textAt = (key: string): string | undefined => (parts.get(key) as string[] | undefined)?.[1];
  return {
    learners: partsOfKind<Named>(parts, 'learner').map(({ id, name }) => ({
      id,
      name,
      otherNames: aliases.filter((alias) => alias.id === id).map((alias) => alias.name),
      hasLeft: parts.has(`left ${id}`),
      list: textAt(`list ${id}`),
      email: textAt(`email ${id}`),
    })),
    apart: partsOfKind(parts, 'apart'),
    merges: partsOfKind(parts, 'merge'),
  };
}
