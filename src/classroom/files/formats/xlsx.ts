import type { Upload } from '../../input/allowance';
import { Package } from './archive';
import { walkXml } from './markup';
import { pathOf, relationsOf } from './relations';
import { Grid, type Sheet } from './sheet';

/** The formats that a workbook need not spell out, as far as they matter here. */
function builtInFormat(id: number): string {
  if (id === 9 || id === 10) return id === 9 ? '0%' : '0.00%';
  return (id >= 14 && id <= 17) || id === 22 || (id >= 27 && id <= 31) ? 'y' : '';
}

const DAY = 86_400_000;

function textOfNumber(value: number, format: string, dayZero: number): string {
  const code = format.replace(/"[^"]*"|\[[^\][]*\]|\\./g, '');
  if (code.includes('%')) return `${(value * 100).toFixed(/\.(0{0,9})/.exec(code)?.[1]?.length ?? 0)}%`;
  const date = new Date(dayZero + Math.round((value * DAY) / 1000) * 1000);
  if (/[yd]/i.test(code) && date.getUTCFullYear() < 10_000) return date.toISOString().slice(0, 19).replace('T', ' ');
  // Excel shows 15 digits, and stores 0.07 as 0.07000000000000001.
  return String(Number(value.toPrecision(15))).padStart(/^0+$/.test(code) ? code.length : 0, '0');
}

/** Excel writes a control character as _x000D_. */
const unescape = (text: string): string =>
  text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

function stringsOf(xml: Uint8Array): string[] {
  const strings: string[] = [];
  let text = '';
  walkXml(xml, {
    open: (name) => (name === 'rPh' ? 'skip' : undefined),
    text: (piece, parent) => parent === 't' && (text += piece),
    close(name) {
      if (name !== 'si') return;
      strings.push(unescape(text));
      text = '';
    },
  });
  return strings;
}

/** The number format of each cell style. */
function formatsOf(xml: Uint8Array): string[] {
  const custom = new Map<string, string>();
  const formats: string[] = [];
  walkXml(xml, {
    open(name, { numFmtId = '0', formatCode = '' }, parent) {
      if (name === 'numFmt' && parent === 'numFmts') custom.set(numFmtId, formatCode.slice(0, 255));
      if (name === 'xf' && parent === 'cellXfs') formats.push(custom.get(numFmtId) ?? builtInFormat(Number(numFmtId)));
      return undefined;
    },
  });
  return formats;
}

function placeOf(reference: string): { row: number; column: number } {
  const [, letters = 'A', row = '1'] = /^([A-Z]+)([1-9]\d*)/.exec(reference) ?? [];
  return { row: Number(row) - 1, column: [...letters].reduce((sum, a) => sum * 26 + a.charCodeAt(0) - 64, 0) - 1 };
}

function readSheet(xml: Uint8Array, grid: Grid, show: (value: string, type: string, style: number) => string): void {
  let place = { row: -1, column: -1 };
  let cell = { value: '', type: 'n', style: 0 };
  walkXml(xml, {
    open(name, { r, t = 'n', s = '0', ref = '' }) {
      if (name === 'rPh' || name === 'extLst') return 'skip';
      if (name === 'row') place = { row: r ? placeOf(`A${r}`).row : place.row + 1, column: -1 };
      if (name === 'c') {
        place = r ? placeOf(r) : { ...place, column: place.column + 1 };
        cell = { value: '', type: t, style: Number(s) };
      }
      if (name === 'mergeCell') {
        const { row, column } = placeOf(ref);
        grid.mergeDown(row, column, placeOf(ref.slice(ref.indexOf(':') + 1)).row);
      }
    },
    text: (text, parent) => (parent === 'v' || parent === 't') && (cell.value += text),
    close: (name) =>
      name === 'c' && cell.value && grid.set(place.row, place.column, show(cell.value, cell.type, cell.style)),
  });
}

/** The sheets that are not hidden, with their cells as Excel shows them. */
export async function readXlsx(bytes: Uint8Array, upload: Upload): Promise<Sheet[]> {
  const parts = await Package.open(bytes, upload.bytes.partFor('workbook'));
  const main = pathOf(await relationsOf(parts, ''), 'officeDocument') ?? 'xl/workbook.xml';
  const relations = await relationsOf(parts, main);
  const listIn = async (type: string, read: (xml: Uint8Array) => string[]): Promise<string[]> => {
    const path = pathOf(relations, type);
    return path && parts.has(path) ? read(await parts.read(path)) : [];
  };
  const [strings, formats] = [await listIn('sharedStrings', stringsOf), await listIn('styles', formatsOf)];

  const shown = new Map<string, string>();
  let dayZero = Date.UTC(1899, 11, 30);
  walkXml(await parts.read(main), {
    open(tag, { name = '', id = '', state = 'visible', date1904 }) {
      if (date1904 === '1' || date1904 === 'true') dayZero = Date.UTC(1904, 0, 1);
      if (tag === 'sheet' && state === 'visible') shown.set(relations.get(id)?.path ?? '', name);
      return undefined;
    },
  });
  const show = (value: string, type: string, style: number): string => {
    if (type === 's') return strings[Number(value)] ?? '';
    if (type === 'b') return String(value === '1');
    return type === 'n' ? textOfNumber(Number(value), formats[style] ?? '', dayZero) : unescape(value);
  };

  const sheets: Sheet[] = [];
  for (const [path, name] of shown) {
    const grid = new Grid(upload);
    readSheet(await parts.read(path), grid, show);
    sheets.push({ name, rows: grid.finish() });
  }
  return sheets;
}
