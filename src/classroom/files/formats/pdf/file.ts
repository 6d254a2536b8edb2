// What pdf.js does not check: it reads a damaged file as far as it can, and unpacks without limit.
import { Inflate } from 'fflate';
import { Allowance } from '../../../input/allowance';
import { LIMITS } from '../../../input/limits';
import { Refusal } from '../../../input/problems';

/** Deflate can grow a thousandfold, so this much unpacks to at most 4 MB. */
const STEP_BYTES = 4096;
const ZLIB_HEADER_BYTES = 2;
const LONGEST_DICTIONARY = 2000;
const PICTURE = /\/Subtype\s*\/Image/;
const DEFLATED = /\/Filter\s*\[?\s*\/FlateDecode/;
const NEVER_UNPACKED = /\/(EmbeddedFile|Metadata)/;

/** Throws if the stream is broken. */
function spendOnInflating(stream: Uint8Array, allowance: Allowance): void {
  const inflater = new Inflate(({ length }) => allowance.spend(length));
  for (let start = ZLIB_HEADER_BYTES; start < stream.length; start += STEP_BYTES) {
    inflater.push(stream.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= stream.length);
  }
}

/** Throws for a file that is cut short, has a broken part, or unpacks to too much. */
export function checkFile(bytes: Uint8Array): { hasPictures: boolean } {
  // One character for each byte.
  const file = new TextDecoder('latin1').decode(bytes);
  const end = file.lastIndexOf('%%EOF');
  // A file that was saved again has an earlier end, with its changes after it.
  if (end < 0 || /\d\s+obj\b|xref/.test(file.slice(end))) throw new Refusal('damaged');

  const allowance = new Allowance(LIMITS.unpackedBytes.pdf, 'pdf-too-big');
  const opening = />>\s{0,100}stream\r?\n/g;
  const isEncrypted = file.includes('/Encrypt');
  while (!isEncrypted && opening.test(file)) {
    const start = opening.lastIndex;
    const before = file.slice(Math.max(0, start - LONGEST_DICTIONARY), start);
    const dictionary = before.slice(before.lastIndexOf('obj') + 1);
    opening.lastIndex = Math.max(start, file.indexOf('endstream', start));
    if (opening.lastIndex === start && !file.startsWith('endstream', start)) throw new Refusal('damaged');
    if (DEFLATED.test(dictionary) && !PICTURE.test(dictionary) && !NEVER_UNPACKED.test(dictionary)) {
      spendOnInflating(bytes.subarray(start, opening.lastIndex), allowance);
    }
  }
  return { hasPictures: PICTURE.test(file) };
}
