import { describe, expect, test } from 'vitest';
import { restore, toRow } from '../storage/collection';
import { differencesOf, revised, type FactCollection, type Factual } from '../storage/facts';
import { pointsOf } from './class-set';
import { asEdited, withMarking } from './edited-answer';
import { NO_EDITS, NO_LEVEL } from './edits';
import { gradesOf, valueOf } from './grades';
import { classAnswers, classSets, type ClassAnswer, type ClassSet } from './records';
import { rosterOf } from './roster';
import { markOf, rubricOf, totalFor, withBand, type Criterion, type Rubric } from './rubric';
import { READY_RUBRICS, rubricsOnOffer, withCopyOf, withNewCriterion } from './rubric-choice';
import { withVerdict } from './rulings';
import { anAnswer, aResult, aSet } from './testing/desk';
import { worksOf } from './work';

const [CAMBRIDGE, IELTS] = READY_RUBRICS.map((rubric) =>
  revised(classSets, aSet(), withCopyOf(aSet(), rubric), 'first'),
) as [ClassSet, ClassSet];
const BLANK = anAnswer('Ana');

function banded(set: ClassSet, points: (number | undefined)[], answer = BLANK): ClassAnswer {
  return rubricOf(set)!.criteria.reduce(
    (now, { id }, at) => (points[at] === undefined ? now : withBand(now, id, points[at])),
    answer,
  );
}
const withRubric = (set: ClassSet, edit: (rubric: Rubric) => Rubric) => ({ ...set, rubrics: set.rubrics.map(edit) });
const withCriterion = (set: ClassSet, at: number, change: (criterion: Criterion) => Partial<Criterion>) =>
  withRubric(set, ({ criteria, ...rubric }) => ({
    ...rubric,
    criteria: criteria.with(at, { ...criteria[at]!, ...change(criteria[at]!) }),
  }));

describe('a total', () => {
  test.each([
    ['a sum', CAMBRIDGE, [4, 3, 3, 2], '12/20'],
    ['of zeros', CAMBRIDGE, [0, 0, 0, 0], '0/20'],
    ['an average, rounded down to a half', IELTS, [7, 7, 7, 6], '6.5/9'],
    ['an average of a quarter', IELTS, [6, 6, 6, 7], '6/9'],
    ['not there while a criterion is unmarked', CAMBRIDGE, [4, 3, 3], ''],
    ['not there while a band is above its top', withCriterion(CAMBRIDGE, 0, () => ({ top: 3 })), [4, 3, 3, 2], ''],
    ['a sum where the tops differ', withCriterion(IELTS, 0, () => ({ top: 10 })), [10, 6, 6, 6], '28/37'],
  ])('is %s', (_, set, points, total) => {
    expect(totalFor(banded(set, points), rubricOf(set))).toBe(total);
  });

  test('goes to the gradebook, unless a mark is typed', () => {
    const answers = [banded(IELTS, [7, 7, 7, 6]), banded(IELTS, [7, 7, 7, 6], anAnswer('Bo', 'Hi.', { mark: '5/9' }))];
    const roster = rosterOf(IELTS, answers);
    const marks = gradesOf(roster, worksOf(IELTS, answers, roster)).map(({ mark }) => mark);
    expect(marks).toEqual(['6.5/9', '5/9']);
    expect(valueOf(marks[0]!, { platform: 'moodle', maximum: 18 })).toEqual({ value: '13' });
  });

  test('comes back with its rubric, after another was tried', () => {
    const [answer, other] = [banded(CAMBRIDGE, [4, 3, 3, 2]), withCopyOf(CAMBRIDGE, READY_RUBRICS[1]!)];
    expect(markOf(answer, rubricOf(other))).toBe('');
    expect(markOf(answer, rubricOf({ ...other, rubricId: CAMBRIDGE.rubricId }))).toBe('12/20');
  });
});

test('a set is offered each wording once, and a fresh copy of one that it has changed has new criteria', () => {
  const changed = withCriterion(CAMBRIDGE, 0, () => ({ name: 'Ideas' }));
  const firstNames = (set: ClassSet) =>
    rubricsOnOffer(set, [CAMBRIDGE, changed, changed]).map(({ rubric }) => rubric.criteria[0]!.name);
  expect(firstNames(aSet())).toEqual(['Content', 'Task Response', 'Ideas']);
  expect(firstNames(changed)).toEqual(['Content', 'Task Response']);
  const ids = withCopyOf(changed, READY_RUBRICS[0]!).rubrics.flatMap(({ criteria }) => criteria.map(({ id }) => id));
  expect(new Set(ids).size).toBe(8);
});

describe('on two computers', () => {
  /** Each side goes through a stored row, as in a backup. */
  function merged<T extends Factual>(collection: FactCollection<T>, before: T, home: T, school: T): T {
    const [a, b] = [revised(collection, before, home, 'home'), revised(collection, before, school, 'school')].map(
      (record) => (restore(collection, JSON.parse(JSON.stringify(toRow(collection, record)))) as { value: T }).value,
    ) as [T, T];
    const [one, other] = [collection.merge!(a, b), collection.merge!(b, a)] as [T, T];
    expect(one).toEqual(other);
    return one;
  }

  test('each may choose the same rubric and mark different criteria', () => {
    const chosen = withCopyOf(aSet(), READY_RUBRICS[0]!);
    const set = merged(classSets, aSet(), chosen, chosen);
    const answer = merged(classAnswers, BLANK, banded(set, [4, 3]), banded(set, [undefined, undefined, 3, 2]));
    expect(markOf(answer, rubricOf(set))).toBe('12/20');
    expect([...differencesOf(classSets, set), ...differencesOf(classAnswers, answer)]).toEqual([]);
  });

  test('two bands for one criterion are both kept, and a gradebook gets neither', () => {
    const answer = merged(classAnswers, BLANK, banded(CAMBRIDGE, [4, 3, 3, 2]), banded(CAMBRIDGE, [5]));
    expect(differencesOf(classAnswers, answer)).toHaveLength(1);
    const roster = rosterOf(CAMBRIDGE, [answer]);
    expect(gradesOf(roster, worksOf(CAMBRIDGE, [answer], roster))[0]!.reason).toBe('two-versions');
  });

  test('changes to a rubric, and to what goes back, are all kept', () => {
    const described = (points: number, text: string) =>
      withCriterion(CAMBRIDGE, 0, ({ descriptors }) => ({ descriptors: descriptors.with(points, text) }));
    const home = { ...withRubric(described(5, 'Superb.'), withNewCriterion), withheld: ['spelling' as const] };
    const school = { ...described(0, ''), withheld: ['level' as const], style: 'codes' as const };
    const set = merged(classSets, CAMBRIDGE, home, school);
    const { criteria } = rubricOf(set)!;
    expect([criteria.length, criteria[0]!.descriptors[5], criteria[0]!.descriptors[0]]).toEqual([5, 'Superb.', '']);
    expect([set.withheld, set.style, differencesOf(classSets, set)]).toEqual([['level', 'spelling'], 'codes', []]);
  });

  test('what was overruled is joined, and outlives a new marking', () => {
    const before = anAnswer('Ana', undefined, { points: ['Say where.', 'Say when.'] });
    const home = withVerdict({ ...before, dismissed: ['off-topic' as const] }, 'Say when.', 'missing');
    const school = withVerdict({ ...before, edits: { ...NO_EDITS, level: NO_LEVEL } }, 'Say where.', 'made');
    const result = aResult(3, [], { flags: ['off-topic', 'thin'] });
    const answer = withMarking(merged(classAnswers, before, home, school), result, [false, true]);
    expect(asEdited(answer)).toMatchObject({ flags: ['thin'], cefr: null, range: null });
    expect(pointsOf(aSet(), answer).map(({ verdict }) => verdict)).toEqual(['made', 'missing']);
  });
});
