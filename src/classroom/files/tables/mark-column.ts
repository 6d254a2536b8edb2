import type { Ambiguity } from '../../input/problems';
import { isMost } from '../../input/text';
import { headed, type Column } from './column';
import { QUIZ_COLUMN } from '../headings/headings';
import type { Origin } from './origin';

const ZERO = /^(0+([.,]0+)?|--)( ?\/.*| ?%)?$/;
/** How Google Forms writes a score. */
const AUTOMATIC = /^([\d.,]+|--) \/ [\d.,]+$/;
const YEAR_HEADING = /^((your|student'?s?) )?grade:?$/i;
const WRITTEN_YEAR = /^((grade|year) ?\d|\d{1,2} ?(st|nd|rd|th|[°º]|[a-h]$))/i;
const LAST_SCHOOL_YEAR = 13;

/** Until someone grades it, a quiz gives an essay no points, or says so in words. */
export const isQuizMark = (cell: string): boolean => /^\d/.test(cell) && !ZERO.test(cell);

type Verdict = 'mark' | 'maybe-year' | 'maybe-mark' | 'no';

/** "Grade" is the school year in America, and the mark nearly everywhere. */
function verdictOnGrade({ cells, index }: Column, text: Column): Verdict {
  if (isMost(cells, (cell) => WRITTEN_YEAR.test(cell))) return 'no';
  const years = cells.map(Number);
  if (!years.every((year) => Number.isInteger(year) && year >= 1 && year <= LAST_SCHOOL_YEAR)) return 'mark';
  // Marks out of 10 stop before 11, and marks out of 20 seldom stop at 13.
  const [lowest, highest] = [Math.min(...years), Math.max(...years)];
  return index < text.index || highest > 10 || highest - lowest < 2 ? 'maybe-mark' : 'maybe-year';
}

function verdictOn(column: Column, text: Column, all: Column[], origin: Origin): Verdict {
  const { cells, heading, meaning } = column;
  if (cells.every((cell) => ZERO.test(cell)) || column.holds === 'prose') return 'no';
  if (origin === 'moodle-worksheet' || origin === 'redraft') return 'mark';
  if (origin === 'moodle-quiz') {
    if (!cells.some(isQuizMark)) return 'no';
    // The report has only the total, which is the essay's mark if there was no other question.
    return all.some(({ heading }) => /\D2$/.test(heading)) ? 'maybe-mark' : 'mark';
  }
  const isTotal = isMost(cells, (cell) => AUTOMATIC.test(cell)) || /total|gesamt/i.test(heading);
  if (origin === 'form' && isTotal && meaning === 'mark') return 'maybe-mark';
  return YEAR_HEADING.test(heading) ? verdictOnGrade(column, text) : 'mark';
}

/** The teacher's own marks, as against a quiz's automatic score or the school year. */
export function findMarkColumn(
  all: Column[],
  text: Column,
  origin: Origin,
): { mark?: Column; ambiguities: Ambiguity[] } {
  if (origin === 'scorm') return { ambiguities: [] };
  // A form puts the points for a question beside it.
  const points = all
    .slice(text.index + 1, text.index + 3)
    .filter(({ heading }) => QUIZ_COLUMN.test(heading) && !/feedback/i.test(heading.replace(text.heading, '')));
  // "Note" is French for a mark, and Moodle adds the most that it can be: "Note/20,00".
  const others = all.filter(
    ({ heading, cells }) =>
      /^not[ae]?$|\/\d+[.,]\d\d$/i.test(heading) && cells.some((cell) => /^[\d.,/ ]+$/.test(cell)),
  );
  const verdicts = [...points, ...headed(all, 'mark'), ...others]
    .filter(({ filled }) => filled.size > 0)
    .sort((a, b) => b.filled.size - a.filled.size)
    .map((column) => ({ column, verdict: verdictOn(column, text, all, origin) }));
  const first = (wanted: Verdict): (typeof verdicts)[number] | undefined =>
    verdicts.find(({ verdict }) => verdict === wanted);
  const { column, verdict } = first('mark') ?? first('maybe-year') ?? first('maybe-mark') ?? {};
  if (!column || verdict === 'mark') return { mark: column, ambiguities: [] };
  return verdict === 'maybe-year'
    ? { mark: column, ambiguities: [{ about: verdict, value: column.heading }] }
    : { ambiguities: [{ about: 'maybe-mark', value: column.heading }] };
}
