import { isMost } from '../../input/text';
import { numberOf } from './answer-columns';
import type { Column } from './column';
import { QUIZ_COLUMN } from '../headings/headings';

/** What wrote a table, which says how its cells are to be read. */
export type Origin = 'scorm' | 'moodle-worksheet' | 'moodle-quiz' | 'form' | 'redraft' | 'other';

/** "Participant 123", in the site's language. */
export const PARTICIPANT = /^\D{2,30}?(\d+)$/;
export const PARTICIPANT_WORD =
  /^(part[ei]cip|teilnehmer|deelnemer|uczestnik|účastník|katılımcı|учас|delta|peserta|参加|参与)/i;

const isMaximumGrade = ({ cells }: Column): boolean =>
  new Set(cells).size === 1 && /^\d+[.,]\d\d$/.test(cells[0] ?? '');

/** Moodle's SCORM report numbers its responses from 0, and has no such columns unless they are asked for. */
function isEmptyScormReport(all: Column[], text: Column | undefined): boolean {
  if (text && text.filled.size > 0) return false;
  const hasTimes = all.filter(({ holds }) => holds === 'times').length > 1;
  return (
    all.some(({ meaning }) => meaning === 'attempt') || (hasTimes && all.some((column) => numberOf(column) === '0'))
  );
}

function hasParticipants(all: Column[]): boolean {
  const { cells = [], meaning } = all.find((column) => column.meaning === 'id') ?? all[0] ?? {};
  if (!isMost(cells, (cell) => PARTICIPANT.test(cell))) return false;
  // In any other language, the worksheet is known by its many columns and its maximum grade.
  const isLike = all.length > 6 && all.some(isMaximumGrade);
  return isLike || (PARTICIPANT_WORD.test(cells[0] ?? '') && (meaning === 'id' || all.length > 4));
}

export function originOf(all: Column[], text: Column | undefined): Origin {
  const has = (heading: string): boolean => all.some((column) => column.heading === heading);
  if (text?.holds === 'parts') return 'scorm';
  if (has('Your mark') && has('Your comment')) return 'redraft';
  if (/^online text$/i.test(text?.heading ?? '') || hasParticipants(all)) return 'moodle-worksheet';
  const isNumbered = text !== undefined && numberOf(text) !== undefined;
  if (isNumbered && all.some(({ heading }) => /\/\d+[.,]\d\d$/.test(heading))) return 'moodle-quiz';
  if (isEmptyScormReport(all, text)) return 'scorm';
  const isStamped = all
    .slice(0, 2)
    .some(({ holds, heading }) => holds === 'times' || /^(timestamp|start time)$/i.test(heading));
  if (isStamped || all.some(({ heading }) => QUIZ_COLUMN.test(heading))) return 'form';
  const isResponse = isNumbered && !/^(essay|text|writing)/i.test(text.heading);
  return isResponse && all.some(({ meaning }) => meaning === 'surname') ? 'moodle-quiz' : 'other';
}
