import type { ReactElement } from 'react';
import type { Span } from '../../../engine/text/span';
import { textOf } from '../feedback/context';

const LONGEST = 70;

function shortened(words: string): string {
  const characters = [...words.slice(0, 4 * LONGEST).replace(/\s+/g, ' ')];
  if (characters.length <= LONGEST) return characters.join('');
  return `${characters.slice(0, LONGEST).join('').replace(/ \S*$/, '')} …`;
}

/** The learner's own words at some places, cut short where they are long. */
export function Excerpt({ text, places }: { text: string; places: Span[] }): ReactElement {
  return (
    <span className="excerpt" lang="en" dir="ltr">
      {places.map((place) => shortened(textOf(text, place))).join(' · ')}
    </span>
  );
}
