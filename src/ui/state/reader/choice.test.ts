import { afterEach, expect, test, vi } from 'vitest';
import { hasMemory, hasRoom, isWanted } from './choice';
import { choiceIn } from './school';

afterEach(() => vi.restoreAllMocks());

test.each([
  ['nobody has said', {}, undefined, false],
  ['the offer was passed over', { answer: 'offered' }, undefined, false],
  ['the learner said yes', { answer: 'yes' }, undefined, true],
  ['an earlier task fetched it', { isStored: true }, undefined, true],
  ['it is here, but the learner said no', { isStored: true, answer: 'no' }, undefined, false],
  ['a task outranks the learner’s no', { answer: 'no' }, 'on', true],
  ['a task outranks the learner’s yes', { answer: 'yes', isStored: true }, 'off', false],
  ['the school said on', { school: 'on', answer: 'no' }, undefined, true],
  ['a task says off in a school that said on', { school: 'on' }, 'off', false],
  ['a school’s off outranks a task', { school: 'off', answer: 'yes' }, 'on', false],
  ['the device cannot run it', { isPossible: false, school: 'on', answer: 'yes' }, 'on', false],
])('whether the reader is wanted where %s', (_, given, choice, expected) => {
  expect(isWanted({ isPossible: true, isStored: false, school: null, answer: null, ...given }, choice)).toBe(expected);
});

test('it needs memory, and leaves room for saving work', () => {
  expect([2, 4, undefined].map(hasMemory)).toEqual([false, true, true]);
  const estimates = [{ quota: 100e6, usage: 20e6 }, { quota: 1e9, usage: 20e6 }, {}];
  expect(estimates.map((estimate) => hasRoom(66e6, estimate))).toEqual([false, true, true]);
});

test('a school’s file is read as people type it, and one that cannot be read is reported and counts as off', () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  expect(['{"reader": " ON"}', '{"reader": "Off"}', '{"reader": "ask"}', '{}'].map(choiceIn)).toEqual([
    'on',
    'off',
    null,
    null,
  ]);
  expect(error).not.toHaveBeenCalled();
  expect(['{reader: on}', '{"reader": 7}'].map(choiceIn)).toEqual(['off', 'off']);
  expect(error).toHaveBeenCalledWith(expect.stringContaining('school.json'));
});
