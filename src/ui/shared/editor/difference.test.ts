import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countWords } from '../../../engine/text/tokens';
import { differenceOf, recountWords } from './difference';

const piece = fc.constantFrom(
  ...`a go No. 3 3.50 won't x - ' . , e.g. www.a.com 😀 \u00ad \ufeff`.split(' '),
  ' ',
  ' ',
  '\n',
);
const text = fc.array(piece, { maxLength: 10 }).map((pieces) => pieces.join(''));
const edit = fc
  .tuple(text, text, text, text)
  .map(([head, old, fresh, tail]) => [head + old + tail, head + fresh + tail]);
const SEEDED = { seed: 1, numRuns: 1000 };

test('the difference turns one text into the other', () => {
  fc.assert(
    fc.property(edit, ([before, after]) => {
      const { start, endBefore, endAfter } = differenceOf(before, after);
      expect(before.slice(0, start) + after.slice(start, endAfter) + before.slice(endBefore)).toBe(after);
    }),
    SEEDED,
  );
});

test('the difference holds whole words', () => {
  expect(differenceOf('I have two cat here', 'I have two cats here')).toEqual({
    start: 11,
    endBefore: 14,
    endAfter: 15,
  });
});

test("the live word count always equals the engine's count", () => {
  fc.assert(
    fc.property(edit, ([before, after]) => {
      expect(recountWords(before, countWords(before), after)).toBe(countWords(after));
    }),
    SEEDED,
  );
});
