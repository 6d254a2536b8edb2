import { MAX_CHARACTERS } from '../../../../engine/assessment';
import { LIMITS } from '../../../input/limits';
import { Refusal } from '../../../input/problems';
import type { PdfOutcome } from './bounded';
import { checkFile } from './file';
import { getDocument } from './library';
import { readPage, type PageRead } from './page';
import { textOfSheets } from './paragraphs';

/** Controls, U+FFFD and private use: what a font gives when it has no map to real letters. */
const NO_LETTER = /(?![\r\n\t])[\p{Cc}\p{Co}\uFFFD]/gu;
const LIGATURE = /[\uFB00-\uFB06]/g;
/** A scanning app adds its own name to each page, or a page number. */
const MOST_WORDS_ON_A_SCAN = 6;
/** More numbers than this for each page and each letter are a drawing, such as handwriting on a tablet. */
const MOST_PLAIN_DRAWING = 200;

const sumOf = <T>(items: T[], count: (item: T) => number): number => items.reduce((sum, item) => sum + count(item), 0);

async function readPages(bytes: Uint8Array, pictures: 'with' | 'without'): Promise<PageRead[]> {
  const task = getDocument({
    // pdf.js takes the bytes away from whoever gives them.
    data: new Uint8Array(bytes),
    maxImageSize: pictures === 'with' ? -1 : 0,
    // Nothing is shown, printed, fetched or run.
    verbosity: 0,
    disableFontFace: true,
    useSystemFonts: false,
    useWorkerFetch: false,
    useWasm: false,
    isEvalSupported: false,
    isOffscreenCanvasSupported: false,
  });
  try {
    const pdf = await task.promise;
    if (pdf.numPages > LIMITS.pdfPages) throw new Refusal('too-many-pages');
    const pages: PageRead[] = [];
    let characters = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const read = await readPage(page);
      page.cleanup();
      pages.push(read);
      characters += sumOf(read.pieces, ({ text }) => text.length);
      if (characters > MAX_CHARACTERS) throw new Refusal('answer-too-long');
    }
    return pages;
  } finally {
    await task.destroy();
  }
}

async function textOf(bytes: Uint8Array): Promise<string> {
  const { hasPictures } = checkFile(bytes);
  let pages = await readPages(bytes, 'without');
  if (pages.length === 0) throw new Refusal('damaged');
  // Pictures are slow to unpack, and matter only where white letters may stand on one.
  if (hasPictures && pages.some(({ hasUnseen }) => hasUnseen)) pages = await readPages(bytes, 'with');

  const pieces = pages.flatMap((page) => page.pieces);
  const raw = pieces.map(({ text }) => text).join(' ');
  const lacksFonts = sumOf(pages, ({ lostRuns }) => lostRuns) > sumOf(pages, ({ runs }) => runs) / 10;
  if (lacksFonts || (raw.match(NO_LETTER)?.length ?? 0) > 5 + raw.length / 10) throw new Refusal('pdf-letters');
  for (const piece of pieces) {
    piece.text = piece.text.replace(NO_LETTER, ' ').replace(LIGATURE, (letters) => letters.normalize('NFKC'));
  }

  const text = textOfSheets(pages);
  const isDrawn =
    pages.some(({ hasHandwriting }) => hasHandwriting) ||
    sumOf(pages, ({ drawing }) => drawing) > MOST_PLAIN_DRAWING * (pages.length + text.length);
  if (text.split(/\s+/).length <= MOST_WORDS_ON_A_SCAN && (hasPictures || isDrawn)) throw new Refusal('scan');
  return text;
}

/** Runs for as long as pdf.js does: see `readPdfsWith`. */
export async function readPdf(bytes: Uint8Array): Promise<PdfOutcome> {
  try {
    return { text: await textOf(bytes) };
  } catch (error) {
    if (error instanceof Refusal) return { cause: error.reason };
    return { cause: (error as Error).name === 'PasswordException' ? 'password' : 'damaged' };
  }
}
