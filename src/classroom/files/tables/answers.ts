import { isAnswerPart, joinAnswer, UNUSED_PART } from '../../../lms/scorm/parts';
import type { Answer, Found, LeftOut, PlatformIds } from '../../answer';
import { Refusal, type Cause } from '../../input/problems';
import { isFilled, isMost } from '../../input/text';
import { cellAt, fromEscaped, fromFlattened, fromHtml, fromOwnExport, fromWorksheet, isWhollyHtml } from './cells';
import { isQuizMark } from './mark-column';
import { PARTICIPANT } from './origin';
import type { Columns, Table } from './table';
import { timesOf } from './times';

interface Row {
  /** As a spreadsheet numbers it. */
  row: number;
  cells: string[];
  handedInAt?: number;
}

export interface FoundInTable extends Found {
  leftOut: LeftOut[];
  /** Learners whose answer is in a file that the table only mentions. */
  inFiles: Answer[];
}

const LONGEST_PART_NAME = 60;
/** The last row of a sheet, or of Moodle's report, may sum up the others. */
const SUMMARY =
  /^((grand |class |overall |group )?(totals?|average|mean)|sum|moyenne( globale)?|promedio|média|gesamt):?$/i;
/** What a learner puts under the topic that they did not choose: "N/A", "x", "not chosen". */
const FILLER = /^\S{1,12}( \S{1,12})?$/;

const SUBMITTED = /^submitted for grading/i;

const isNobody = (name = ''): boolean => name === '' || SUMMARY.test(name);

/** One of the two columns may hold the whole name already. */
function wholeName(first: string, last: string): string {
  const whole = last.startsWith(`${first} `) ? last : first.endsWith(` ${last}`) ? first : `${first} ${last}`;
  return whole.normalize('NFC').trim().replace(/\s+/g, ' ');
}

function withoutEmpty<T extends object>(fields: T): Partial<T> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value)) as Partial<T>;
}

/** All that a row says but its text. */
function factsOf({ file, columns, origin }: Table, { row, cells, handedInAt }: Row): Omit<Answer, 'text'> {
  const typed = (role: keyof Columns): string => cellAt(cells, columns[role]);
  const cell = (role: keyof Columns): string => (origin === 'redraft' ? fromOwnExport(typed(role)) : typed(role));
  const isWorksheet = origin === 'moodle-worksheet';
  const ids: PlatformIds = withoutEmpty({
    moodleParticipant: isWorksheet && columns.id !== columns.idNumber ? PARTICIPANT.exec(cell('id'))?.[1] : undefined,
    canvasUser: cell('canvasUser'),
    email: cell('email'),
    username: cell('username'),
    idNumber: cell('idNumber'),
  });
  const isUngraded =
    origin === 'moodle-quiz'
      ? !isQuizMark(cell('mark'))
      : origin === 'form' && /^(0|--)[.,0]*( \/|$)/.test(cell('mark'));
  const facts = withoutEmpty({
    id: cell('id'),
    platformIds: Object.keys(ids).length > 0 ? ids : undefined,
    handedInAt,
    prompt: cell('prompt'),
    genre: cell('genre'),
    author: cell('author'),
    mark: isUngraded ? '' : cell('mark'),
    comment: isWorksheet ? fromWorksheet(cell('comment')) : cell('comment'),
  });
  return { file, row, name: wholeName(cell('name'), cell('surname')), ...facts };
}

/** Turns a cell back into what the learner wrote. Markup among plain answers is what the learner typed. */
function textReaderOf({ origin }: Table, rows: Row[], column: number): (cell: string) => string {
  const filled = rows.map(({ cells }) => cellAt(cells, column)).filter(isFilled);
  if (origin === 'moodle-worksheet') return fromWorksheet;
  if (isMost(filled, isWhollyHtml)) return fromHtml;
  if (origin === 'moodle-quiz') return fromFlattened;
  return origin === 'redraft' ? fromOwnExport : (cell) => cell;
}

/** A worksheet dates only what was handed in, and a quiz's cell may hold nothing but the attachments' names. */
function isInFile({ origin }: Table, { cells, handedInAt }: Row, column: number): boolean {
  if (origin === 'moodle-quiz') return cellAt(cells, column) !== '';
  return origin === 'moodle-worksheet' && (handedInAt !== undefined || cells.some((cell) => SUBMITTED.test(cell)));
}

function readRows(table: Table, rows: Row[], main: number, found: FoundInTable): void {
  const texts = [...new Set([main, ...table.moreTexts])].sort((a, b) => a - b);
  const readers = new Map(texts.map((column) => [column, textReaderOf(table, rows, column)]));
  const filledIn = ({ cells }: Row): number[] => {
    const written = texts.filter((column) => cellAt(cells, column) && !FILLER.test(cellAt(cells, column)));
    return written.length > 0 ? written : texts.filter((column) => cellAt(cells, column)).slice(0, 1);
  };
  const hasParts = rows.some((row) => filledIn(row).length > 1);
  for (const row of rows) {
    const { mark, comment, ...facts } = factsOf(table, row);
    const filled = filledIn(row);
    if (filled.length === 0 && isNobody(facts.name || facts.id)) continue;
    for (const column of filled.length > 0 ? filled : [main]) {
      const heading = cellAt(table.rows[table.headingRow] ?? [], column) || String(column + 1);
      const question = column === main ? undefined : table.questions[column];
      const own = {
        part: hasParts && filled.length > 0 ? [...heading].slice(0, LONGEST_PART_NAME).join('') : undefined,
        prompt: cellAt(row.cells, question),
        // One mark cannot be told to be each answer's.
        ...((column === main || filled.length < 2) && { mark, comment }),
      };
      try {
        const text = readers.get(column)?.(cellAt(row.cells, column)) ?? '';
        const list = !text && isInFile(table, row, column) ? found.inFiles : found.answers;
        list.push({ ...facts, ...withoutEmpty(own), text });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        found.problems.push({ file: table.file, row: row.row, cause: error.reason });
      }
    }
  }
}

/** Moodle writes a dash for the attempt's number, its times and its score. */
const isUnattempted = ({ cells }: Row): boolean => cells.filter((cell) => cell.trim() === '-').length >= 3;

/** Moodle's SCORM report has a row for each attempt, and others have one for each part. */
function readAttempts(table: Table, rows: Row[], main: number, found: FoundInTable): void {
  const attempts: { facts: Omit<Answer, 'text'>; parts: string[]; whole: string; hasStart: boolean }[] = [];
  const latest = new Map<string, (typeof attempts)[number]>();
  let learner = '';
  for (const row of rows) {
    const facts = factsOf(table, row);
    const { name, id, platformIds } = facts;
    const parts = row.cells.filter(isAnswerPart).map(fromEscaped);
    if (parts.length === 0 && isUnattempted(row)) {
      found.leftOut.push({ ...facts, text: '', why: 'no-attempt' });
      continue;
    }
    // A report may name the learner only in the first of their rows.
    if (name || platformIds || id)
      learner = JSON.stringify([name || id, platformIds, cellAt(row.cells, table.columns.attempt)]);
    const hasStart = parts.some((part) => part.trimStart().startsWith('[1/'));
    let attempt = latest.get(learner);
    if (!attempt || (hasStart && attempt.hasStart)) {
      attempts.push(
        (attempt = {
          facts,
          parts: [],
          whole: fromEscaped(cellAt(row.cells, main)).replace(UNUSED_PART, ''),
          hasStart,
        }),
      );
      latest.set(learner, attempt);
    }
    attempt.parts.push(...parts);
    attempt.hasStart ||= hasStart;
  }
  const writerOf = ({ name, id, platformIds }: Omit<Answer, 'text'>): string =>
    JSON.stringify([name || id, platformIds]);
  const writers = new Set(attempts.flatMap(({ facts, parts }) => (parts.length > 0 ? writerOf(facts) : [])));
  for (const { facts, parts, whole } of attempts) {
    // Opening the activity again starts an attempt, which is not a second answer.
    if (parts.length === 0 && !whole && writers.has(writerOf(facts))) continue;
    const { text, missing } = joinAnswer(parts) ?? { text: whole, missing: [] };
    if (missing.length > 0) found.problems.push({ file: table.file, row: facts.row, cause: 'missing-parts' });
    else found.answers.push({ ...facts, text });
  }
}

/** Why a table has no answers, if its columns say so. */
function whyNoAnswers({ columns, origin, rows, headingRow }: Table): Cause | undefined {
  const isWritten = (cells: string[]): boolean => cells.some(isAnswerPart) || cellAt(cells, columns.text) !== '';
  if (origin === 'scorm' && !rows.slice(headingRow + 1).some(isWritten)) return 'no-scorm-answers';
  if (columns.text !== undefined || origin === 'moodle-worksheet') return undefined;
  return rows.slice(headingRow + 1).some((cells) => cells.some(isFilled)) ? 'no-text-column' : 'no-answers';
}

export function answersOfTable(table: Table): FoundInTable {
  const { file, headingRow, columns, origin } = table;
  const found: FoundInTable = { answers: [], problems: [], leftOut: [], inFiles: [] };
  const cause = whyNoAnswers(table);
  if (cause) return { ...found, problems: [{ file, cause }] };
  const headings = table.rows[headingRow] ?? [];
  const rows: Row[] = [];
  table.rows.forEach((cells, index) => {
    if (index <= headingRow || !cells.some(isFilled)) return;
    if (cells.every((_, column) => cellAt(cells, column) === cellAt(headings, column))) return;
    const hasExtra = headingRow >= 0 && cells.slice(headings.length).some(isFilled);
    if (hasExtra) found.problems.push({ file, row: index + 1, cause: 'extra-cells' });
    else rows.push({ row: index + 1, cells });
  });
  const times = timesOf(rows.map(({ cells }) => cellAt(cells, columns.time)));
  const timed = rows.map((row, index) => ({ ...row, handedInAt: times[index] }));
  // The worksheet of an assignment that takes only files has no column of text.
  (origin === 'scorm' ? readAttempts : readRows)(table, timed, columns.text ?? -1, found);
  if (found.answers.length + found.problems.length + found.inFiles.length === 0)
    found.problems.push({ file, cause: 'no-answers' });
  return found;
}
