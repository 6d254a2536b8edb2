import type { ChangeDesc } from '@codemirror/state';
import type { Span } from '../../../engine/text/span';

/** Typing beside a word changes that word, but typing beside a sentence leaves the sentence as it was. */
export type Reach = 'word' | 'sentence';

export function isTouched({ start, end }: Span, changes: ChangeDesc, reach: Reach): boolean {
  if (reach === 'sentence' && end - start > 1) return changes.touchesRange(start + 1, end - 1) !== false;
  // A missing word may be typed on either side of the space at its gap.
  const margin = start === end ? 1 : 0;
  return changes.touchesRange(start - margin, end + margin) !== false;
}

/** Where a span is after some edits, or null if they changed it. */
export function follow(span: Span, changes: ChangeDesc | null, reach: Reach = 'word'): Span | null {
  if (!changes) return { start: span.start, end: span.end };
  if (isTouched(span, changes, reach)) return null;
  const start = changes.mapPos(span.start, 1);
  return { start, end: start + span.end - span.start };
}
