import { diffWordsWithSpace } from 'diff';
import { splitSentences } from '../engine/text/sentences';
import { contains, type Span } from '../engine/text/span';
import { NO_EDITS, shownEdits, withoutHint, withRemark, type Edits } from './edits';

/** Fewer words than this are the same in two texts by chance. */
const FEWEST_SHARED_WORDS = 3;
/** Past this many changes it is another text, and comparing would be slow. */
const MOST_CHANGES = 1000;

/** A stretch of one text that another has too, `by` units further on. */
export interface Shared extends Span {
  by: number;
}

/** Runs of sentences that are word for word the same, wherever they have moved to. */
export function sharedSentences(from: string, to: string): Shared[] {
  const starts = new Map<string, number[]>();
  for (const { start, end } of splitSentences(to)) {
    starts.set(to.slice(start, end), [...(starts.get(to.slice(start, end)) ?? []), start]);
  }
  const shared: Shared[] = [];
  for (const { start, end } of splitSentences(from)) {
    const there = starts.get(from.slice(start, end))?.shift();
    if (there === undefined) continue;
    const [last, by] = [shared.at(-1), there - start];
    if (last?.by === by && from.slice(last.end, start) === to.slice(last.end + by, there)) last.end = end;
    else shared.push({ start, end, by });
  }
  return shared;
}

/** Whole sentences, and then runs of words within sentences that have changed. */
export function sharedWords(from: string, to: string): Shared[] {
  const shared = sharedSentences(from, to);
  const parts = diffWordsWithSpace(from, to, { maxEditLength: MOST_CHANGES }) ?? [];
  const kept = parts.filter(({ added, removed }) => !added && !removed);
  const isMostlyKept = 2 * kept.reduce((sum, { value }) => sum + value.length, 0) > from.length;
  let [start, by] = [0, 0];
  for (const { value, added, removed } of parts) {
    if (added || removed) by += added ? value.length : -value.length;
    else if (isMostlyKept || value.trim().split(/\s+/).length >= FEWEST_SHARED_WORDS) {
      shared.push({ start, end: start + value.length, by });
    }
    if (!added) start += value.length;
  }
  return shared;
}

/** Empty if the other text does not have its words. */
export function inOtherText<T extends Span>(place: T, shared: Shared[]): T[] {
  const by = shared.find((stretch) => contains(stretch, place))?.by;
  return by === undefined ? [] : [{ ...place, start: place.start + by, end: place.end + by }];
}

/** Adds what the teacher did to one text to their edits of another, wherever the two share the words. */
export function carried(from: Edits, shared: Shared[], to: Edits): Edits {
  const moved = <T extends Span>(place: T): T[] => inOtherText(place, shared);
  const { removed, own } = shownEdits(from);
  const there = shownEdits(to).own;
  const fresh = own
    .flatMap(moved)
    .filter((one) => !there.some((other) => other.start <= one.end && one.start <= other.end));
  const cleared = removed.flatMap(moved).reduce(withoutHint, to);
  return fresh.reduce((edits, remark) => withRemark(edits, remark), cleared);
}

/** The class's corrections follow their words into the new text. */
export function withText<Demo extends { text: string; edits: Edits }>(demo: Demo, text: string): Demo {
  return text === demo.text
    ? demo
    : { ...demo, text, edits: carried(demo.edits, sharedWords(demo.text, text), NO_EDITS) };
}
