import { expect, test } from 'vitest';
import { deductionsFor } from './deductions';

const SENTENCE = 'Trains are cleaner than cars, so I take one daily. ';
const ANSWER = { text: SENTENCE.repeat(10), flags: [], uncredited: [], wordCount: 100, pointsMade: [true, false] };

test('a full answer loses nothing, though it is a few words short or a point was not found', () => {
  expect(deductionsFor(ANSWER, 105)).toEqual([]);
  expect(deductionsFor({ ...ANSWER, pointsMade: [] })).toEqual([]);
});

test('a short answer is told how many words it lacks', () => {
  expect(deductionsFor(ANSWER, 250)).toEqual([{ kind: 'length', missing: 150 }]);
});

test('repeated sentences do not make an answer long enough', () => {
  const uncredited = [{ start: SENTENCE.length, end: ANSWER.text.length, reason: 'repeated' as const }];
  expect(deductionsFor({ ...ANSWER, uncredited }, 100)).toEqual([{ kind: 'length', missing: 90 }]);
});

test('an answer must be on the task and say something', () => {
  expect(deductionsFor({ ...ANSWER, flags: ['off-topic', 'thin'] })).toEqual([{ kind: 'task' }, { kind: 'ideas' }]);
  expect(deductionsFor({ ...ANSWER, pointsMade: [false, false] })).toEqual([{ kind: 'task' }]);
});
