import { expect, test } from 'vitest';
import { splitSentences, wordsOf } from '../text/sentences';
import { withPlainEndMarks } from './end-marks';

test.each([
  ['We won!!!', 'We won .'],
  ['We won!', 'We won .'],
  ['We waited...', 'We waited .'],
  ['Did we win?!?', 'Did we win ?'],
  ['Did we win!?', 'Did we win ?'],
  ['"Stop!!" she said.', '" Stop ! " she said .'],
  ['We waited... and won', 'We waited ... and won'],
])('the scorer reads %s as %s', (typed, read) => {
  expect(wordsOf(withPlainEndMarks(splitSentences(typed)[0]!)).join(' ')).toBe(read);
});
