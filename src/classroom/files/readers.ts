import { HAND_IN_FILE } from '../hand-in';
import { readSharedFile } from '../shared-file';
import type { Upload } from '../input/allowance';
import { answerOfHandIn, type Found } from '../answer';
import { readLinks, valuesOfKind } from '../received';
import { isTabbedTable, readCsv } from './formats/csv';
import { readDocx } from './formats/docx';
import { readHtml } from './formats/html';
import { withoutFeedback } from './formats/own-feedback';
import { readOds } from './formats/ods';
import { readOdt } from './formats/odt';
import { textOfPdf } from './formats/pdf/bounded';
import { withoutGoogleNotes } from './formats/google-notes';
import { textOrScan } from './formats/prose';
import { isRtf, readRtf } from './formats/rtf';
import type { Sheet } from './formats/sheet';
import { readXlsx } from './formats/xlsx';
import { Refusal, type Cause, type FileProblem } from '../input/problems';
import { headingCount } from './headings/headings';
import { tableOf, type Table } from './tables/table';
import { decodeText } from '../input/text';

export type Content = { text: string } | { tables: Table[] } | Found;
type Reader = (bytes: Uint8Array, upload: Upload, file: string) => Content | Promise<Content>;

function tablesOf(file: string, allSheets: Sheet[], upload: Upload): Content {
  const sheets = allSheets.filter(({ rows }) => rows.some((row) => row.length > 0));
  if (sheets.length === 0) throw new Refusal('no-answers');
  const tables = sheets.map(({ name, rows }) => {
    upload.rows.spend(rows.filter((row) => row.length > 0).length);
    return tableOf(sheets.length > 1 ? `${file} (${name})` : file, rows);
  });
  // A workbook may have a sheet for each class, and others for notes or totals.
  const likeness = ({ rows, headingRow, columns }: Table): number =>
    columns.text === undefined ? 0 : 1 + Math.min(1, headingCount(rows[headingRow] ?? []));
  const best = tables.reduce((most, table) => Math.max(most, likeness(table)), 0);
  return { tables: tables.map((table) => ({ ...table, isUsed: likeness(table) === best })) };
}

const readTable: Reader = (bytes, upload, file) =>
  tablesOf(file, [{ name: '', rows: readCsv(decodeText(bytes), upload) }], upload);

const readText: Reader = (bytes, upload, file) => {
  const text = decodeText(bytes);
  return isTabbedTable(text) ? readTable(bytes, upload, file) : { text: withoutGoogleNotes(text) };
};

const readMarkdown: Reader = async (bytes, upload) => {
  const { htmlOfMarkdown } = await import('./formats/markdown');
  const { text, hasPictures } = readHtml(htmlOfMarkdown(decodeText(bytes), upload.bytes.partFor('document')));
  return { text: textOrScan(text, hasPictures) };
};

const readRichText: Reader = (bytes) => ({ text: readRtf(bytes) });

const readPdf: Reader = async (bytes, upload) => {
  const text = await textOfPdf(bytes);
  upload.bytes.spend(text.length);
  return { text };
};

const readPage: Reader = (bytes, upload) => {
  upload.bytes.partFor('document').spend(bytes.length);
  const { text, hasPictures } = readHtml(decodeText(bytes));
  return { text: textOrScan(text, hasPictures) };
};

const readHandIn: Reader = (bytes, _, file) => {
  const opened = readSharedFile(HAND_IN_FILE, bytes);
  if ('problem' in opened) throw new Refusal(opened.problem === 'newer' ? 'newer-hand-in' : 'not-a-hand-in');
  return { answers: [answerOfHandIn(opened.value, file)], problems: [] };
};

/** A chat's export, or a platform's page of typed text, may hold hand-ins as links. */
function handInsLinkedIn(bytes: Uint8Array, file: string): Found | undefined {
  const { received, unread } = readLinks(new TextDecoder().decode(bytes));
  const answers = valuesOfKind(received, 'hand-in').map((handIn) => answerOfHandIn(handIn, file));
  const problems = unread
    .filter(({ kind }) => kind === 'hand-in')
    .map(({ name, problem }): FileProblem => ({ file, name, cause: `link-${problem}` }));
  return answers.length + problems.length > 0 ? { answers, problems } : undefined;
}

/** These are text as they stand, so the whole of each counts toward the upload. */
const PLAIN = {
  csv: readTable,
  tsv: readTable,
  txt: readText,
  md: readMarkdown,
  rtf: readRichText,
  html: readPage,
  htm: readPage,
  json: readHandIn,
};

/** Of these, only what is unpacked counts. */
const PACKED: Record<string, Reader> = {
  xlsx: async (bytes, upload, file) => tablesOf(file, await readXlsx(bytes, upload), upload),
  ods: async (bytes, upload, file) => tablesOf(file, await readOds(bytes, upload), upload),
  docx: async (bytes, upload) => ({ text: await readDocx(bytes, upload.bytes.partFor('document')) }),
  odt: async (bytes, upload) => ({ text: await readOdt(bytes, upload.bytes.partFor('document')) }),
  pdf: readPdf,
};

/** These formats can be written in plain letters, so under another name their codes would be marked as prose. */
function readerOfDisguised(bytes: Uint8Array, ending: string): Reader | undefined {
  const start = new TextDecoder().decode(bytes.subarray(0, 100)).trimStart();
  if (isRtf(start)) return readRichText;
  if (/^%PDF-\d/.test(start)) return readPdf;
  return ending === 'txt' && /^<(!doctype html|html[\s>])/i.test(start) ? readPage : undefined;
}

export const endingOf = (name: string): string => /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';

function whyUnread(ending: string): Cause {
  if (/^(jpe?g|jfif|png|hei[cf]|webp|avif|gif|bmp|tiff?)$/.test(ending)) return 'photo';
  if (/^(gdoc|gsheet|url|lnk|webloc)$/.test(ending)) return 'shortcut';
  return ending === 'zip' ? 'nested-zip' : 'unknown-type';
}

/** Throws a Refusal for a type that has none. */
export function readerFor(name: string): { read: Reader; isPlain: boolean } {
  const ending = endingOf(name);
  const [, named] = Object.entries({ ...PLAIN, ...PACKED }).find(([known]) => known === ending) ?? [];
  if (!named) throw new Refusal(whyUnread(ending));
  const read: Reader = async (bytes, upload, file) => {
    const linked = /^(txt|md|html?|json)$/.test(ending) && handInsLinkedIn(bytes, file);
    if (linked) return linked;
    const content = await (readerOfDisguised(bytes, ending) ?? named)(bytes, upload, file);
    return 'text' in content ? { text: withoutFeedback(content.text) } : content;
  };
  return { read, isPlain: ending in PLAIN };
}
