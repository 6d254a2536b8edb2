import type { LeftOut } from '../../../classroom/answer';
import { LIMITS, MEGABYTE } from '../../../classroom/input/limits';
import { describeDoubt, describeProblem } from '../../../classroom/input/problems';
import { counted, type Message, type Section } from '../language/section';

export const classFiles = {
  drop: 'Drop your files here',
  types:
    'A spreadsheet from a form, a quiz or a SCORM report; Word, OpenDocument, PDF, RTF or text files, or the zip that Moodle, Canvas, Classroom or Teams gives you; or hand-in files.',
  limits: `Up to ${LIMITS.fileBytes / MEGABYTE} MB a file, ${LIMITS.upload.bytes / MEGABYTE} MB unpacked in all, and ${counted(LIMITS.rows, 'row')} a table.`,
  choose: 'Choose files',
  more: 'Add more files',
  reading: 'Reading…',
  failed: 'Redraft could not read these files. Please try again, with fewer at a time.',
  clear: 'Start again',
  problems: (count: number) => `${counted(count, 'file or row', 'files or rows')} could not be read`,
  problemsAdvice: 'You can go on with the rest, and add these later.',
  problem: describeProblem,
  found: 'What we found',
  summary: (answers: number, empty: number) =>
    counted(answers, 'answer') + (empty > 0 ? `, of which ${empty} ${empty === 1 ? 'is' : 'are'} empty` : ''),
  use: (file: string) => `Use ${file}`,
  headingRow: 'Headings',
  row: (number: number) => `In row ${number}`,
  noHeadings: 'No headings',
  roles: {
    name: 'Name',
    surname: 'Surname',
    text: 'Answer',
    mark: 'Your mark',
    comment: 'Your comment',
    prompt: 'Prompt',
  },
  noColumn: 'None',
  column: (number: number, heading: string) => (heading ? `${number}: ${heading}` : `Column ${number}`),
  alsoAnswer: (column: string) => `Also mark “${column}”`,
  moreTables: (count: number) =>
    `Tables that are not listed here: ${count.toLocaleString('en')}. Add fewer at a time to check them.`,
  doubts: 'Is this right?',
  doubt: describeDoubt,
  doubtsAdvice: 'If it is not, change it below.',
  agree: 'Yes, it is right',
  namesIn: (zip: string) => (zip ? `Names in ${zip}` : 'Names of the files’ writers'),
  namePlaces: {
    folder: (names: string) => `The folder: ${names}`,
    'before-dash': (names: string) => `Before the dash: ${names}`,
    'after-dash': (names: string) => `After the dash: ${names}`,
    file: (names: string) => `The file’s name: ${names}`,
  },
  repeats: (count: number) =>
    count === 1
      ? '1 answer is here already, so it is not added again.'
      : `${counted(count, 'answer')} are here already, so they are not added again.`,
  earlierRows: {
    text: (count: number) =>
      `${counted(count, 'row is', 'rows are')} in an earlier class set. A form’s export holds all its responses so far, so earlier rows are left out.`,
    keep: 'Mark the earlier rows too',
  },
  quoted: (name: string, text: string) => `${name}, “${text}”`,
  leftOut: {
    'no-attempt': (names: string) => `Left out, since they never opened the activity and may be teachers: ${names}.`,
    'covering-note': (names: string) => `Left out as a note that was typed beside the file: ${names}.`,
  } satisfies Record<LeftOut['why'], Message>,
  writers: {
    usesNameLines: 'Take the name from a text’s “Name:” line, where it has one',
    title: (count: number) => (count === 1 ? 'Whose is this file?' : 'Whose are these files?'),
    text: 'Redraft could not read a learner’s name. You can type it now, or after marking.',
    whose: (file: string) => `Who wrote “${file}”?`,
    opening: (text: string) => `It begins: ${text}…`,
  },
  showMore: 'Show them',
  unanswered: 'Unanswered',
  andMore: (count: number) => `And ${count.toLocaleString('en')} more.`,
  mark: {
    title: 'Mark a class set',
    lead: 'Add the answers, check what we found, and Redraft marks them on this computer.',
    addTitle: (set: string) => `Add answers to “${set}”`,
    settings: 'About this class set',
    name: 'Name of the class set',
    defaultName: (date: string) => `Answers of ${date}`,
    task: 'Task',
    taskHint: 'With a prompt, Redraft also points out answers that may be off topic.',
    noTask: 'No prompt, or each answer’s own',
    typed: 'Type the prompt',
    prompt: 'Prompt',
    start: (count: number) => `Mark ${counted(count, 'answer')}`,
    tooMany: (most: number) => `A class set holds up to ${counted(most, 'answer')}. Please mark these in parts.`,
  },
} satisfies Section;
