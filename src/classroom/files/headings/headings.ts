import { isFilled, plainWords } from '../../input/text';
import { FOREIGN_HEADINGS } from './heading-words';
import type { Meaning } from './meaning';

/** How many filled rows may stand above the headings. */
export const HEADING_SEARCH_ROWS = 30;

const LONGEST_KNOWN_HEADING = 80;
/** What Microsoft Forms and Google Forms put beside each question of a quiz. */
export const QUIZ_COLUMN = /^(points|feedback) - |\[(score|feedback)\]$/i;
const GRADEBOOK_FEEDBACK = /\S \(feedback\)$/i;
/** These are names and classes, though they would be headings without their numbers. */
const NUMBERED_VALUE = /^\s*(student|learner|pupil|candidate|group|class)\W*\d+\s*$/i;
const WHOSE = String.raw`(?:(?:what is |whats |enter |type |write |please )*(?:your|students?|learners?|pupils?|candidates?) )?`;

/** The first match wins. Headings are compared in lower case, with no accents, punctuation or numbers. */
const MEANINGS: [Meaning, RegExp][] = [
  [
    'other',
    /^(timestamp|date|(start|completion|last modified) time|last modified.*|started( on)?|completed|time taken|duration|stat(e|us)|class|group|institution|department|maximum grade|grade (can be changed|posted time)|(right|correct|model) (answer|response)|(teachers? )?notes?|kinds of error|(teacher|school)(s? name)?)$/,
  ],
  ['comment', /^(my |your |teachers? )?(comments?|feedback)$/],
  ['first-name', new RegExp(`^${WHOSE}(first ?name|given name|forename)$`)],
  ['surname', new RegExp(`^${WHOSE}(last ?name|family name|surname)$`)],
  ['name', new RegExp(`^${WHOSE}(full ?|first and last )?names?( and surname| first and last| and class)?$`)],
  ['name', /^((name of )?(student|learner|pupil|candidate)s?|studentname)$/],
  ['email', /^e ?mail( address)?$/],
  ['id', /^((student |learner |candidate )?(id|number|id number)|identifier)$/],
  ['author', /^author( id)?$/],
  [
    'text',
    new RegExp(`^${WHOSE}((essay|answer|response)s?( text)?|(online |full )?texts?|writing|composition|submission)$`),
  ],
  ['prompt', /^(prompt|question|task|topic)( text)?$/],
  ['genre', /^(genre|text type|task type)$/],
  ['mark', /^((my|your|teachers?|final|total|essay|writing|overall) )?(marks?|grade|score|band|points)( out of)?$/],
];

export function meaningOf(heading: string): Meaning | undefined {
  if (QUIZ_COLUMN.test(heading) || GRADEBOOK_FEEDBACK.test(heading)) return 'other';
  if (heading.length > LONGEST_KNOWN_HEADING || NUMBERED_VALUE.test(heading)) return undefined;
  const plain = plainWords(heading);
  return FOREIGN_HEADINGS.get(plain) ?? MEANINGS.find(([, pattern]) => pattern.test(plain))?.[0];
}

/** How many different kinds of heading a row holds. One alone may be a title, or a learner called Mark. */
export function headingCount(row: string[]): number {
  const meanings = new Set(row.map(meaningOf));
  meanings.delete(undefined);
  return meanings.size === 1 && meanings.has('mark') ? 0 : meanings.size;
}

const isSentence = (cell: string): boolean => /[.!]\s*$/.test(cell) || cell.split(/\s+/, 7).length > 6;
const isData = (cell = ''): boolean => /[\d@]/.test(cell) && (!isSentence(cell) || /\d:\d\d/.test(cell.slice(0, 50)));
const isQuestion = (cell: string): boolean => /^(write|describe|explain|discuss|tell us)\b|^[^.!]*\?\s*$/i.test(cell);

/** The index of the row of headings, or -1 if the answers start at once. */
export function findHeadingRow(rows: string[][]): number {
  const top: { index: number; row: string[]; known: number; width: number }[] = [];
  for (const [index, row] of rows.entries()) {
    const width = row.filter(isFilled).length;
    if (width > 0 && top.push({ index, row, known: headingCount(row), width }) >= HEADING_SEARCH_ROWS) break;
  }
  const widest = Math.max(...top.map(({ width }) => width));
  // A title such as "Class, 7B, Task, My town" has known words too, but no column of names.
  const names = ({ row }: { row: string[] }): number => Number(row.some((cell) => meaningOf(cell)?.endsWith('name')));
  const [best] = top
    .filter(({ known }) => known > 0)
    .sort((a, b) => names(b) - names(a) || b.known - a.known || b.width - a.width);
  const [first, next] = top.filter(({ width }) => width * 2 > widest);
  // Below a row that is as wide, one known word is a value, such as the status "Completed".
  const isValue = best?.known === 1 && top.some(({ index, width }) => index < best.index && width >= best.width);
  if (best && (best.known > 1 || (best.width * 2 > widest && (!isValue || names(best))))) return best.index;

  // Headings in another language: the first wide row, if it is unlike the next.
  if (!first || !next) return -1;
  const lacksData = first.row.some(
    (cell, at) => isFilled(cell) && !isData(cell) && !isSentence(cell) && isData(next.row[at]),
  );
  const asks = first.row.some(isQuestion) && !next.row.some(isQuestion);
  return lacksData || asks || (first.width === widest && !first.row.some(isSentence)) ? first.index : -1;
}
