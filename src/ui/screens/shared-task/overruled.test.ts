import { expect, test } from 'vitest';
import { hintOn } from '../../../classroom/testing/desk';
import { FEEDBACK } from '../../../classroom/testing/values';
import { dismissalKey } from '../../shared/feedback/dismissal';
import { overruledIn } from './overruled';

test('a hint that the teacher removed stays hidden wherever the learner’s models put it, and no other does', () => {
  const text = 'I want go hom and he like it.';
  const kept = hintOn(text, 'want', 'wanted');
  const keys = overruledIn({ ...FEEDBACK, text, cleared: [{ start: 7, end: 7 }], remarks: [kept] });
  const places = [{ start: 7, end: 7 }, hintOn(text, 'go', ''), hintOn(text, ' go', ''), kept, hintOn(text, 'hom', '')];
  expect(places.map((place) => keys.includes(dismissalKey(text, place)))).toEqual([true, true, true, false, false]);
});
