import notes from '../../../../content/lessons/advice/notes.json' with { type: 'json' };
import strengths from '../../../../content/lessons/advice/strengths.json' with { type: 'json' };
import { spanOf, type Span } from '../../text/span';
import { wordings, type Values } from '../wording';

export const ADVICE_NOTES = wordings('advice', notes);
export const STRENGTHS = wordings('strength', strengths);

export interface AdvicePlace extends Span {
  sentence: Span;
  /** Each replaces the span exactly. May be empty. */
  suggestions: string[];
}

/** A way to make a text better that is not an error, and has no part in the level. */
export interface Advice {
  type: 'genre' | 'register' | 'vocabulary' | 'style';
  note: keyof typeof ADVICE_NOTES;
  values: Values;
  /** In text order. A question about something that may be missing has none. */
  places: AdvicePlace[];
}

/** Something that the text does, with the words that show it. */
export interface Strength {
  kind: keyof typeof STRENGTHS;
  places: Span[];
}

export function placeOf(found: Span & { sentence: Span }, suggestions: string[] = []): AdvicePlace {
  return { ...spanOf(found), sentence: spanOf(found.sentence), suggestions };
}
