import Papa from 'papaparse';
import type { Upload } from '../../input/allowance';
import { LIMITS } from '../../input/limits';
import { Refusal } from '../../input/problems';
import { findHeadingRow, HEADING_SEARCH_ROWS, headingCount, meaningOf } from '../headings/headings';
import { isFilled } from '../../input/text';

/** People who type a table by hand put a space after the comma. */
const DELIMITERS = [',', ';', '\t', '|', ', ', '; '];
const SAMPLE_CHARACTERS = 200_000;
const FENCE = /^(```|~~~)[`~]*\w*$/;
const EMPTY_ROW: string[] = [];

/** Higher is better, element by element. */
function fitOf(sample: string, delimiter: string): number[] {
  const { data, errors } = Papa.parse<string[]>(sample, { delimiter, newline: '\n', preview: 4 * HEADING_SEARCH_ROWS });
  const rows = data.map((row) => row.slice(0, LIMITS.columns)).filter((row) => row.some(isFilled));
  const start = findHeadingRow(rows);
  const first = rows[Math.max(start, 0)] ?? [];
  const known = start < 0 ? 0 : headingCount(first);
  // A quoted cell right after a separator that lacks its usual space would be swallowed by the cell before.
  const hidesCell = (cell: string): boolean => delimiter.endsWith(' ') && /[,;]"\p{L}/u.test(cell);
  const misfits = rows.slice(start + 1).filter((row) => row.length !== first.length || row.some(hidesCell)).length;
  const isTable = known > 0 || (first.length > 1 && misfits <= rows.length / 2);
  return [known, Number(isTable), -errors.length, -misfits, first.length, known > 1 ? delimiter.length : 0];
}

/** Papa Parse's own guess is misled by a title row, and by the commas of essays between semicolons. */
function delimiterOf(text: string): string {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const [best] = DELIMITERS.map((delimiter) => ({ delimiter, fit: fitOf(sample, delimiter) })).sort(
    (a, b) => b.fit.map((value, index) => value - (a.fit[index] ?? 0)).find((gap) => gap !== 0) ?? 0,
  );
  return best?.delimiter ?? ',';
}

/** Excel may save a million empty rows below a formatted sheet's last answer. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ',;|\t \r\n\0'.includes(text.charAt(end - 1))) end--;
  const lineLength = text.slice(end).search(/[\r\n]/);
  return end > 0 && lineLength >= 0 ? text.slice(0, end + lineLength) : text;
}

/** The parser holds a whole row at once, so whatever could end a cell, or must be replaced in one, is counted before it starts. */
function spendOnCells(text: string, upload: Upload): void {
  const separator = /[,;|\t\r\n\0]|""/g;
  while (separator.test(text)) upload.cells.spend(1);
}

export function readCsv(typed: string, upload: Upload): string[][] {
  const whole = withoutEmptyEnd(typed);
  spendOnCells(whole, upload);
  const text = whole.replace(/\r\n?/g, '\n').replaceAll('\0', '');
  const rows: string[][] = [];
  let filledRows = 0;
  Papa.parse<string[]>(text, {
    delimiter: delimiterOf(text),
    newline: '\n',
    // The fast mode splits the whole text before the first row can be refused.
    fastMode: false,
    step: ({ data, errors }) => {
      if (errors.length > 0) throw new Refusal('open-quote', rows.length + 1);
      if (data.findLastIndex(isFilled) >= LIMITS.columns) throw new Refusal('too-many-columns');
      const isEmpty = !data.some(isFilled) || (data.length === 1 && FENCE.test(data[0] ?? ''));
      if (!isEmpty) filledRows++;
      if (filledRows > LIMITS.rows + HEADING_SEARCH_ROWS) throw new Refusal('too-many-rows');
      rows.push(isEmpty ? EMPTY_ROW : data.slice(0, LIMITS.columns));
    },
  });
  return rows;
}

/** Excel saves "Text (Tab delimited)" as .txt, the ending that otherwise means one answer. */
export function isTabbedTable(text: string): boolean {
  const rows = text.split(/[\r\n]+/, HEADING_SEARCH_ROWS).map((line) => line.split('\t', LIMITS.columns));
  return rows.some((row, at) => {
    // A learner may head an essay "Name:", a tab, their name, and so on.
    const isFilledIn = /:\s*\S/.test(row[0] ?? '') || (/:\s*$/.test(row[0] ?? '') && !meaningOf(row[1] ?? ''));
    const headingsNeeded = rows[at + 1]?.length === row.length ? 1 : 2;
    return row.filter(isFilled).length > 1 && !isFilledIn && headingCount(row) >= headingsNeeded;
  });
}
