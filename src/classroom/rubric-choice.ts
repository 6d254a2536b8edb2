import * as v from 'valibot';
import READY from '../../content/rubrics.json' with { type: 'json' };
import { idFrom, newId } from '../storage/collection';
import type { ClassSet } from './records';
import { rubricOf, RubricSchema, type Criterion, type Rubric } from './rubric';

const USUAL_TOP = 5;

export const READY_RUBRICS: Rubric[] = READY.map(({ criteria, ...rubric }) =>
  v.parse(RubricSchema, {
    ...rubric,
    id: 'ready',
    criteria: criteria.map((each, order) => ({ ...each, id: 'ready', order, top: each.descriptors.length - 1 })),
  }),
);

/** The same for two rubrics that read the same, whatever their ids. */
function wordingOf({ title, total, criteria }: Rubric): string {
  const rows = criteria.map(({ name, top, evidence, descriptors }) => [
    [name, top, evidence],
    Array.from({ length: top + 1 }, (_, points) => descriptors[points] ?? ''),
  ]);
  return JSON.stringify([title, total, rows]);
}

/** What a set can copy: each wording once, and none that it has already. `others` are in the order to offer them. */
export function rubricsOnOffer(set: ClassSet, others: ClassSet[]): { rubric: Rubric; from?: ClassSet }[] {
  const seen = new Set(set.rubrics.map(wordingOf));
  const used = others.flatMap((from) => {
    const rubric = rubricOf(from);
    return rubric ? { rubric, from } : [];
  });
  return [...READY_RUBRICS.map((rubric) => ({ rubric })), ...used].filter(
    ({ rubric }) => !seen.has(wordingOf(rubric)) && seen.add(wordingOf(rubric)),
  );
}

/**
 * The set marks with a copy, so a change to the rubric elsewhere never changes marks that were given here.
 * The copy is named by its wording, so two computers that choose the same rubric mark the same criteria.
 */
export function withCopyOf(set: ClassSet, rubric: Rubric): ClassSet {
  let id = idFrom(wordingOf(rubric));
  while (set.rubrics.some((other) => other.id === id)) id = idFrom(id);
  const criteria = rubric.criteria.map((criterion, order) => ({ ...criterion, id: `${id}-${order}`, order }));
  return { ...set, rubrics: [...set.rubrics, { ...rubric, id, criteria }], rubricId: id };
}

export function withNewCriterion(rubric: Rubric): Rubric {
  const { order = -1, top = USUAL_TOP } = rubric.criteria.at(-1) ?? {};
  const added: Criterion = { id: newId(), order: order + 1, name: '', top, evidence: 'none', descriptors: [] };
  return { ...rubric, criteria: [...rubric.criteria, added] };
}

export function withOwnRubric(set: ClassSet, title: string): ClassSet {
  const rubric = withNewCriterion({ id: newId(), title, total: 'sum', criteria: [] });
  return { ...set, rubrics: [...set.rubrics, rubric], rubricId: rubric.id };
}
