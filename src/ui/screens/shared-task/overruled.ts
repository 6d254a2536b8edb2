import { meets } from '../../../classroom/edits';
import type { Feedback } from '../../../classroom/feedback-file';
import { splitSentences } from '../../../engine/text/sentences';
import { contains, type Span } from '../../../engine/text/span';
import { tokenise } from '../../../engine/text/tokens';
import { dismissalKey } from '../../shared/feedback/dismissal';

/** A hint is a few words long, and the places around a longer one grow with the square. */
const MOST_EDGES = 16;

/** Every place at which other models might put the same hint: part of its words, or a word more on either side. */
function placesAround(place: Span, tokens: Span[]): Span[] {
  const first = tokens.findLast(({ end }) => end <= place.start)?.start ?? place.start;
  const last = tokens.find(({ start }) => start >= place.end)?.end ?? place.end;
  const edges = [...new Set(tokens.flatMap(({ start, end }) => [start, end]))].filter(
    (at) => first <= at && at <= last,
  );
  if (edges.length > MOST_EDGES) return [];
  return edges
    .flatMap((start) => edges.filter((end) => end >= start).map((end) => ({ start, end })))
    .filter(({ start, end }) => start <= place.end && place.start <= end);
}

/** The tutor stays silent wherever the teacher removed its hint or put their own, but not where they let one stand. */
export function overruledIn({ text, cleared, remarks }: Feedback): string[] {
  const [sentences, tokens] = [splitSentences(text), tokenise(text)];
  const keyOf = (place: Span): string =>
    dismissalKey(
      text,
      place,
      sentences.find((each) => contains(each, place)),
    );
  const standing = remarks.filter((remark) => !remark.isOwn);
  const near = cleared
    .flatMap((place) => placesAround(place, tokens))
    .filter((place) => !standing.some((hint) => meets(hint, place)));
  const kept = new Set(standing.map(keyOf));
  return [...new Set([...cleared.map(keyOf), ...near.map(keyOf).filter((key) => !kept.has(key))])];
}
