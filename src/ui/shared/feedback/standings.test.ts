import { expect, test } from 'vitest';
import { TRAITS } from '../../../engine/scales';
import { leadOf, TRAIT_GROUPS } from './standings';

test('each trait is in one group', () => {
  expect(TRAIT_GROUPS.flatMap(({ traits }) => traits).sort()).toEqual(TRAITS.toSorted());
});

test("a trait is strong or weak against the text's other traits, not against the scale", () => {
  const scores = { cohesion: 2.4, syntax: 2, vocabulary: 2.2, phraseology: 2.05, grammar: 1.6, conventions: 2 };
  expect(leadOf('cohesion', scores)).toBeCloseTo(0.33);
  expect(leadOf('grammar', scores)).toBeCloseTo(-0.37);
});
