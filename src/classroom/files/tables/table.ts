import { LIMITS } from '../../input/limits';
import { Refusal, type Ambiguity } from '../../input/problems';
import { isFilled, isMost } from '../../input/text';
import { findAnswerColumns, questionBefore } from './answer-columns';
import { describeColumns, fullest, headed, type Column } from './column';
import { findHeadingRow, meaningOf } from '../headings/headings';
import type { Role } from '../headings/meaning';
import { findMarkColumn } from './mark-column';
import { findNameColumns } from './name-columns';
import { originOf, type Origin } from './origin';
import { timesOf } from './times';

export type Columns = Partial<
  Record<Role | 'time' | 'email' | 'username' | 'idNumber' | 'canvasUser' | 'attempt', number>
>;

/** Our reading of a sheet, which the teacher may change. Columns count from 0. */
export interface Reading {
  /** An index into the rows, or -1 for none. */
  headingRow: number;
  origin: Origin;
  columns: Columns;
  /** Further columns of answers, beside `columns.text`. */
  moreTexts: number[];
  /** Every column that holds sentences. */
  proseColumns: number[];
  /** For a column of answers, the column of its own question. */
  questions: Partial<Record<number, number>>;
  ambiguities: Ambiguity[];
}

export interface Table extends Reading {
  file: string;
  rows: string[][];
  /** False for a workbook's sheets that do not look like answers. */
  isUsed: boolean;
}

/** Of a start and an end, the end. A deadline is the same in every row, and grading comes later in the row. */
function findTimeColumn(all: Column[], text: Column | undefined, origin: Origin): Column | undefined {
  const [first, second] = all.filter(
    ({ holds, heading, variety, index }) =>
      holds === 'times' &&
      !/grade|due|cut-off|deadline|allow/i.test(heading) &&
      !(
        origin === 'moodle-worksheet' &&
        (variety <= 0.5 || (index > (text?.index ?? Infinity) && !/submission/i.test(heading)))
      ),
  );
  if (!first || second?.index !== first.index + 1) return first;
  const lastOf = ({ cells }: Column): number => Math.max(...timesOf(cells).map((time) => time ?? 0));
  return lastOf(second) > 0 && lastOf(first) > lastOf(second) && first.filled.size === second.filled.size
    ? first
    : second;
}

export function readingOf(rows: string[][], headingRow: number): Reading {
  const all = describeColumns(rows, headingRow);
  const { texts, ambiguities } = findAnswerColumns(all);
  const [text] = texts;
  const origin = originOf(all, text);
  const rest = all.filter((column) => !texts.includes(column));
  const names = findNameColumns(rest, origin === 'moodle-quiz');
  const marks = text ? findMarkColumn(all, text, origin) : { ambiguities: [] };
  const only = (meaning: Column['meaning']): Column | undefined => fullest(headed(rest, meaning));

  const questions = texts.flatMap((column) => {
    const question = questionBefore(column, all);
    return question && rest.includes(question) && /\d$/.test(question.heading) ? [[column.index, question.index]] : [];
  });
  // Where "Question 1" holds an answer, so does "Question 2". "Topic A" or "2" only names a prompt.
  const prompts = headed(rest, 'prompt').filter(({ cells }) =>
    isMost(cells, (cell) => /\p{L}{3}/u.test(cell) && !/^\p{L}+ \w$/u.test(cell) && !meaningOf(cell)),
  );
  const own = text && questionBefore(text, all);
  const prompt =
    origin === 'scorm' || text?.meaning === 'prompt' ? undefined : own && questions.length > 0 ? own : fullest(prompts);
  const email = fullest(rest.filter(({ holds }) => holds === 'emails'));
  const id =
    only('id') ?? (origin === 'moodle-worksheet' && !all[0]?.meaning ? all[0] : undefined) ?? only('id-number');
  const found: { [role in keyof Columns]: Column | undefined } = {
    name: names.name,
    surname: names.surname,
    text,
    mark: marks.mark,
    // In a form, the comments are the learners'.
    comment: origin === 'form' ? undefined : only('comment'),
    prompt,
    genre: only('genre'),
    author: only('author'),
    id,
    time: findTimeColumn(all, text, origin),
    email,
    username: only('username') === email ? undefined : only('username'),
    idNumber: only('id-number'),
    canvasUser: all.some(({ heading }) => /^SIS /.test(heading)) ? only('id') : undefined,
    attempt: only('attempt'),
  };
  return {
    headingRow,
    origin,
    columns: Object.fromEntries(Object.entries(found).map(([role, column]) => [role, column?.index])),
    moreTexts: texts.slice(1).map(({ index }) => index),
    proseColumns: all.filter(({ holds }) => holds === 'prose').map(({ index }) => index),
    questions: Object.fromEntries(questions),
    ambiguities: [...names.ambiguities, ...ambiguities, ...marks.ambiguities],
  };
}

export function tableOf(file: string, rows: string[][]): Table {
  const headingRow = findHeadingRow(rows);
  if (rows.slice(headingRow + 1).filter((row) => row.some(isFilled)).length > LIMITS.rows) {
    throw new Refusal('too-many-rows');
  }
  return { file, rows, isUsed: true, ...readingOf(rows, headingRow) };
}
