import { expect, test } from 'vitest';
import { TRAITS } from '../../../engine/scales';
import { hasExamMark } from './meaningful';
import { leadOf, TRAIT_GROUPS } from './standings';

test('only a B2 task in the style of an exam has an exam mark', () => {
  expect(hasExamMark({ level: 'B2', genre: 'essay' })).toBe(true);
  const others = [
    null,
    { level: 'B1', genre: 'essay' },
    { level: 'B2', genre: 'message' },
    { level: null, genre: 'essay' },
  ];
  expect(others.filter(hasExamMark)).toEqual([]);
});

test('each trait is in one group', () => {
  expect(TRAIT_GROUPS.flatMap(({ traits }) => traits).sort()).toEqual(TRAITS.toSorted());
});

test("a trait is strong or weak against the text's other traits, not against the scale", () => {
  const scores = { cohesion: 2.4, syntax: 2, vocabulary: 2.2, phraseology: 2.05, grammar: 1.6, conventions: 2 };
  expect(leadOf('cohesion', scores)).toBeCloseTo(0.33);
  expect(leadOf('grammar', scores)).toBeCloseTo(-0.37);
});
