import { expect, it } from 'vitest';
import { splitSentences } from '../../engine/text/sentences';
import { HintTally } from './tally';

const essay = {
  text: 'He go to the school on bus.',
  edits: [
    { start: 3, end: 5, correction: 'goes' },
    { start: 9, end: 12, correction: '' },
    { start: 20, end: 22, correction: 'by' },
  ],
};

it('scores detection by tokens and correction by outcome', () => {
  const claims = [
    { start: 3, end: 5, suggestions: ['went'] },
    { start: 9, end: 13, suggestions: [''] },
    { start: 23, end: 23, suggestions: [] },
  ];
  const tally = new HintTally();
  tally.add(essay, claims, []);
  expect([tally.detection.precision, tally.detection.recall, tally.detection.fHalf]).toEqual([2 / 3, 2 / 3, 2 / 3]);
  expect([tally.correction.precision, tally.correction.recall]).toEqual([1 / 2, 1 / 3]);
});

it('counts the wrong sentences that end right, and the right ones that are changed', () => {
  const text = 'He go home. She like it. We ran. They sat.';
  const edits = [
    { start: 3, end: 5, correction: 'goes' },
    { start: 16, end: 20, correction: 'likes' },
  ];
  const claims = [
    { start: 3, end: 5, suggestions: ['goes'] },
    { start: 16, end: 20, suggestions: ['liked'] },
    { start: 28, end: 31, suggestions: ['run'] },
    { start: 38, end: 41, suggestions: [] },
  ];
  const tally = new HintTally();
  tally.add({ text, edits }, claims, splitSentences(text));
  expect([tally.corrected, tally.spoilt, tally.offered]).toEqual([1 / 2, 1 / 2, 3 / 4]);
});
