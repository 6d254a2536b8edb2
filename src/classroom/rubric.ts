import * as v from 'valibot';
import { IdSchema } from '../storage/collection';
import { partsOfKind, type Values } from '../storage/facts';

/** Each band has a key of its own. */
export const HIGHEST_TOP = 10;
export const MOST_CRITERIA = 10;

/** Which of our findings stand beside a criterion. */
export const EVIDENCE = ['content', 'style', 'organisation', 'language', 'vocabulary', 'grammar', 'none'] as const;
export type Evidence = (typeof EVIDENCE)[number];

export const PointsSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(HIGHEST_TOP));

const CriterionSchema = v.object({
  /** Unique among the criteria of all a set's rubrics. */
  id: IdSchema,
  order: v.number(),
  name: v.string(),
  /** Its bands run from 0 to this. */
  top: v.pipe(PointsSchema, v.minValue(1)),
  evidence: v.picklist(EVIDENCE),
  /** By points. Those above `top` are kept, in case it is raised again. */
  descriptors: v.array(v.string()),
});
export type Criterion = v.InferOutput<typeof CriterionSchema>;

export const RubricSchema = v.object({
  id: IdSchema,
  title: v.string(),
  total: v.picklist(['sum', 'average']),
  criteria: v.array(CriterionSchema),
});
export type Rubric = v.InferOutput<typeof RubricSchema>;

export const BandSchema = v.object({ criterion: IdSchema, points: PointsSchema });
/** What the teacher gave one answer for one criterion. */
export type Band = v.InferOutput<typeof BandSchema>;

interface Banded {
  bands: Band[];
}

/** A set keeps every rubric that it has used, so that choosing another loses nothing. */
export function rubricOf({ rubrics, rubricId }: { rubrics: Rubric[]; rubricId: string | null }): Rubric | undefined {
  return rubrics.find(({ id }) => id === rubricId);
}

/** A band above the criterion's top, which has been lowered since, does not count. */
export function pointsFor({ bands }: Banded, { id, top }: Criterion): number | undefined {
  return bands.find(({ criterion, points }) => criterion === id && points <= top)?.points;
}

export function withBand<T extends Banded>(answer: T, criterion: string, points: number | undefined): T {
  const others = answer.bands.filter((band) => band.criterion !== criterion);
  return { ...answer, bands: points === undefined ? others : [...others, { criterion, points }] };
}

export const hasOneTop = ({ criteria }: Rubric): boolean => new Set(criteria.map(({ top }) => top)).size <= 1;

/** Such as "14/20". Empty until every criterion is marked, since part of a total would read as a low mark. */
export function totalFor(answer: Banded, rubric: Rubric | undefined): string {
  const criteria = rubric?.criteria ?? [];
  const given = criteria.flatMap((criterion) => pointsFor(answer, criterion) ?? []);
  if (!rubric || given.length === 0 || given.length < criteria.length) return '';
  const [points, most] = [given, criteria.map(({ top }) => top)].map((all) => all.reduce((sum, each) => sum + each));
  if (rubric.total === 'sum' || !hasOneTop(rubric)) return `${points}/${most}`;
  return `${Math.floor((2 * Number(points)) / criteria.length) / 2}/${Number(most) / criteria.length}`;
}

/** The mark that counts: a typed one, or else the rubric's total. The total is never stored, so it cannot go stale. */
export function markOf(answer: Banded & { mark: string }, rubric: Rubric | undefined): string {
  return answer.mark.trim() || totalFor(answer, rubric);
}

/** Some criteria are marked, and yet there is no mark. */
export function isUnfinished(answer: Banded & { mark: string }, rubric: Rubric | undefined): boolean {
  const isBegun = answer.bands.some(({ criterion }) => rubric?.criteria.some(({ id }) => id === criterion));
  return isBegun && !markOf(answer, rubric);
}

export const RUBRIC_KINDS = {
  rubric: v.omit(RubricSchema, ['criteria']),
  criterion: v.object({ ...v.omit(CriterionSchema, ['descriptors']).entries, rubric: IdSchema }),
  descriptor: v.object({ criterion: IdSchema, points: PointsSchema, text: v.string() }),
};
export type RubricPart<Kind extends keyof typeof RUBRIC_KINDS> = v.InferOutput<(typeof RUBRIC_KINDS)[Kind]>;

export function partsOfRubrics(rubrics: Rubric[]): [key: string, value: unknown][] {
  return rubrics.flatMap(({ criteria, ...rubric }): [string, unknown][] => [
    [`rubric ${rubric.id}`, rubric],
    ...criteria.flatMap(({ descriptors, ...criterion }): [string, unknown][] => [
      [`criterion ${criterion.id}`, { ...criterion, rubric: rubric.id }],
      ...descriptors.map((text, points): [string, unknown] => [
        `descriptor ${criterion.id} ${points}`,
        text ? { criterion: criterion.id, points, text } : null,
      ]),
    ]),
  ]);
}

export function rubricsFrom(parts: Values): Rubric[] {
  const byId = (a: { id: string }, b: { id: string }): number => Number(a.id > b.id) - Number(a.id < b.id);
  const criteria = partsOfKind<RubricPart<'criterion'>>(parts, 'criterion').sort(
    (a, b) => a.order - b.order || byId(a, b),
  );
  const descriptorsOf = (id: string): string[] =>
    Array.from(
      { length: HIGHEST_TOP + 1 },
      (_, points) => (parts.get(`descriptor ${id} ${points}`) as RubricPart<'descriptor'> | undefined)?.text ?? '',
    );
  return partsOfKind<RubricPart<'rubric'>>(parts, 'rubric')
    .sort(byId)
    .map((head) => ({
      ...head,
      criteria: criteria.flatMap(({ rubric, ...criterion }) =>
        rubric === head.id ? { ...criterion, descriptors: descriptorsOf(criterion.id) } : [],
      ),
    }));
}
