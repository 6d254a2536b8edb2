import { readHtml } from '../formats/html';

/** Moodle writes a dash for no response, and Microsoft Forms "anonymous" for no address. */
const NOTHING = /^(-|anonymous|not yet graded|requires grading)$/i;
const MARKUP = /<\/?[a-z][a-z\d]*[\s/>]|&(\w+|#\d+);/i;
/** "Attachments: plan.pdf (12 KB)", in any language. */
const ATTACHMENTS =
  /(^|\n|(?<=[.!?]))[ \t]*\p{L}[\p{L} ]{1,30}\s?[:：] ?[^\n]*\.(\w{2,5} \(\d[^()\n]{0,20}\)|docx?|odt|pdf|rtf|txt|jpe?g|png)$/u;
const LONGEST_ATTACHMENTS_LINE = 600;
const ESCAPED: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#039': "'", '#39': "'" };
const ITALICS = /(?<![\p{L}\p{N}_])_([^_\n]{1,2000})_(?![\p{L}\p{N}_])/gu;

export function cellAt(row: string[], column: number | undefined): string {
  const cell = row[column ?? -1]?.trim() ?? '';
  return NOTHING.test(cell) ? '' : cell;
}

export const isWhollyHtml = (cell: string): boolean =>
  /^<(p|div|h\d|[ou]l|span|table)[\s>]/i.test(cell) && cell.endsWith('>');

export const fromHtml = (cell: string): string => (MARKUP.test(cell) ? readHtml(cell).text : cell);

/** Moodle escapes a SCORM response as for a page, in a download too. It holds no markup, so nothing else is decoded. */
export const fromEscaped = (cell: string): string =>
  cell.replace(/&(#?\w{2,4});/g, (whole, name: string) => ESCAPED[name] ?? whole);

/** Moodle's tables have three spaces for each line break. */
const withLineBreaks = (cell: string): string =>
  cell.replace(/ {3,}/g, (spaces) => (spaces.length < 6 ? '\n' : '\n\n'));

export const fromWorksheet = (cell: string): string => (isWhollyHtml(cell) ? fromHtml(cell) : withLineBreaks(cell));

/** Moodle's quiz report writes italics as _word_, and ends an essay with the names of its attachments. */
export function fromFlattened(flattened: string): string {
  const cell = withLineBreaks(flattened);
  const cut = Math.max(0, cell.length - LONGEST_ATTACHMENTS_LINE);
  return (cell.slice(0, cut) + cell.slice(cut).replace(ATTACHMENTS, '')).replace(ITALICS, '$1').trim();
}

/** Our own CSV puts an apostrophe before whatever Excel would run, and spells out a mark that it would take for a date. */
export function fromOwnExport(cell: string): string {
  return cell
    .replace(/^'(?=\s*[=+\-@＝＋－＠]|\t)/, '')
    .replace(/([;\n]"*)'(?=[=+\-@])/g, '$1')
    .replace(/^(\d+(?:[.,]\d+)?) out of (\d+)$/, '$1/$2');
}
