import { describe, expect, it } from 'vitest';
import { SHAPES, STAGES } from '../../../engine/outline/parts';
import type { TextKind } from '../../../engine/teaching/advice/genre';
import { groupsOf, middlesIn, MOST_MIDDLES, paragraphsOf, withParagraphs } from './planner';

describe('the planner', () => {
  it.each(Object.keys(SHAPES) as TextKind[])('asks for the parts of the outline, and loses no box: %s', (kind) => {
    const parts = groupsOf(kind, 1).flatMap((group) => ('stage' in group ? group.boxes.map(({ part }) => part) : []));
    expect(parts).toEqual(STAGES.flatMap((stage) => SHAPES[kind][stage]));

    const ids = groupsOf(kind, MOST_MIDDLES).flatMap(({ boxes }) => boxes.map(({ id }) => id));
    const notes = Object.fromEntries(ids.map((id, index) => [id, `note${index}`]));
    const words = paragraphsOf(groupsOf(kind, middlesIn(notes)), notes).flatMap((paragraph) => paragraph.split(' '));
    expect(words).toEqual(ids.map((_, index) => `note${index}`));
  });

  it('makes a paragraph of each group, and corrects nothing', () => {
    const notes = {
      greeting: 'Hi Sam,',
      'opening.purpose': '  ',
      'body1.idea': 'i has a dog\nHe is big. ',
      'body1.detail': 'He is Rex.',
      signOff: 'Bye,\nAna',
    };
    expect(paragraphsOf(groupsOf('friendly-letter', 2), notes)).toEqual([
      'Hi Sam,',
      'i has a dog He is big. He is Rex.',
      'Bye,\nAna',
    ]);
  });

  it.each([
    ['', 'One.\n\nTwo.'],
    ['Mine.', 'Mine.\n\nOne.\n\nTwo.'],
    ['Mine.\n', 'Mine.\n\nOne.\n\nTwo.'],
    ['One.', 'One.\n\nTwo.'],
    ['One.\n\nTwo.', 'One.\n\nTwo.'],
  ])('adds to %j only what is not there, and replaces nothing', (text, whole) => {
    expect(withParagraphs(text, ['One.', 'Two.'])).toBe(whole);
  });
});
