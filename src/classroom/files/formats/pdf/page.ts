import { inkOf, WHITE, type Ink } from './ink';
import { Util, type Box, type Matrix, type Page } from './library';
import type { Piece, Sheet } from './lines';

interface Item {
  str: string;
  transform: number[];
  width: number;
}

interface Annotation {
  subtype: string;
  rect: Box;
  fieldType?: string;
  fieldValue?: unknown;
  hidden?: boolean;
  contentsObj?: { str: string };
}

export interface PageRead extends Sheet, Pick<Ink, 'drawing' | 'runs' | 'lostRuns'> {
  /** Some letters were left out because they do not show. */
  hasUnseen: boolean;
  hasHandwriting: boolean;
}

const LARGEST_UNREADABLE_POINTS = 2;
const WATERMARK = { paleness: 0.6, points: 36, slantDegrees: 15 };
const TYPED_POINTS = 12;

const sizeOf = ({ transform: [, , x = 0, y = 0] }: Item): number => Math.hypot(x, y);
const degreesOf = ({ transform: [x = 1, y = 0] }: Item): number => (Math.atan2(y, x) * 180) / Math.PI;

/** The direction of most of the text, to the nearest quarter turn. */
function directionOf(items: Item[]): number {
  const turnOf = (item: Item): number => (Math.round(degreesOf(item) / 90) + 4) % 4;
  const lengths = [0, 1, 2, 3].map((turn) =>
    items.reduce((sum, item) => sum + (turnOf(item) === turn ? item.str.length : 0), 0),
  );
  return 90 * lengths.indexOf(Math.max(...lengths));
}

/** `share` is how far along the item the letter stands. */
function isOnBackdrop(
  { transform: [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0], width }: Item,
  share: number,
  ink: Ink,
): boolean {
  const along = (share * width) / Math.hypot(a, b);
  const [x, y] = [e + a * along + c / 3, f + b * along + d / 3];
  return ink.backdrops.some(([left, bottom, right, top]) => left <= x && x <= right && bottom <= y && y <= top);
}

/** Blanks the letters that are white on white, and large pale ones, which are a watermark. */
function inked(items: Item[], ink: Ink): Item[] {
  if (ink.paleness.every((paleness) => paleness < WATERMARK.paleness)) return items;
  let next = 0;
  return items.map((item) => {
    const letters = item.str.replace(/\s/g, '');
    const start = ink.letters.indexOf(letters, next);
    // pdf.js reorders right-to-left text.
    if (start < 0) return item;
    next = start;
    const palest = sizeOf(item) >= WATERMARK.points ? WATERMARK.paleness : WHITE;
    const isSeen = (at: number): boolean =>
      (ink.paleness[next++] ?? 0) < palest || isOnBackdrop(item, (at + 0.5) / item.str.length, ink);
    return { ...item, str: item.str.replace(/\S/g, (letter, at: number) => (isSeen(at) ? letter : ' ')) };
  });
}

/** What was typed into a form's field, or onto the page with a viewer's "Add text". */
function typedIn({ subtype, fieldType, fieldValue, contentsObj, hidden }: Annotation): string {
  const typed = subtype === 'FreeText' ? contentsObj?.str : fieldType === 'Tx' && !hidden && fieldValue;
  return typeof typed === 'string' ? typed.trim() : '';
}

/** Puts it after the last piece that stands above it, or to its left in the same row. */
function insert(typed: Piece, pieces: Piece[]): void {
  const isBefore = ({ top, left, size }: Piece): boolean =>
    Math.abs(top - typed.top) < size ? left <= typed.left : top < typed.top;
  // A page's header may be drawn after its body.
  const nearest = pieces
    .filter(isBefore)
    .reduce<Piece | undefined>(
      (last, piece) => (last && piece.top < last.top - last.size / 2 ? last : piece),
      undefined,
    );
  pieces.splice(nearest ? pieces.indexOf(nearest) + 1 : 0, 0, typed);
}

/** The text that shows on a page, in pdf.js's order, turned upright. */
export async function readPage(page: Page): Promise<PageRead> {
  const content = await page.getTextContent({ disableNormalization: true });
  const items = content.items.filter((item) => 'str' in item);
  const ink = await inkOf(page);
  const seen = inked(items, ink);
  const rotation = directionOf(seen);
  const { transform, width, height } = page.getViewport({ scale: 1, rotation });
  const upright = (x = 0, y = 0): Matrix => Util.transform(transform, [1, 0, 0, 1, x, y]) as Matrix;

  const pieces = seen.flatMap((item): Piece[] => {
    const slant = Math.abs(((degreesOf(item) - rotation + 540) % 360) - 180);
    if (slant > WATERMARK.slantDegrees || sizeOf(item) <= LARGEST_UNREADABLE_POINTS) return [];
    const [, , , , left, top] = upright(item.transform[4], item.transform[5]);
    return [{ text: item.str, left, right: left + item.width, top, size: sizeOf(item) }];
  });

  const annotations = (await page.getAnnotations()) as Annotation[];
  for (const annotation of annotations) {
    const text = typedIn(annotation);
    if (!text) continue;
    const [x0, y0, x1, y1] = annotation.rect;
    const [one, other] = [upright(x0, y0), upright(x1, y1)];
    const [left, top] = [Math.min(one[4], other[4]), Math.min(one[5], other[5]) + TYPED_POINTS];
    // A field does not say how wide its text is. A letter takes about half of the type's size.
    const right = Math.min(Math.max(one[4], other[4]), left + (text.length * TYPED_POINTS) / 2);
    const isBlock = /[\r\n]/.test(text) || Math.abs(one[5] - other[5]) > 3 * TYPED_POINTS;
    insert({ text, left, right, top, size: TYPED_POINTS, typed: isBlock ? 'block' : 'line' }, pieces);
  }

  const { drawing, runs, lostRuns } = ink;
  const hasUnseen = seen.some(({ str }, index) => str !== items[index]?.str);
  const hasHandwriting = annotations.some(({ subtype }) => subtype === 'Ink');
  return { pieces, width, height, drawing, runs, lostRuns, hasUnseen, hasHandwriting };
}
