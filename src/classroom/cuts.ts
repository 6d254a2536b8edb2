import { replaceSpan, type Span } from '../engine/text/span';

/** Cuts are places in the text as it was handed in, and may overlap. These are the same words, apart and in order. */
function united(cuts: Span[]): Span[] {
  const all: Span[] = [];
  for (const { start, end } of cuts.toSorted((a, b) => a.start - b.start)) {
    const last = all.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else all.push({ start, end });
  }
  return all;
}

export const lengthOf = ({ start, end }: Span): number => end - start;

export function trimmed(text: string, cuts: Span[]): string {
  return united(cuts).reduceRight((left, cut) => replaceSpan(left, cut, ''), text);
}

/** What is left of a place, in the text that the cuts leave. Undefined if nothing is. */
export function afterCuts<T extends Span>(place: T, cuts: Span[]): T | undefined {
  const all = united(cuts);
  const moved = (at: number): number =>
    all.reduce((left, cut) => left - Math.max(0, Math.min(at, cut.end) - cut.start), at);
  const left = { ...place, start: moved(place.start), end: moved(place.end) };
  const isGone =
    lengthOf(place) === 0 ? all.some((cut) => cut.start < place.start && place.end < cut.end) : lengthOf(left) === 0;
  return isGone ? undefined : left;
}

/** The way back, for a place in the text that the cuts leave. A cut at its edge stays outside it. */
export function beforeCuts<T extends Span>(place: T, cuts: Span[]): T {
  let { start, end } = place;
  for (const cut of united(cuts)) {
    // A gap at the very start goes with the words after it.
    const isBefore = cut.start < end || cut.start === 0;
    if (isBefore && cut.start <= start) start += lengthOf(cut);
    if (isBefore) end += lengthOf(cut);
  }
  return { ...place, start, end };
}

/** Places in the text that some cuts leave, moved to the text that others leave. One whose words change is dropped. */
export function recut<T extends Span>(places: T[], from: Span[], to: Span[]): T[] {
  return places.flatMap((place) => {
    const moved = afterCuts(beforeCuts(place, from), to);
    return moved && lengthOf(moved) === lengthOf(place) ? moved : [];
  });
}
