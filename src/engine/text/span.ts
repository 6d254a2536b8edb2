/** A stretch of the text as typed, in UTF-16 code units. `end` is exclusive; an empty span is a gap. */
export interface Span {
  start: number;
  end: number;
}

export function replaceSpan(text: string, span: Span, replacement: string): string {
  return text.slice(0, span.start) + replacement + text.slice(span.end);
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** As `overlaps`, but a gap also meets the same gap. */
export function meets(a: Span, b: Span): boolean {
  return overlaps(a, b) || (a.start === b.start && a.end === b.end);
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** The index of the first of these spans that ends at `offset` or later, or else their number. Their ends must rise. */
export function firstReaching(spans: Span[], offset: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((spans[middle]?.end ?? 0) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A test of whether a span overlaps any of these, which does not look at them all. */
export function overlapsAnyOf(spans: Span[]): (span: Span) => boolean {
  let furthest = 0;
  const rising = spans
    .toSorted((a, b) => a.start - b.start)
    .map(({ start, end }) => ({ start, end: (furthest = Math.max(furthest, end)) }));
  return ({ start, end }) => (rising[firstReaching(rising, start + 1)]?.start ?? Infinity) < end;
}

export function spanOf({ start, end }: Span): Span {
  return { start, end };
}
