import { MAX_CHARACTERS } from '../../engine/assessment';
import { LIMITS, MEGABYTE } from './limits';

const { unpackedBytes, upload } = LIMITS;
const megabytes = (bytes: number): string => `${bytes / MEGABYTE} MB`;
const number = (value: number): string => value.toLocaleString('en');
const rows = number(LIMITS.rows);
const STOPPED = 'Reading stopped here. Add the rest separately.';

/** The page and the command give the same sentence: the cause, then what to do. */
export const CAUSES = {
  'too-big': `The file is larger than ${megabytes(LIMITS.fileBytes)}. Split it into smaller files.`,
  'upload-too-big': `Together the files unpack to more than ${megabytes(upload.bytes)}. ${STOPPED}`,
  'too-many-cells': `There are more than ${number(upload.cells)} cells, counting empty ones. Reading stopped here. Keep only the names and the answers.`,
  'too-many-answers': `Together there are more than ${number(upload.rows)} rows and files. ${STOPPED}`,
  'workbook-too-big': `It unpacks to more than ${megabytes(unpackedBytes.workbook)}. Copy the answers into a new workbook.`,
  'document-too-big': `It unpacks to more than ${megabytes(unpackedBytes.document)}. Copy the answer into a new document.`,
  'too-deep': `Its parts are nested more than ${LIMITS.depth} deep. Copy the answer into a new document.`,
  'too-many-pages': `It has more than ${LIMITS.pdfPages} pages. Keep only the pages of the answer.`,
  'pdf-too-big': `It unpacks to more than ${megabytes(unpackedBytes.pdf)}. Ask for the document that it was made from.`,
  'pdf-too-slow': `Reading it took more than ${LIMITS.pdfSeconds} seconds, or too much memory. Try again, or ask for the document that it was made from.`,
  'no-pdf-reader':
    'The part of Redraft that reads PDFs could not be loaded. Check your connection, and add the file again.',
  'too-many-rows': `It has more than ${rows} rows. Split it into smaller files.`,
  'too-many-columns': `It has more than ${LIMITS.columns} columns. Keep only the names and the answers.`,
  'too-many-files': `It holds more than ${rows} files. Split it into smaller files.`,
  'not-utf8':
    'The text is not saved as UTF-8, so some letters would come out wrong. In Excel, save it as “CSV UTF-8” or as a workbook (.xlsx). In Notepad, choose Save As and the encoding UTF-8.',
  'unknown-type': 'Redraft cannot read this type of file. Save it as .docx, .odt, .rtf, .pdf, .txt, .xlsx or .csv.',
  photo: 'This is a photo or another picture, and Redraft cannot read the words in one. Ask for the typed text.',
  scan: 'It holds only a scan, a photo or a drawing, and Redraft cannot read the words in one. Ask for the typed text.',
  'pdf-letters': 'This PDF does not say which letters it shows. Ask for the document that it was made from.',
  password: 'The file has a password. Open it, and save a copy without one.',
  shortcut: 'This is only a link to a document, and holds none of its text. Download the document as .docx or .xlsx.',
  'embedded-type':
    'Part of its text is embedded in a format that Redraft cannot read. Open it in Word and save it again.',
  'nested-zip': 'This is a zip inside a zip. Unzip the outer one first.',
  damaged: 'The file is damaged, has a password, or is not what its name says. Open it and save it again.',
  unreadable: 'The file could not be opened. If it is a folder, zip it and add the zip.',
  'no-answers': 'There are no answers in it.',
  'no-text-column': 'No column looks like the answers. Give that column the heading “Essay”.',
  'open-quote':
    'A quotation mark is not closed, or not doubled inside a cell, so the rows cannot be told apart. Correct it, or save the sheet as a workbook (.xlsx).',
  'extra-cells':
    'This row has more cells than the headings, so part of the answer could be lost. Put quotation marks around an answer that has commas in it.',
  'only-a-file':
    'This answer was handed in as a file, which the table does not hold. Download the files too, and add them.',
  'no-scorm-answers':
    'This SCORM report holds no answers. In Moodle, export the Interactions report with its responses. Moodle never shows those of a SCORM 2004 package, so use SCORM 1.2 there.',
  'missing-parts': 'The report lacks some of this answer’s numbered parts. Export it again, with all of its responses.',
  'answer-too-long': `This answer is longer than ${number(MAX_CHARACTERS)} characters.`,
  'not-a-hand-in':
    'This is not a whole Redraft hand-in file. Ask the learner to hand in again. Open Redraft’s other files one at a time.',
  'newer-hand-in': 'A newer Redraft made this hand-in file. Update Redraft, then add it again.',
  'link-damaged': 'A link was cut short or changed on its way. Ask for it again, or for the file.',
  'link-newer': 'A newer Redraft made a link. Update Redraft, then open it again.',
  'link-too-big': 'A link unpacks to far more than Redraft puts in one. Ask for the file.',
  'link-too-many': `There are more than ${number(LIMITS.links)} links. Open fewer at a time.`,
} as const;

export type Cause = keyof typeof CAUSES;

export interface FileProblem {
  file: string;
  /** As a spreadsheet numbers it. Absent when the whole file is at fault. */
  row?: number;
  /** Whose row it is. */
  name?: string;
  cause: Cause;
}

export const describeCause = (cause: Cause): string => CAUSES[cause];

export function describeProblem({ file, row, name, cause }: FileProblem): string {
  return `${file}${row === undefined ? '' : `, row ${row}`}${name ? ` (${name})` : ''}: ${CAUSES[cause]}`;
}

/** Where a file can be read in two ways. The page asks, and the command says which way it took. */
const AMBIGUITIES = {
  'which-name': (chosen: string) => `More than one column could hold the names. They were taken from “${chosen}”.`,
  'which-part': (chosen: string) =>
    `More than one part of the files’ paths could be the learner’s name. The part that says “${chosen}” was taken.`,
  'also-answer': (heading: string) => `“${heading}” may not hold answers. It was read as a further answer.`,
  'maybe-answer': (heading: string) => `“${heading}” may hold answers too. It was left out.`,
  'maybe-year': (heading: string) => `“${heading}” may be the school year. It was taken for your mark.`,
  'maybe-mark': (heading: string) =>
    `“${heading}” may be the school year or a quiz’s automatic score, so it was not taken for your mark.`,
} as const;

export interface Ambiguity {
  about: keyof typeof AMBIGUITIES;
  /** A heading, or a sample of the names. */
  value: string;
}

export const describeAmbiguity = ({ about, value }: Ambiguity): string => AMBIGUITIES[about](value);

/** Thrown by a reader, and caught where the file's name is known. */
export class Refusal extends Error {
  constructor(
    readonly reason: Cause,
    readonly row?: number,
  ) {
    super(CAUSES[reason]);
  }
}
