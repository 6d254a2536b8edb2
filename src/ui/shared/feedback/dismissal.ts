import type { Span } from '../../../engine/text/span';
import { normalise } from '../../../engine/text/tokens';
import { textOf, wordsAround } from './context';

const plain = (words: string): string => normalise(words).replace(/\s+/g, ' ');

/**
 * Names a hint by its own words and their two neighbours in its sentence, so that the name outlives edits elsewhere,
 * a new check and a reload. Learners' saved texts hold these keys: their shape must not change.
 */
export function dismissalKey(text: string, place: Span, sentence?: Span): string {
  const { before, after } = wordsAround(text, place, sentence);
  return [before.at(-1), place, after[0]].map((span) => (span ? plain(textOf(text, span)) : '')).join('|');
}
