import { diffArrays } from 'diff';
import { overlaps, type Span } from '../engine/text/span';
import { normalise, tokenise } from '../engine/text/tokens';
import { inTextOrder, withFixes, type Remark } from './edits';

export interface Change extends Span {
  fix: string;
}

export type KnownFix = Remark & { otherFixes?: string[] };

/** How a class's rewriting of a sentence stands to the fixes that we know. */
export interface Correction {
  /** Made with the very words that we have. */
  matched: Remark[];
  /** Left as they were. */
  untouched: Remark[];
  /** Every other change, with the remarks whose places it takes. `isKnown` if it is one of their other fixes. */
  others: (Change & { replaces: Remark[]; isKnown: boolean })[];
}

/** Words, marks and the spaces between them. */
function piecesOf(text: string): string[] {
  const edges = [0, ...tokenise(text).flatMap(({ start, end }) => [start, end]), text.length];
  return edges.flatMap((edge, index) => text.slice(edge, edges[index + 1] ?? edge) || []);
}

/** A typed apostrophe or a second space is no change. */
const plain = (text: string): string => normalise(text).replace(/\s+/g, ' ');

function changesOf(before: string, after: string): Change[] {
  const [old, now] = [piecesOf(before), piecesOf(after)];
  const changes: Change[] = [];
  let [oldAt, newAt, at] = [0, 0, 0];
  for (const { added, removed, count } of diffArrays(old.map(plain), now.map(plain))) {
    const length = added ? 0 : old.slice(oldAt, (oldAt += count)).join('').length;
    const typed = removed ? '' : now.slice(newAt, (newAt += count)).join('');
    if (added || removed) changes.push({ start: at, end: at + length, fix: typed });
    at += length;
  }
  return changes;
}

/** Places with only a space between them are judged together, since a diff may put the space on either side. */
function clustersOf(text: string, changes: Change[], remarks: Remark[]): (Span & { members: Set<Span> })[] {
  const clusters: (Span & { members: Set<Span> })[] = [];
  for (const place of [...changes, ...remarks].sort(inTextOrder)) {
    const last = clusters.at(-1);
    if (last && text.slice(last.end, Math.max(last.end, place.start)).trim() === '') {
      last.end = Math.max(last.end, place.end);
      last.members.add(place);
    } else clusters.push({ start: place.start, end: place.end, members: new Set([place]) });
  }
  return clusters;
}

/** A word added beside a misspelt one leaves it as it was. One added where our fix adds or drops a word takes that fix's place. */
function isReachedBy(sentence: string, remark: Remark, change: Change): boolean {
  const words = sentence.slice(remark.start, remark.end).trim();
  if (words === '' || remark.fix === '' || remark.fix?.split(' ').includes(words)) {
    return sentence.slice(Math.min(remark.end, change.end), Math.max(remark.start, change.start)).trim() === '';
  }
  return overlaps(remark, change);
}

/** `remarks` are in text order and do not overlap, with places in `sentence`. */
export function correctionOf(sentence: string, remarks: KnownFix[], typed: string): Correction {
  const changes = changesOf(sentence, typed);
  const correction: Correction = { matched: [], untouched: [], others: [] };
  const gives = (made: Change[], some: Remark[]): boolean =>
    made.length > 0 && plain(withFixes(sentence, some)) === plain(withFixes(sentence, made));

  function judge(made: Change[], known: KnownFix[]): void {
    const matched = [known, ...known.map((remark) => [remark])].find((some) => gives(made, some));
    if (matched || made.length === 0)
      return void correction.matched.push(...(matched ?? []).filter(({ fix }) => fix !== null));
    const reached = known.filter((remark) => made.some((change) => isReachedBy(sentence, remark, change)));
    if (reached.length < known.length) return judgeEach(made, reached);
    const start = Math.min(...[...made, ...known].map((place) => place.start));
    const end = Math.max(...[...made, ...known].map((place) => place.end));
    const corrected = withFixes(sentence, made);
    const fix = corrected.slice(start, corrected.length - (sentence.length - end));
    const isKnown = known.some((one) =>
      one.otherFixes?.some((other) =>
        gives(
          made,
          known.map((each) => (each === one ? { ...each, fix: other } : each)),
        ),
      ),
    );
    correction.others.push({ start, end, fix, replaces: known, isKnown });
  }
  function judgeEach(made: Change[], known: KnownFix[]): void {
    for (const { members } of clustersOf(sentence, made, known)) {
      judge(
        made.filter((change) => members.has(change)),
        known.filter((remark) => members.has(remark)),
      );
    }
  }

  judgeEach(changes, remarks);
  const dealtWith = new Set([...correction.matched, ...correction.others.flatMap(({ replaces }) => replaces)]);
  return { ...correction, untouched: remarks.filter((remark) => !dealtWith.has(remark)) };
}
