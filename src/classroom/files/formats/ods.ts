import type { Upload } from '../../input/allowance';
import { isFilled } from '../../input/text';
import { walkXml, type Attributes } from './markup';
import { ASIDES, openDocument } from './open-document';
import { Grid, type Sheet } from './sheet';

const CELL = /^(covered-)?table-cell$/;
const MOST_SPACES = 100;

const countOf = (value: string | undefined): number => Math.max(1, Math.floor(Number(value)) || 1);

/** The sheets that are not hidden. An OpenDocument cell holds its text as it is shown. */
export async function readOds(bytes: Uint8Array, upload: Upload): Promise<Sheet[]> {
  const parts = await openDocument(bytes, upload.bytes.partFor('workbook'));
  const sheets: Sheet[] = [];
  const hiddenStyles = new Set<string | undefined>();
  let [style, sheetName] = ['', ''];
  let grid = new Grid(upload);
  let merges: Parameters<Grid['mergeDown']>[] = [];
  let [row, rowCount, column] = [0, 1, 0];
  let cell: Attributes = {};
  let lines: string[] = [];
  const add = (text: string): void => void lines.push((lines.pop() ?? '') + text);

  function closeCell(): void {
    const columnCount = countOf(cell['number-columns-repeated']);
    const text = cell['date-value']?.replace('T', ' ') ?? lines.join('\n');
    if (isFilled(text)) {
      for (let at = 0; at < rowCount * columnCount; at++) {
        grid.set(row + Math.floor(at / columnCount), column + (at % columnCount), text);
      }
      merges.push([row, column, row + countOf(cell['number-rows-spanned']) - 1]);
    }
    column += columnCount;
  }

  walkXml(await parts.read('content.xml'), {
    open(name, attributes) {
      if (ASIDES.test(name) || name === 'frame' || name === 'shapes') return 'skip';
      if (name === 'style') style = attributes.name ?? '';
      else if (name === 'table-properties' && attributes.display === 'false') hiddenStyles.add(style);
      else if (name === 'table') {
        if (hiddenStyles.has(attributes['style-name'])) return 'skip';
        [sheetName, grid, merges, row] = [attributes.name ?? '', new Grid(upload), [], 0];
      } else if (name === 'table-row') [rowCount, column] = [countOf(attributes['number-rows-repeated']), 0];
      else if (CELL.test(name)) [cell, lines] = [attributes, []];
      else if (name === 'p' || name === 'line-break') lines.push('');
      else if (name === 'tab') add('\t');
      else if (name === 's') add(' '.repeat(Math.min(MOST_SPACES, countOf(attributes.c))));
    },
    text: (text, parent) => /^(p|span|a)$/.test(parent) && add(text),
    close(name) {
      if (CELL.test(name)) closeCell();
      if (name === 'table-row') row += rowCount;
      if (name !== 'table') return;
      for (const merge of merges) grid.mergeDown(...merge);
      sheets.push({ name: sheetName, rows: grid.finish() });
    },
  });
  return sheets;
}
