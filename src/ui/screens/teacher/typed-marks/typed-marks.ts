import { asEdited } from '../../../../classroom/edited-answer';
import { lettersOf } from '../../../../classroom/files/repeats';
import { fromOwnExport } from '../../../../classroom/files/tables/cells';
import type { Table } from '../../../../classroom/files/tables/table';
import { numberIn } from '../../../../classroom/marks';
import type { ClassAnswer } from '../../../../classroom/records';
import { markOf, pointsFor, totalFor, withBand, type Criterion } from '../../../../classroom/rubric';
import { namesOf } from '../../../../classroom/roster';
import type { Work } from '../../../../classroom/work';
import { normalise } from '../../../../engine/text/tokens';
import { t } from '../../../shared/language/t';
import { classSet } from '../../../shared/messages/class-set';
import { rubric as rubricWords } from '../../../shared/messages/rubric';
import { nameOf } from '../desk/desk';
import { criterionHeadings, criterionName } from '../rubric/names';

const { table: headings, exported } = classSet;

const CRITERION_HEADING = /\(0-\d+\)$/;
/** What a spreadsheet makes of 7/10, unless the cell is text. */
const DATE = /^\d{1,4}([/.-])\d{1,2}\1\d{1,4}\b|^\d{1,2}(-|\. )\p{L}{3,5}\.?(-\d+)?$|^\p{L}{3}-\d{1,2}$/u;

/** Without what a spreadsheet or a keyboard may change by itself. */
const plain = (text: string): string => lettersOf(normalise(text)).replace(/[“”]/g, '"');
const keyOf = (text: string): string => plain(text).toLowerCase();

/** The export ends a text with this if it is too long for a cell. */
const CUT = plain('…');

/** A row of a class set's export. */
export interface ExportRow {
  file: string;
  /** As a spreadsheet numbers it. */
  row: number;
  name: string;
  /** By their headings' keys. */
  cells: Map<string, { heading: string; value: string }>;
}

const cellOf = ({ cells }: ExportRow, heading: string): string => cells.get(keyOf(heading))?.value ?? '';

/** The rows of any of our exports among the tables. The teacher may have sorted them, or moved or deleted columns. */
export function exportRowsIn(tables: Pick<Table, 'file' | 'rows'>[]): ExportRow[] {
  const needed = [headings.name, headings.mark].map((heading) => keyOf(t(heading)));
  return tables.flatMap(({ file, rows }) => {
    const first = rows.findIndex((row) => needed.every((key) => row.some((cell) => keyOf(cell) === key)));
    const head = rows[first];
    if (!head) return [];
    return rows.flatMap((typed, at) => {
      const cells: ExportRow['cells'] = new Map(
        head.map((heading, column) => [keyOf(heading), { heading, value: fromOwnExport(typed[column]?.trim() ?? '') }]),
      );
      const name = cells.get(keyOf(t(headings.name)))?.value ?? '';
      return at > first && name && keyOf(name) !== needed[0] ? { file, row: at + 1, name, cells } : [];
    });
  });
}

interface Match {
  work: Work;
  /** The draft that was exported, which a later one may have followed. */
  answer: ClassAnswer;
  isByText: boolean;
}

/** By the answer's words, which outlast a renaming, and by the name where those are missing or shared. */
function matcher(works: Work[]): (row: ExportRow) => Match | undefined {
  const known = works.map((work) => ({
    work,
    names: [nameOf(work.learner), ...namesOf(work.learner)].map(keyOf),
    drafts: work.drafts.map((answer) => ({ answer, texts: [asEdited(answer).text, answer.text].map(plain) })),
  }));
  const only = <T>(found: T[]): T | undefined => (found.length === 1 ? found[0] : undefined);
  return (row) => {
    const [text, name] = [plain(cellOf(row, t(exported.text))), keyOf(row.name)];
    if (!text) {
      const work = only(known.filter(({ names }) => names.includes(name)))?.work;
      return work && { work, answer: work.answer, isByText: false };
    }
    const isText = (other: string): boolean =>
      other === text || (text.endsWith(CUT) && other.startsWith(text.slice(0, -CUT.length)));
    const found = known.flatMap(({ work, names, drafts }) => {
      const answer = drafts.findLast(({ texts }) => texts.some(isText))?.answer;
      return answer ? { work, answer, isByText: true, isNamed: names.includes(name) } : [];
    });
    // One learner's name beside another's words means that the columns were sorted apart.
    const isKnownName = known.some(({ names }) => names.includes(name));
    return only(found.filter(({ isNamed }) => isNamed || !isKnownName));
  };
}

/** How well the rows fit a set, from 0. With no answers in the file, their word counts tell a class's sets apart. */
export function likeness(rows: ExportRow[], works: Work[]): number {
  const [match, hasTexts] = [matcher(works), rows.some((row) => cellOf(row, t(exported.text)))];
  const scores = rows.map((row) => {
    const found = match(row);
    if (!found || (hasTexts && !found.isByText)) return 0;
    return 1 + Number(cellOf(row, t(headings.words)) === String(asEdited(found.answer).result?.wordCount));
  });
  return scores.reduce((sum, score) => sum + score, 0);
}

export interface Change {
  /** Its column. */
  what: string;
  was: string;
  now: string;
  made(answer: ClassAnswer): ClassAnswer;
}

export interface Unread extends Pick<ExportRow, 'row' | 'name'> {
  cause: 'no-answer' | 'date' | 'not-a-band' | 'no-criterion' | 'twice';
  heading: string;
  value: string;
}

export interface TypedMarks {
  changed: (Pick<Match, 'work' | 'answer'> & { changes: Change[] })[];
  unread: Unread[];
}

function bandIn(value: string, { top }: Criterion): number | undefined {
  const { value: points = -1, unit } = numberIn(value) ?? {};
  return Number.isInteger(points) && points >= 0 && points <= top && (!unit || unit === `/${top}`) ? points : undefined;
}

function changesIn(row: ExportRow, { work: { rubric }, answer }: Match, refuse: Refuse): Change[] {
  const changes: Change[] = [];
  const criteria = rubric ? criterionHeadings(rubric) : [];
  for (const [key, { heading, value }] of row.cells) {
    if (!value || !CRITERION_HEADING.test(key)) continue;
    const criterion = criteria.find((each) => keyOf(each.heading) === key)?.criterion;
    const points = criterion && bandIn(value, criterion);
    if (!rubric || !criterion) refuse('no-criterion', heading);
    else if (points === undefined) refuse('not-a-band', heading);
    else if (points !== pointsFor(answer, criterion)) {
      const [what, was] = [criterionName(rubric, criterion), String(pointsFor(answer, criterion) ?? '')];
      changes.push({ what, was, now: String(points), made: (now) => withBand(now, criterion.id, points) });
    }
  }
  const [mark, comment] = [cellOf(row, t(headings.mark)), cellOf(row, t(headings.comment))];
  const banded = changes.reduce((now, { made }) => made(now), answer);
  // The export wrote the rubric's total as the mark. Taken as typed, it would stop following the bands.
  const totals = answer.mark.trim() ? [] : [totalFor(answer, rubric), totalFor(banded, rubric)];
  const isKnown = [answer.mark, cellOf(row, t(rubricWords.totalHeading)), ...totals].some((old) =>
    isSameMark(old, mark),
  );
  if (mark && !isKnown) {
    if (DATE.test(mark)) refuse('date', t(headings.mark));
    else
      changes.push({
        what: t(headings.mark),
        was: markOf(answer, rubric),
        now: mark,
        made: (now) => ({ ...now, mark }),
      });
  }
  if (comment && plain(comment) !== plain(answer.comment)) {
    changes.push({
      what: t(headings.comment),
      was: answer.comment,
      now: comment,
      made: (now) => ({ ...now, comment }),
    });
  }
  return changes;
}

/** A spreadsheet may save 7.5 as 7,50. */
function isSameMark(a: string, b: string): boolean {
  const [first, second] = [numberIn(a), numberIn(b)];
  return first && second ? first.value === second.value && first.unit === second.unit : plain(a) === plain(b);
}

type Refuse = (cause: Unread['cause'], heading: string) => void;

/** What the rows say that the set does not. An empty cell erases nothing. */
export function typedMarksOf(rows: ExportRow[], works: Work[]): TypedMarks {
  const match = matcher(works);
  const marks: TypedMarks = { changed: [], unread: [] };
  const typedKeys = [headings.mark, headings.comment].map((heading) => keyOf(t(heading)));
  for (const row of rows) {
    const refuse: Refuse = (cause, heading) =>
      marks.unread.push({ row: row.row, name: row.name, cause, heading, value: cellOf(row, heading) });
    const found = match(row);
    if (!found) {
      const typed = [...row.cells].find(
        ([key, { value }]) => value && (typedKeys.includes(key) || CRITERION_HEADING.test(key)),
      );
      if (typed || cellOf(row, t(exported.text))) refuse('no-answer', typed?.[1].heading ?? '');
      continue;
    }
    const changes = changesIn(row, found, refuse);
    if (changes.length === 0) continue;
    if (marks.changed.some(({ answer }) => answer === found.answer)) refuse('twice', '');
    else marks.changed.push({ work: found.work, answer: found.answer, changes });
  }
  return marks;
}
