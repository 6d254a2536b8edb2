import { expect, test } from 'vitest';
import { withFixes } from '../../../../classroom/edits';
import { LEVELS } from '../../../../engine/scales';
import { sampleOf } from './samples';

const corrected = LEVELS.map((level) => withFixes(sampleOf(level).text, sampleOf(level).key));

test.each(LEVELS)('every correction of the %s sample is read, and has a kind', (level) => {
  const { text, key } = sampleOf(level);
  expect(text).not.toMatch(/[[\]>]/);
  expect(key.filter(({ type }) => type === null)).toEqual([]);
});

test('the samples end in right English', () => {
  expect(corrected[0]).toBe(
    'I live in a small city with my family. My city has a park and two schools. I like the city because it is big. ' +
      'My grandmother lives in the countryside. She has a dog and five chickens. I go there on Sundays. ' +
      'It is very beautiful but it has no shops. I like the city more.',
  );
  expect(corrected[1]).toContain('Last summer I went');
  expect(corrected[2]).toContain('you must travel');
  expect(corrected[4]).toContain('there is growing evidence that');
});
