import { expect, test } from 'vitest';
import { TASK } from '../../../../classroom/testing/values';
import { formOf, hasOwnWords, refilled, taskOf } from './form';

const withTyped = (typed: object) => taskOf(TASK.id, { ...formOf(TASK), ...typed });

test('a task comes through its form unchanged, and pasted bullets are dropped', () => {
  expect(withTyped({ points: '• the food\n\n- the prices ' })).toEqual({ task: TASK });
});

test('a task keeps its choice about the large reader', () => {
  const task = { ...TASK, reader: 'off' };
  expect(taskOf(TASK.id, formOf(task))).toEqual({ task });
});

test('a task may have no upper limit of words', () => {
  const task = { ...TASK, words: { min: 250 } };
  expect(taskOf(TASK.id, formOf(task))).toStrictEqual({ task: { ...task, reader: undefined } });
});

test.each([
  [{ title: ' ' }, 'title'],
  [{ prompt: 'a'.repeat(10_001) }, 'prompt'],
  [{ min: '200' }, 'max'],
  [{ min: '' }, 'max'],
  [{ minutes: '1.5' }, 'minutes'],
  [{ points: 'one\n'.repeat(21) }, 'points'],
])('wrong input %# is reported at its own field', (typed, field) => {
  expect(withTyped(typed)).toEqual({ errors: { [field]: expect.any(String) } });
});

test('one of our tasks replaces typed words only after asking, and never a chosen setting', () => {
  const [blank, ours] = [formOf(), formOf(TASK)];
  const typed = [
    { ...blank, prompt: 'Mine' },
    { ...blank, minutes: '10' },
  ];
  expect(typed.map((form) => hasOwnWords(form, blank))).toEqual([true, false]);
  expect(hasOwnWords(ours, ours)).toBe(false);
  expect(refilled({ ...blank, minutes: '10' }, blank, ours)).toEqual({ ...ours, minutes: '10' });
});
