// pdf.js gives a page's text without its colours. They are in the steps by which it would draw the page.
import { AnnotationMode, OPS, Util, type Box, type Matrix, type Page } from './library';

export interface Ink {
  /** Every character that is drawn, in order, but for spaces. */
  letters: string;
  /** For each of them: from 0 for black to 1 for white or invisible. */
  paleness: number[];
  /** The pictures and coloured shapes, on which white letters show. */
  backdrops: Box[];
  /** How many numbers the shapes' outlines take. */
  drawing: number;
  /** Runs of text, and those of them whose font could not be read. */
  runs: number;
  lostRuns: number;
}

interface Pen {
  matrix: Matrix;
  paleness: number;
  opacity: number;
  /** Of the groups that it is in, each of which is faded as a whole. */
  groupOpacity: number;
  mode: number;
  hasFont: boolean;
}

/** The same as for a Word file: #f0f0f0. */
export const WHITE = 0xf0 / 0xff;
const [FILLED_TEXT, INVISIBLE_TEXT] = [0, 3];
const FILLS: unknown[] = [OPS.fill, OPS.eoFill, OPS.fillStroke, OPS.eoFillStroke, OPS.closeFillStroke];
const EVERYWHERE: Box = [-Infinity, -Infinity, Infinity, Infinity];

const palenessOf = (colour: string): number =>
  Math.min(...[1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16))) / 0xff;

const onPaper = ({ paleness, opacity, groupOpacity }: Pen): number => 1 - (1 - paleness) * opacity * groupOpacity;

function placed(box: ArrayLike<number>, matrix: Matrix): Box {
  const bounds: Box = [Infinity, Infinity, -Infinity, -Infinity];
  Util.axialAlignedBoundingBox(Array.from(box), matrix, bounds);
  return bounds;
}

function noteText(glyphs: (number | { unicode: string })[], pen: Pen, ink: Ink): void {
  ink.runs++;
  if (!pen.hasFont) ink.lostRuns++;
  // The third bit adds clipping. Outlined letters are taken to show.
  const mode = pen.mode & 3;
  const paleness = mode === FILLED_TEXT ? onPaper(pen) : Number(mode === INVISIBLE_TEXT);
  for (const glyph of glyphs) {
    const letters = typeof glyph === 'number' ? '' : glyph.unicode.replace(/[\s\p{Cf}]/gu, '');
    ink.letters += letters;
    for (let count = letters.length; count > 0; count--) ink.paleness.push(paleness);
  }
}

export async function inkOf(page: Page): Promise<Ink> {
  const { fnArray: steps, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  const ink: Ink = { letters: '', paleness: [], backdrops: [], drawing: 0, runs: 0, lostRuns: 0 };
  const saved: Pen[] = [];
  let pen: Pen = {
    matrix: [1, 0, 0, 1, 0, 0],
    paleness: 0,
    opacity: 1,
    groupOpacity: 1,
    mode: FILLED_TEXT,
    hasFont: true,
  };
  for (const [index, step] of steps.entries()) {
    const values = argsArray[index];
    switch (step) {
      case OPS.save:
        saved.push({ ...pen });
        break;
      case OPS.paintFormXObjectBegin:
        saved.push({ ...pen });
        if (steps[index - 1] === OPS.beginGroup)
          pen = { ...pen, opacity: 1, groupOpacity: pen.groupOpacity * pen.opacity };
        if (values[0]) pen.matrix = Util.transform(pen.matrix, values[0]) as Matrix;
        break;
      case OPS.restore:
      case OPS.paintFormXObjectEnd:
        pen = saved.pop() ?? pen;
        break;
      case OPS.transform:
        pen.matrix = Util.transform(pen.matrix, values) as Matrix;
        break;
      case OPS.setFillRGBColor:
      case OPS.setFillColorN:
        pen.paleness = step === OPS.setFillRGBColor ? palenessOf(values[0]) : 0;
        break;
      case OPS.setGState:
        pen.opacity = new Map<string, number>(values[0]).get('ca') ?? pen.opacity;
        break;
      case OPS.setTextRenderingMode:
        pen.mode = values[0];
        break;
      case OPS.setFont:
        // In place of a font that it could not read, pdf.js keeps the reason.
        pen.hasFont = !page.commonObjs.has(values[0]) || typeof page.commonObjs.get(values[0]) !== 'string';
        break;
      case OPS.showText:
        noteText(values[0], pen, ink);
        break;
      case OPS.constructPath: {
        const [paint, [points], bounds] = values;
        ink.drawing += points?.length ?? 0;
        if (bounds && FILLS.includes(paint) && onPaper(pen) < WHITE) ink.backdrops.push(placed(bounds, pen.matrix));
        break;
      }
      case OPS.paintImageXObject:
      case OPS.paintInlineImageXObject:
      case OPS.paintImageMaskXObject:
        ink.backdrops.push(placed([0, 0, 1, 1], pen.matrix));
        break;
      case OPS.shadingFill:
        ink.backdrops.push(EVERYWHERE);
    }
  }
  return ink;
}
