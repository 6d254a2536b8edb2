import type { Allowance } from '../../input/allowance';
import { Refusal } from '../../input/problems';
import { decodeText } from '../../input/text';
import { Package } from './archive';
import { readHtml } from './html';
import { walkXml } from './markup';
import { withoutFeedbackOpening } from './own-feedback';
import { textOrScan } from './prose';
import { pathOf, relationsOf } from './relations';
import { isRtf, readRtf } from './rtf';
import { htmlOfWebArchive } from './web-archive';
import { WordBody } from './word-body';
import { WordStyles } from './word-styles';

const DEEPEST_EMBEDDING = 3;

/** Word converts a file that another program embedded in the body (`w:altChunk`) only when it opens the document. */
async function readEmbedded(bytes: Uint8Array, path: string, allowance: Allowance, depth: number): Promise<string> {
  const start = new TextDecoder().decode(bytes.subarray(0, 1000)).trimStart();
  if (start.startsWith('PK\x03') && depth < DEEPEST_EMBEDDING) return readDocx(bytes, allowance, depth + 1);
  if (isRtf(start)) return readRtf(bytes);
  if (/^(mime-version|content-type|from):/i.test(start)) return readHtml(htmlOfWebArchive(bytes)).text;
  if (/\.txt$/i.test(path)) return decodeText(bytes);
  if (/\.x?html?$/i.test(path) || /<(html|body|p|div)\b/i.test(start)) return readHtml(decodeText(bytes)).text;
  throw new Refusal('embedded-type');
}

/** The text that a teacher sees in Word. Footnotes, comments, headers and footers are parts that are never opened. */
export async function readDocx(bytes: Uint8Array, allowance: Allowance, depth = 0): Promise<string> {
  const parts = await Package.open(bytes, allowance);
  const main = pathOf(await relationsOf(parts, ''), 'officeDocument') ?? 'word/document.xml';
  const relations = await relationsOf(parts, main);
  const stylesPath = pathOf(relations, 'styles') ?? 'word/styles.xml';
  const styles = new WordStyles(parts.has(stylesPath) ? await parts.read(stylesPath) : undefined);

  const embedded = new Map<string, () => string>();
  for (const [id, { type, path }] of relations) {
    if (type.toLowerCase() !== 'afchunk') continue;
    const text = await readEmbedded(await parts.read(path), path, allowance, depth);
    // The body may name it any number of times.
    embedded.set(id, () => (allowance.spend(text.length), text));
  }
  const body = new WordBody(styles, embedded);
  walkXml(await parts.read(main), body);
  return textOrScan(withoutFeedbackOpening(body.prose.finish(), body.outline), body.hasPictures);
}
