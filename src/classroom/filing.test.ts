import { expect, test } from 'vitest';
import { idFrom, newId } from '../storage/collection';
import { isFromTeacher } from '../storage/task';
import { planFiling, type Filing } from './filing';
import type { HandIn } from './hand-in';
import type { SetTask } from './records';
import { rosterOf } from './roster';
import { idOfCopy } from './task-identity';
import { HAND_IN, TASK } from './testing/values';
import { worksOf } from './work';

type Desk = Omit<Filing, 'outcomes'>;

const aTask = (id: string, classId: string): SetTask => ({
  id,
  owner: 'teacher',
  updatedAt: 1,
  scaleId: null,
  classId,
  task: { ...TASK, id },
});
const DESK: Desk = { tasks: [aTask('for-7a', '7A'), aTask('for-7b', '7B')], sets: [], answers: [] };
const FIRST = 'The café near my school has good cakes and low prices.';
const SECOND = 'The café near my school has very good cakes and low prices.';

function handIn(name: string, text: string, handedInAt: number, id = 'for-7b'): HandIn {
  return { ...HAND_IN, name, text, handedInAt, drafts: [], task: { ...TASK, id: idOfCopy({ ...TASK, id }, name, []) } };
}
const plan = (desk: Desk, handIns: HandIn[], owner = 'teacher') =>
  planFiling(handIns, desk, { owner, classId: null, scaleId: null });

/** Opens the hand-ins one at a time. */
function after(handIns: HandIn[], start = DESK, owner?: string): Desk {
  return handIns.reduce((desk, one) => {
    const { tasks, sets, answers } = plan(desk, [one], owner);
    return { tasks: [...desk.tasks, ...tasks], sets: [...desk.sets, ...sets], answers: [...desk.answers, ...answers] };
  }, start);
}
const counted = ({ sets: [set], answers }: Desk) =>
  worksOf(set!, answers, rosterOf(set!, answers)).map(({ answer }) => answer.text);

test('each task gets one set, in its own class, though two have the same prompt', () => {
  const handIns = [handIn('Ana', FIRST, 1), handIn('Bo', FIRST, 2, 'for-7a'), handIn('Cy', FIRST, 3)];
  for (const { sets, answers } of [after(handIns), plan(DESK, handIns)]) {
    const namesIn = (id: string) => answers.filter(({ setId }) => setId === id).map(({ name }) => name);
    expect(sets.map(({ id, classId }) => [classId, ...namesIn(id)].join())).toEqual(['7B,Ana,Cy', '7A,Bo']);
  }
});

test('the same words add nothing, even if they are handed in again or the answer has been renamed', () => {
  const desk = after([handIn('Ana', FIRST, 1), handIn('Ana', FIRST, 1), handIn('ana', FIRST, 5)]);
  expect(desk.answers).toHaveLength(1);
  const renamed = { ...desk, answers: desk.answers.map((answer) => ({ ...answer, name: 'Ana Ruiz' })) };
  expect(plan(renamed, [handIn('Ana', FIRST, 1)]).outcomes).toMatchObject([{ outcome: 'repeat' }]);
});

test('a later hand-in counts though it is opened first, and so does one that goes back to earlier words', () => {
  const [first, second, back] = [handIn('Ana', FIRST, 1), handIn('Ana', SECOND, 2), handIn('Ana', FIRST, 3)];
  expect(counted(after([second, first]))).toEqual([SECOND]);
  expect(counted(after([first, second, back]))).toEqual([FIRST]);
  expect(counted({ ...DESK, ...plan(DESK, [first, back, second]) })).toEqual([FIRST]);
});

test('two learners of one name both count', () => {
  const other = 'Nobody should ever order soup there, since it always arrives cold.';
  expect(counted(after([handIn('Ana', FIRST, 1), handIn('Ana', other, 2)]))).toEqual([FIRST, other]);
});

test.each(['for-7b', 'set-elsewhere'])('two tabs that cannot see each other make the same records (%s)', (id) => {
  const ids = (name: string) => {
    const { tasks, sets, answers } = plan(DESK, [handIn(name, FIRST, 1, id)]);
    return [...tasks, ...sets, ...answers].map((record) => record.id);
  };
  expect(ids('Ana')).toEqual(ids('Ana'));
  expect(ids('Bo').slice(0, -1)).toEqual(ids('Ana').slice(0, -1));
});

test('a task that was set elsewhere joins the desk once, and never another profile’s desk', () => {
  const handIns = [handIn('Ana', FIRST, 1), handIn('Bo', FIRST, 2)];
  const { tasks, sets, answers } = after(handIns, after(handIns), 'colleague');
  const owned = (records: { owner: string }[]) => records.filter(({ owner }) => owner === 'colleague').length;
  expect([tasks, sets, answers].map(owned)).toEqual([1, 1, 2]);
});

test('a set outlives its task, and a first release’s hand-in is known by its prompt', () => {
  const desk = { ...after([handIn('Ana', FIRST, 1)]), tasks: [aTask('for-7a', '7A')] };
  expect(plan(desk, [handIn('Bo', FIRST, 2)])).toMatchObject({ tasks: [], sets: [], answers: [{ name: 'Bo' }] });
  const old = { ...HAND_IN, task: { ...TASK, id: idFrom('old') } };
  expect(plan(DESK, [old])).toMatchObject({ tasks: [], sets: [{ classId: '7A' }] });
});

test('only a teacher’s task can be handed in', () => {
  const ids = [idOfCopy(TASK, 'Ana', []), idFrom('old'), newId(), 'a2-a-lost-bag'];
  expect(ids.map((id) => isFromTeacher({ ...TASK, id }))).toEqual([true, true, false, false]);
});
