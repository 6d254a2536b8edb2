import { isAnswerPart } from '../../../lms/scorm/parts';
import { isFilled, isMost } from '../../input/text';
import { cellAt } from './cells';
import { meaningOf } from '../headings/headings';
import type { Meaning } from '../headings/meaning';
import { isTime } from './times';

/** A column, by its heading and by what it holds. */
export interface Column {
  index: number;
  heading: string;
  meaning: Meaning | undefined;
  /** Its first filled cells. */
  cells: string[];
  /** Which rows of the body it fills. */
  filled: Set<number>;
  /** The share of its cells that differ: 1 for names and essays, and near 0 for a prompt or a class. */
  variety: number;
  /** Of its middle cell. */
  words: number;
  holds: 'parts' | 'times' | 'emails' | 'names' | 'prose' | undefined;
  isEnglish: boolean;
}

const SAMPLE_CELLS = 100;
const SAMPLE_CHARACTERS = 2000;
const NAME = /^[\p{L}\p{M}][\p{L}\p{M}\s,.'’・-]{0,60}$/u;
const EMAIL = /^[^\s@]{1,64}@[^\s@]{3,100}$/;
const ENGLISH = /\b(the|and|is|are|my|it|of|you|that|have|with|this|very|like|they|for|because)\b/gi;

const wordCountOf = (cell: string): number => cell.split(/\s+(?=\p{L})/u).length;
/** "Maria de los Ángeles García López" has as many words as a sentence, but capitals. */
const isName = (cell: string): boolean =>
  NAME.test(cell) && (wordCountOf(cell) <= 4 || (cell.match(/(^|\s)\p{Ll}\S{3}/gu) ?? []).length === 0);

function kindOf(cells: string[]): Column['holds'] {
  if (isMost(cells, isAnswerPart)) return 'parts';
  if (isMost(cells, isTime)) return 'times';
  if (isMost(cells, (cell) => EMAIL.test(cell))) return 'emails';
  if (cells.some((cell) => wordCountOf(cell) > 4 && !isName(cell))) return 'prose';
  return isMost(cells, isName) ? 'names' : undefined;
}

export function widthOf(rows: string[][]): number {
  return rows.reduce((widest, row) => Math.max(widest, row.findLastIndex(isFilled) + 1), 0);
}

export function describeColumns(rows: string[][], headingRow: number): Column[] {
  const body = rows.slice(headingRow + 1).filter((row) => row.length > 0);
  return Array.from({ length: widthOf(rows) }, (_, index) => {
    const heading = rows[headingRow]?.[index]?.trim() ?? '';
    const filled = new Set<number>();
    const cells: string[] = [];
    body.forEach((row, at) => {
      const cell = cellAt(row, index);
      if (cell && filled.add(at) && cells.length < SAMPLE_CELLS) cells.push(cell.slice(0, SAMPLE_CHARACTERS));
    });
    const counts = cells.map(wordCountOf).sort((a, b) => a - b);
    const english = cells.join(' ').match(ENGLISH)?.length ?? 0;
    return {
      index,
      heading,
      meaning: meaningOf(heading),
      cells,
      filled,
      variety: new Set(cells).size / Math.max(1, cells.length),
      words: counts[counts.length >> 1] ?? 0,
      holds: kindOf(cells),
      isEnglish: english * 20 > counts.reduce((sum, count) => sum + count, 0),
    };
  });
}

export const headed = (all: Column[], meaning: Meaning | undefined): Column[] =>
  all.filter((column) => column.meaning === meaning);

export function fullest(columns: Column[]): Column | undefined {
  return columns.filter(({ filled }) => filled.size > 0).sort((a, b) => b.filled.size - a.filled.size)[0];
}
