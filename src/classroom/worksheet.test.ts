import { expect, test } from 'vitest';
import { pointOf, POINTS } from '../engine/teaching/points';
import { HINT_TYPES } from '../engine/hint-types';
import { withFixes } from './edits';
import type { ClassAnswer } from './records';
import { rosterOf } from './roster';
import { anAnswer, aResult, aSet, hintOn } from './testing/desk';
import { worksOf } from './work';
import { classSentences, exercisesFor, type ClassSentence } from './worksheet';

const TEXT = 'It rained. My freind go home and did a mistake in the tset.';
const HINTS = [
  hintOn(TEXT, 'freind', 'friend', 'spelling'),
  hintOn(TEXT, 'go', 'walked'),
  hintOn(TEXT, 'did', 'made', 'word-choice'),
  hintOn(TEXT, 'tset', 'test', 'spelling'),
];

function worksWith(more: Partial<ClassAnswer> = {}) {
  const answers = [anAnswer('Ana', TEXT, { result: aResult(3, HINTS), review: 'done', ...more })];
  return worksOf(aSet(), answers, rosterOf(aSet(), answers));
}

test('a class’s sentence keeps one error, at its place', () => {
  const [{ text, remark }] = classSentences(worksWith(), 'word-choice', () => false) as [ClassSentence];
  expect(text).toBe('My friend walked home and did a mistake in the test.');
  expect(withFixes(text, [remark])).toBe('My friend walked home and made a mistake in the test.');
});

test.each([
  ['the teacher has only typed a mark', { review: 'none', mark: '7' }, false],
  ['new hints have come since', { review: 'outdated' }, false],
  ['another error has no fix', { result: aResult(3, HINTS.with(1, hintOn(TEXT, 'go', null))) }, false],
  ['it names a learner', {}, true],
] as [string, Partial<ClassAnswer>, boolean][])('a sentence is left out where %s', (_, more, hasName) => {
  expect(classSentences(worksWith(more), 'word-choice', () => hasName)).toEqual([]);
});

test.each(HINT_TYPES)('the kind %s has exercises, of that kind alone', (kind) => {
  const exercises = exercisesFor(worksWith(), kind, [kind]);
  expect(exercises.length).toBeGreaterThanOrEqual(4);
  const ofKind = POINTS.filter((point) => point.kind === kind).flatMap((point) => point.exercises);
  expect(ofKind).toEqual(expect.arrayContaining(exercises));
});

test('a kind borrows first from the point that the class got wrong, unless that has a section of its own', () => {
  const hint = { ...HINTS[1]!, point: { id: 'third-person-s', values: {} } };
  const [works, [first]] = [worksWith({ result: aResult(6, [hint]) }), pointOf('third-person-s')!.exercises];
  expect(exercisesFor(works, 'agreement', ['agreement'])[0]).toBe(first);
  expect(exercisesFor(works, 'agreement', ['agreement', 'third-person-s'])).not.toContain(first);
});
