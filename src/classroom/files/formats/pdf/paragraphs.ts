import { rejoined } from '../../../../engine/text/broken-words';
import { Prose, type Gap } from '../prose';
import { bodyLinesOf, median, type Piece, type Sheet } from './lines';

interface Line extends Piece {
  /** The right edge of its column. */
  edge: number;
}

const BULLET = /^[•●○■▪◦‣⁃]\s*/;
const BROKEN_START = /(?<![\p{L}\d-])([\p{L}\d-]{0,40}\p{L})[-\u2010\u00ad]$/u;

const farthestRight = (lines: Piece[], least: number): number =>
  lines.reduce((most, { right }) => Math.max(most, right), least);

/** A column ends where the text goes back up the page, further to the right. */
function withEdges(page: Piece[], pageEdge: number): Line[] {
  const columns: Piece[][] = [];
  for (const line of page) {
    const last = columns.at(-1)?.at(-1);
    if (!last || (line.top < last.top && line.left > last.right)) columns.push([]);
    columns.at(-1)?.push(line);
  }
  return columns.flatMap((column, index) => {
    const next = median(columns[index + 1]?.map(({ left }) => left) ?? []);
    const isInside = ({ right }: Piece): boolean => next !== undefined && right < next;
    const edge = farthestRight(column.filter(isInside), 0);
    return column.map((line) => ({ ...line, edge: isInside(line) ? edge : pageEdge }));
  });
}

/** The next line's first word would not have fitted. Its width is judged by its number of letters. */
function isFull(line: Line, next: Line): boolean {
  const word = ((next.right - next.left) * `${next.text} `.indexOf(' ')) / next.text.length;
  return line.right + line.size / 2 + word > line.edge;
}

/** The distance from one line of a paragraph to the next, as a multiple of the type's size. */
function leadingOf(lines: Line[]): number {
  const steps = lines.flatMap((line, index) => {
    const next = lines[index + 1];
    return next && isFull(line, next) && next.top - line.top > line.size / 2 ? (next.top - line.top) / line.size : [];
  });
  return median(steps) ?? 1.2;
}

/** Makes one word of the two halves, on the later line. */
function joinBrokenWord(line: Line, next: Line): void {
  const [broken, first] = BROKEN_START.exec(line.text) ?? [];
  const [second] = /^[\p{L}\d-]+/u.exec(next.text) ?? [];
  if (!broken || !first || !second) return;
  const isName = /^\p{Lu}\p{Ll}/u.test(second);
  line.text = line.text.slice(0, -broken.length);
  next.text = (isName ? `${first}-${second}` : rejoined(first, second)) + next.text.slice(second.length);
}

/** A PDF has only lines. A paragraph ends where the next word would have fitted, or at a gap or an indent. */
export function textOfSheets(sheets: Sheet[]): string {
  const pages = bodyLinesOf(sheets);
  // Where every line is short, as in a poem, none of them is full.
  const edge = farthestRight(
    pages.flat().filter(({ typed }) => typed !== 'block'),
    0.6 * Math.min(sheets[0]?.width ?? 0, sheets[0]?.height ?? 0),
  );
  const lines = pages.flatMap((page) => withEdges(page, edge));
  const leading = leadingOf(lines);
  const hasGap = (line: Line, next: Line): boolean =>
    next.top - line.top - (next.shift ?? 0) > (leading + 0.2) * Math.max(line.size, next.size);
  const marksParagraphs = lines.some((line, index) => index > 0 && hasGap(line, lines[index + 1] ?? line));

  function gapBetween(line: Line, next: Line, isFirst: boolean): Gap {
    if ([line.typed, next.typed].includes('block')) return 'paragraph';
    const hasEnded = /[.!?:]["”’')]?$/.test(line.text);
    const isBelow = next.top > line.top;
    // As in a list of references.
    const isHanging = isFirst && isFull(line, next);
    const isIndented =
      hasEnded && !isHanging && next.left > line.left + line.size && next.edge === line.edge && next.left < line.edge;
    const isHeading = Math.abs(next.size - line.size) > 1.5 && !/^\p{Ll}/u.test(next.text);
    // A picture, or a tall letter, may part the lines of one sentence.
    if (!hasEnded && /^\p{Ll}/u.test(next.text) && isFull(line, next)) return 'space';
    if (hasGap(line, next) || isIndented || isHeading || BULLET.test(next.text)) return 'paragraph';
    // Text that was wrapped by counting letters has a more ragged edge.
    const runsOn = !hasEnded || (marksParagraphs && isBelow);
    const isNearlyFull = line.right - line.left > 0.72 * (line.edge - line.left);
    return isFull(line, next) || (runsOn && isNearlyFull) ? 'space' : 'line';
  }

  const gaps: Gap[] = [];
  lines.forEach((line, index) => gaps.push(gapBetween(line, lines[index + 1] ?? line, gaps.at(-1) !== 'space')));
  const prose = new Prose();
  lines.forEach((line, index) => {
    const [next, gap = 'space'] = [lines[index + 1], gaps[index]];
    if (next && gap === 'space') joinBrokenWord(line, next);
    prose.addLines(line.text.replace(BULLET, ''));
    prose.separate(gap);
  });
  return prose.text;
}
