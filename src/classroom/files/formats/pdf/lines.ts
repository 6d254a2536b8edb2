// Gathers a PDF's text into lines, and drops what stands in the margins.

/** Some text at one place. Lengths are in points. */
export interface Piece {
  text: string;
  left: number;
  right: number;
  /** From the top of the page to the baseline. */
  top: number;
  size: number;
  /** How far some letters of a line are raised, for which it may have been given more room. */
  shift?: number;
  /** Into a form. A block has its own line breaks. */
  typed?: 'line' | 'block';
}

export interface Sheet {
  pieces: Piece[];
  width: number;
  height: number;
}

/** Word processors keep the body an inch, or nearly, from the edge, and browsers print their own lines nearer. */
const MARGIN = 72;
const PAGE_NUMBER = /^\W*(\p{L}+\.? )?\d{1,3}( ?(\/|\p{L}{1,3}) ?\d{1,3})?\W*$/u;
/** The footer that a browser prints. */
const ADDRESS = /^(file|https?|about):\S+ ?\d+\/\d+$/;
/** LaTeX puts a page's number farther in than a word processor does. */
const FARTHEST_PAGE_NUMBER = 2.2 * MARGIN;
/** As a share of the type's size. */
const NARROWEST_SPACE = 0.2;

const isBlank = ({ text }: Piece): boolean => text.trim() === '';
const isNumber = ({ text }: Piece): boolean => /^\s*\d{1,4}\s*$/.test(text);

export const median = (values: number[]): number | undefined => values.sort((a, b) => a - b)[(values.length - 1) >> 1];

/** Raised letters, as in "3rd", stay on their line. */
function linesOf(pieces: Piece[]): Piece[] {
  const lines: Piece[] = [];
  for (const piece of pieces) {
    const line = lines.at(-1);
    const size = Math.max(piece.size, line?.size ?? 0);
    if (!line || Math.abs(piece.top - line.top) > 0.7 * size || [line.typed, piece.typed].includes('block')) {
      if (!isBlank(piece)) lines.push({ ...piece });
    } else if (isBlank(piece)) {
      line.text += piece.text;
    } else {
      const isApart = piece.typed || piece.left - line.right > NARROWEST_SPACE * size || piece.right <= line.left;
      line.shift = Math.max(line.shift ?? 0, Math.abs(piece.top - line.top));
      if (piece.text.length > line.text.length) Object.assign(line, { top: piece.top, size: piece.size });
      line.text += (isApart ? ' ' : '') + piece.text;
      line.right = Math.max(line.right, piece.right);
      line.typed ??= piece.typed;
    }
  }
  return lines.map((line) => ({ ...line, text: line.text.replace(/[ \t]+/g, ' ').trim() }));
}

/** Line numbers stand outside the edges of the text, and clear of their own line. */
function withoutLineNumbers(pieces: Piece[]): Piece[] {
  const lines = linesOf(pieces.filter((piece) => !isNumber(piece)));
  if (lines.length < 2) return pieces;
  // A header may start farther out than the body.
  const left = lines.map((line) => line.left).sort((a, b) => a - b)[Math.floor(lines.length / 10)] ?? 0;
  const right = lines.reduce((most, line) => Math.max(most, line.right + line.size), 0);
  const opensRow = ({ top, right, size }: Piece): boolean =>
    !lines.some((line) => Math.abs(line.top - top) < line.size && line.left < right + size / 2);
  const isInMargin = (piece: Piece): boolean => piece.left > right || (piece.right < left && opensRow(piece));
  return pieces.filter((piece) => piece.typed || !isNumber(piece) || !isInMargin(piece));
}

const shapeOf = ({ text, top }: Piece): string => `${Math.round(top)} ${text.replace(/\d+/g, '0')}`;

/** Each page's lines, without line and page numbers, and the headers and footers that several pages repeat. */
export function bodyLinesOf(sheets: Sheet[]): Piece[][] {
  const pages = sheets.map(({ pieces }) => linesOf(withoutLineNumbers(pieces)));
  const counts = new Map<string, number>();
  for (const line of pages.flat()) counts.set(shapeOf(line), (counts.get(shapeOf(line)) ?? 0) + 1);
  const isPrinted = pages.some((lines) => lines.some(({ text }) => ADDRESS.test(text)));
  return pages.map((lines, index) => {
    const tops = lines.map(({ top }) => top).sort((a, b) => a - b);
    return lines.filter((line) => {
      if (line.typed) return true;
      const distance = Math.min(line.top, (sheets[index]?.height ?? 0) - line.top);
      const isOutermost = line.top === tops[0] || line.top === tops.at(-1);
      const farthest = isNumber(line) ? FARTHEST_PAGE_NUMBER : 1.5 * MARGIN;
      if (isOutermost && distance < farthest && PAGE_NUMBER.test(line.text)) return false;
      if (isOutermost && isPrinted) return false;
      return distance > MARGIN || (counts.get(shapeOf(line)) ?? 0) < 2;
    });
  });
}
