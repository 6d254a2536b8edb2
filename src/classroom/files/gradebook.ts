import Papa from 'papaparse';
import { isStandIn } from './documents/platforms';
import { PARTICIPANT } from './tables/origin';
import { valueOf, type Conversion, type Grade, type Reason } from '../grades';
import { numberIn } from '../marks';
import { nameKey } from '../name-match';

const MOST_ROWS = 5000;
const MOST_COLUMNS = 1000;
/** Both platforms say who a row is about in its first few columns. */
const WHO_COLUMNS = 7;

interface Going {
  grade: Grade;
  value: string;
  hasComment: boolean;
}

/** What becomes of one learner. */
export type Line = Going | { grade: Grade; reason: Reason };

export interface GradebookFile {
  /** One for each learner. The rows are made from these, so the two cannot differ. */
  lines: Line[];
  rows: string[][];
}

/** Moodle shows feedback as HTML. */
function html(comment: string): string {
  const text = comment.trim().replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return text && `<p>${text.replace(/\r?\n/g, '<br>')}</p>`;
}

interface Placing<Place> {
  /** What the platform will know a learner by. */
  placeOf(grade: Grade): Place | undefined;
  unplaced: Reason;
  takesComments: boolean;
}

function linesOf<Place>(
  grades: Grade[],
  conversion: Conversion,
  { placeOf, unplaced, takesComments }: Placing<Place>,
): { lines: Line[]; going: (Going & { place: Place })[] } {
  const places = grades.map((grade) => (grade.reason ? undefined : placeOf(grade)));
  const lines = grades.map((grade, at): Exclude<Line, Going> | (Going & { place: Place }) => {
    const place = places[at];
    if (grade.reason || !place) return { grade, reason: grade.reason ?? unplaced };
    if (places.indexOf(place) !== places.lastIndexOf(place)) return { grade, reason: 'shared-row' };
    const outcome = valueOf(grade.mark, conversion);
    if ('reason' in outcome) return { grade, reason: outcome.reason };
    return { grade, place, value: outcome.value, hasComment: takesComments && grade.comment.trim() !== '' };
  });
  return { lines, going: lines.filter((line) => 'value' in line) };
}

/** Grades → Import. Canvas knows a learner by any identifier or by their exact name, and asks about the rest. */
function canvas(grades: Grade[], conversion: Conversion, title: string): GradebookFile {
  const idsOf = ({ platformIds: ids }: Grade): string[] => [
    ids.canvasUser ?? '',
    ids.idNumber ?? '',
    ids.username ?? ids.email ?? '',
  ];
  const { lines, going } = linesOf(grades, conversion, {
    placeOf: (grade) => idsOf(grade).find(Boolean) ?? grade.names.slice(0, 1).find((name) => !isStandIn(name)),
    unplaced: 'no-identifier',
    takesComments: false,
  });
  const rows = going.map(({ grade, value }) => [grade.names[0] ?? '', ...idsOf(grade), '', value]);
  return { lines, rows: [['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', title], ...rows] };
}

/** An empty comment clears the one that Moodle has, so the column is there only if it is needed. */
function withComments(heading: string, going: Going[], rows: string[][]): string[][] {
  const column = [heading, ...going.map(({ grade }) => html(grade.comment))];
  return going.some(({ hasComment }) => hasComment) ? rows.map((row, at) => [...row, column[at] ?? '']) : rows;
}

/** An assignment's Upload grading worksheet, which needs the column of times even if it is empty. */
function moodleWorksheet(grades: Grade[], conversion: Conversion): GradebookFile {
  const { lines, going } = linesOf(grades, conversion, {
    placeOf: ({ platformIds }) => platformIds.moodleParticipant,
    unplaced: 'no-identifier',
    takesComments: true,
  });
  const rows = going.map(({ grade, place, value }) => [`Participant ${place}`, grade.names[0] ?? '', value, '']);
  const head = ['Identifier', 'Full name', 'Grade', 'Last modified (grade)'];
  return { lines, rows: withComments('Feedback comments', going, [head, ...rows]) };
}

/** Grades → Import, which matches on one column and refuses the whole file for a row that lacks it. */
function moodleGradebook(grades: Grade[], conversion: Conversion, title: string): GradebookFile {
  const headings = { email: 'Email address', idNumber: 'ID number', username: 'Username' };
  const known = (kind: keyof typeof headings): number =>
    grades.filter(({ platformIds, reason }) => !reason && platformIds[kind]).length;
  const kind = (['idNumber', 'username'] as const).reduce<keyof typeof headings>(
    (best, other) => (known(other) > known(best) ? other : best),
    'email',
  );
  const { lines, going } = linesOf(grades, conversion, {
    placeOf: ({ platformIds }) => platformIds[kind],
    unplaced: 'no-identifier',
    takesComments: true,
  });
  const rows = going.map(({ grade, place, value }) => [place, grade.names[0] ?? '', value]);
  return { lines, rows: withComments(`${title} (Feedback)`, going, [[headings[kind], 'Full name', title], ...rows]) };
}

export const GRADEBOOKS = { moodleWorksheet, moodleGradebook, canvas };

/** By the identifiers that came with the answers. */
export function likeliestGradebook(grades: Grade[]): keyof typeof GRADEBOOKS | undefined {
  const ids = grades.flatMap(({ platformIds, reason }) => (reason ? [] : platformIds));
  if (ids.some(({ moodleParticipant }) => moodleParticipant)) return 'moodleWorksheet';
  if (ids.some(({ canvasUser }) => canvasUser)) return 'canvas';
  return ids.some(({ email, idNumber, username }) => email ?? idNumber ?? username) ? 'moodleGradebook' : undefined;
}

/** A file that the platform exported, and the columns that the teacher chose in it. */
export interface PlatformTable {
  rows: string[][];
  delimiter: string;
  platform: Conversion['platform'];
  markColumn?: number;
  commentColumn?: number;
}

const isCanvas = (headings: string[]): boolean => headings.includes('Section') && headings.includes('ID');

/** Every cell is kept as it is, since the file goes back. Undefined for anything but a table in UTF-8. */
export function readPlatformCsv(text: string): PlatformTable | undefined {
  const { data: rows, errors, meta } = Papa.parse<string[]>(text, { skipEmptyLines: true, preview: MOST_ROWS + 1 });
  const isTable = rows.length > 1 && rows.length <= MOST_ROWS && rows.every(({ length }) => length <= MOST_COLUMNS);
  if (!isTable || errors.length > 0 || text.includes('\uFFFD')) return undefined;
  return { rows, delimiter: meta.delimiter, platform: isCanvas(rows[0] ?? []) ? 'canvas' : 'moodle' };
}

/** Canvas gives it in a row of its own, and Moodle's worksheet in the column after the grade. */
export function maximumIn({ rows, platform, markColumn }: PlatformTable): number | undefined {
  if (markColumn === undefined) return undefined;
  const isWorksheet = rows.slice(1).every(([first = '']) => PARTICIPANT.test(first));
  const cells =
    platform === 'canvas'
      ? rows.filter(([first]) => first?.trim() === 'Points Possible').map((row) => row[markColumn])
      : rows.slice(1).map((row) => (isWorksheet ? row[markColumn + 1] : undefined));
  const [only = '', other] = new Set(cells);
  return other === undefined ? numberIn(only)?.value : undefined;
}

/** Gives the row of a platform's own file that is a learner's, if just one is. */
function rowFinder(headings: string[], rows: string[][]): (grade: Grade) => string[] | undefined {
  const canvasColumn = isCanvas(headings) ? headings.indexOf('ID') : -1;
  const found = new Map<string, string[][]>();
  for (const row of rows) {
    const cells = row.slice(0, WHO_COLUMNS).map((cell) => cell.trim().slice(0, 200));
    const keys = [
      canvasColumn < 0 ? `moodle ${PARTICIPANT.exec(cells[0] ?? '')?.[1]}` : `canvas ${cells[canvasColumn]}`,
      ...cells.map((cell) => `login ${cell.toLowerCase()}`),
      // A name may be in one cell, or in two side by side.
      ...cells.flatMap((cell, at) => [cell, `${cell} ${cells[at + 1]}`]).map((name) => `name ${nameKey(name)}`),
    ];
    for (const key of new Set(keys)) found.set(key, [...(found.get(key) ?? []).slice(0, 1), row]);
  }
  return ({ names, platformIds: ids }) => {
    const keys = [
      ids.moodleParticipant && `moodle ${ids.moodleParticipant}`,
      ids.canvasUser && `canvas ${ids.canvasUser}`,
      ...[ids.email, ids.username].map((login) => login && `login ${login.toLowerCase()}`),
      ...names.map(nameKey).map((name) => name && `name ${name}`),
    ];
    return keys.map((key) => found.get(key ?? '')).find((matches) => matches?.length === 1)?.[0];
  };
}

/** Writes marks into a file that the platform exported, which brings its own identifiers and its own language. */
export function filledIn(table: PlatformTable, grades: Grade[], conversion: Conversion): GradebookFile | undefined {
  const { markColumn } = table;
  if (markColumn === undefined) return undefined;
  // A comment in the column of marks would be read as 0.
  const commentColumn = table.commentColumn === markColumn ? undefined : table.commentColumn;
  const [headings = [], ...rows] = table.rows.map((row) => [...row]);
  const { lines, going } = linesOf(grades, conversion, {
    placeOf: rowFinder(headings, rows),
    unplaced: 'not-in-file',
    takesComments: commentColumn !== undefined,
  });
  for (const { place, grade, value, hasComment } of going) {
    place[markColumn] = value;
    if (hasComment && commentColumn !== undefined) place[commentColumn] = html(grade.comment);
  }
  return { lines, rows: [headings, ...rows] };
}
