import type { Upload } from '../../input/allowance';
import { LIMITS } from '../../input/limits';
import { Refusal } from '../../input/problems';
import { HEADING_SEARCH_ROWS } from '../headings/headings';
import { isFilled } from '../../input/text';

export interface Sheet {
  name: string;
  rows: string[][];
}

/** Gathers the filled cells of a workbook's sheet. Rows and columns count from 0. */
export class Grid {
  readonly rows: string[][] = [];

  constructor(private readonly upload: Upload) {}

  set(row: number, column: number, text: string): void {
    if (!isFilled(text)) return;
    if (column >= LIMITS.columns) throw new Refusal('too-many-columns');
    if (row >= LIMITS.rows + HEADING_SEARCH_ROWS) throw new Refusal('too-many-rows');
    // One stored string may be shown in any number of cells.
    this.upload.bytes.spend(text.length);
    this.upload.cells.spend(Math.max(0, row + 1 - this.rows.length));
    while (this.rows.length <= row) this.rows.push([]);
    const cells = this.rows[row] ?? [];
    this.upload.cells.spend(Math.max(1, column + 1 - cells.length));
    while (cells.length < column) cells.push('');
    cells[column] = text.replace(/\r\n?/g, '\n').replaceAll('\0', '');
  }

  /** A cell that is merged downward belongs to each of its rows that holds something else. */
  mergeDown(row: number, column: number, lastRow: number): void {
    const text = this.rows[row]?.[column] ?? '';
    const last = Math.min(lastRow, this.rows.length - 1);
    this.upload.cells.spend(Math.max(0, last - row));
    for (let below = row + 1; below <= last; below++) if (this.rows[below]?.length) this.set(below, column, text);
  }

  /** Every row that holds anything is as wide as the widest, as on the screen. */
  finish(): string[][] {
    const width = this.rows.reduce((widest, { length }) => Math.max(widest, length), 0);
    for (const cells of this.rows.filter(({ length }) => length > 0)) {
      this.upload.cells.spend(width - cells.length);
      while (cells.length < width) cells.push('');
    }
    return this.rows;
  }
}
