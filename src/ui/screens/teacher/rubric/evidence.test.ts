import { expect, test } from 'vitest';
import { withoutHint, NO_EDITS } from '../../../../classroom/edits';
import type { ClassAnswer } from '../../../../classroom/records';
import type { Evidence } from '../../../../classroom/rubric';
import { anAnswer, aResult, aSet, hintOn } from '../../../../classroom/testing/desk';
import { TASK } from '../../../../classroom/testing/values';
import { SHAPES } from '../../../../engine/outline/parts';
import { rubric } from '../../../shared/messages/rubric';
import { evidenceFor } from './evidence';

const TEXT = 'I think Ana are right.\n\nCars is noisy.\n\nBuses are cheep.';
const HINTS = [hintOn(TEXT, 'are', 'is'), hintOn(TEXT, 'is', 'are'), hintOn(TEXT, 'cheep', 'cheap', 'spelling')];
const outline = [
  { part: 'position', place: { start: 0, end: 22 } },
  { part: 'idea', place: { start: 24, end: 38 } },
  { part: 'idea', place: null },
  { part: 'conclusion', place: null },
  { part: 'from-a-later-release', place: null },
];
const SET = aSet('set', { task: { ...TASK, words: { min: 140, max: 190 }, points: ['Cars', 'Buses', 'Trains'] } });
const ANSWER = anAnswer('Ana', TEXT, {
  result: { ...aResult(2, HINTS, { flags: ['thin'], wordCount: 11 }), outline },
  pointsCovered: [true, true, false],
});
const lines = (about: Evidence, more: Partial<ClassAnswer> = {}) =>
  evidenceFor(about, SET, { ...ANSWER, ...more }, (text) => text.replace('Ana', '•••'));

test('evidence is a count, a hedged guess or a question', () => {
  expect(lines('content')).toEqual([
    expect.stringMatching(/^11 words; the task says .*140.*190/),
    'May say very little',
    'Points of the task: 2 seem to be there; 1 not found',
    'Is this the opinion? “I think ••• are right.”',
  ]);
  expect(lines('organisation').slice(1)).toEqual([
    'Are these there? opinion, main idea (in 1 of 2 paragraphs)',
    'Are these missing? conclusion',
  ]);
  expect([...lines('grammar'), ...lines('vocabulary')]).toEqual(['Hints: agreement 2', 'Hints: spelling 1']);
});

test('evidence follows what the teacher has overruled', () => {
  const verdicts = [{ point: 'Cars', verdict: 'missing' as const }];
  expect(lines('content', { dismissed: ['thin'], verdicts }).slice(1, -1)).toEqual([
    'Points of the task: 1 missing, you say; 1 seems to be there; 1 not found',
  ]);
  expect(lines('vocabulary', { edits: withoutHint(NO_EDITS, HINTS[2]!) })[0]).toContain('does not mean no errors');
});

test('every part of an outline has a name for teachers', () => {
  const parts = Object.values(SHAPES).flatMap(({ opening, body, closing }) => [...opening, ...body, ...closing]);
  expect(Object.keys(rubric.evidence.parts)).toEqual(expect.arrayContaining(parts));
});
