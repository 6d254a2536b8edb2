import type { Span } from './span';

/** In order, with those that overlap or touch made one. */
export function merged(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else result.push({ start, end });
  }
  return result;
}

/** `omitted` are in order, and do not overlap. */
export function without(text: string, omitted: Span[]): string {
  const kept = omitted.map(({ start }, index) => text.slice(omitted[index - 1]?.end ?? 0, start));
  return kept.join('') + text.slice(omitted.at(-1)?.end ?? 0);
}

/** Finds spans in a text as if some stretches were not there, and gives their offsets in the text as it is. */
export function* foundWithout<T extends Span>(
  text: string,
  omitted: Span[],
  find: (text: string) => Iterable<T>,
): Generator<T> {
  if (omitted.length === 0) return yield* find(text);
  let [passed, shift] = [0, 0];
  const restore = (offset: number): number => {
    for (let next = omitted[passed]; next && next.start <= offset + shift; next = omitted[++passed]) {
      shift += next.end - next.start;
    }
    return offset + shift;
  };
  for (const span of find(without(text, omitted)))
    yield { ...span, start: restore(span.start), end: restore(span.end - 1) + 1 };
}
