import type { Span } from '../../../engine/text/span';
import { countsAsWord, tokenise } from '../../../engine/text/tokens';

const REACH = 120;

/** The words on each side of a span, nearest last and nearest first, from inside `within` only. */
export function wordsAround(text: string, span: Span, within?: Span): { before: Span[]; after: Span[] } {
  const wordsIn = (start: number, end: number): Span[] =>
    tokenise(text.slice(start, end))
      .filter(countsAsWord)
      .map((word) => ({ start: start + word.start, end: start + word.end }));
  return {
    before: wordsIn(Math.max(within?.start ?? 0, span.start - REACH), span.start),
    after: wordsIn(span.end, Math.min(within?.end ?? text.length, span.end + REACH)),
  };
}

/** A span with up to `count` words on each side. */
export function widened(text: string, span: Span, count: number, within?: Span): Span {
  const { before, after } = wordsAround(text, span, within);
  return {
    start: before.slice(-count)[0]?.start ?? span.start,
    end: after.slice(0, count).at(-1)?.end ?? span.end,
  };
}

export function textOf(text: string, span: Span): string {
  return text.slice(span.start, span.end);
}
