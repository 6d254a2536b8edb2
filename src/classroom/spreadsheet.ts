import Papa from 'papaparse';

export type Cell = string | number | null;

/** Excel reports a workbook as damaged if a cell is longer. */
const MAX_CELL_CHARACTERS = 32_767;
/** Papa Parse's own pattern misses a formula that has a line break in it, or a space before it. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r])/;
/** An Excel that splits at semicolons ignores the quotes, and starts a cell after each semicolon and line break. */
const INNER_FORMULA = /([;\r\n]"*)(?=[=+\-@])/g;
/** Excel would read the mark 7/10 as the seventh of October. */
const FRACTION = /^(\d+(?:[.,]\d+)?) ?\/ ?(\d+)$/;

function fitted(text: string): string {
  const room = MAX_CELL_CHARACTERS - 2;
  return text.length > room ? `${text.slice(0, room).replace(/\p{Surrogate}$/u, '')}…` : text;
}

/** With the byte order mark that makes Excel read it as UTF-8. */
export function writeCsv(rows: Cell[][]): string {
  const safe = rows.map((row) =>
    row.map((cell) =>
      typeof cell === 'string' ? fitted(cell.replace(INNER_FORMULA, "$1'")).replace(FRACTION, '$1 out of $2') : cell,
    ),
  );
  return `\uFEFF${Papa.unparse(safe, { escapeFormulae: FORMULA, quotes: (cell) => typeof cell === 'string' })}\r\n`;
}

/** The first row holds the headings. Text is typed as text, which Excel never runs. */
export async function writeXlsx(rows: Cell[][], sheet: string): Promise<Blob> {
  const { default: writeWorkbook } = await import('write-excel-file/universal');
  const data = rows.map((row, index) =>
    row.map((cell) => {
      if (typeof cell !== 'string') return cell;
      const fontWeight = index === 0 ? ('bold' as const) : undefined;
      return { value: fitted(cell), type: String, format: '@', fontWeight };
    }),
  );
  const columns = (rows[0] ?? []).map((_, column) => ({
    width: Math.min(50, 3 + Math.max(...rows.map((row) => String(row[column] ?? '').length))),
  }));
  return writeWorkbook(data, { sheet, columns, stickyRowsCount: 1 }).toBlob();
}

/** For a platform to read: Canvas cannot parse a byte order mark before a quote, and a number must stay a number. */
export function writePlatformCsv(rows: string[][], delimiter = ','): string {
  const isFormula = (cell: string): boolean => FORMULA.test(cell) && !/^-[\d.,]*$/.test(cell);
  return `${Papa.unparse(
    rows.map((row) => row.map((cell) => (isFormula(cell) ? `'${cell}` : cell))),
    { delimiter },
  )}\r\n`;
}
