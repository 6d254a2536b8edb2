import notes from '../../../../content/lessons/advice/notes.json' with { type: 'json' };
import type { Span } from '../../text/span';
import { wordings, type Values } from '../wording';

export const ADVICE_NOTES = wordings('advice', notes);

/** A way to make a text better that is not an error, and has no part in the level. */
export interface Advice extends Span {
  type: 'register' | 'vocabulary' | 'style';
  note: keyof typeof ADVICE_NOTES;
  values: Values;
  /** The sentence that holds the words, for a note on less than a sentence. */
  sentence?: Span;
  /** Each replaces the span exactly. May be empty. */
  suggestions: string[];
}
