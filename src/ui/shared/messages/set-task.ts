import type { Help } from '../../../storage/task';
import { counted, type Section } from '../language/section';

export const setTask = {
  form: {
    title: 'Set a task',
    editTitle: 'Change the task',
    lead: 'Only the title and the prompt are needed.',
    editLead:
      'A link holds its own copy of the task, so share the new link afterwards. Learners keep what they have written.',
    start: 'Start from one of our tasks',
    blank: 'A blank task',
    name: 'Title',
    prompt: 'Prompt',
    chart: (title: string) => `The task includes the chart “${title}”.`,
    genre: 'Genre',
    level: 'Level',
    anyLevel: 'Any level',
    min: 'Fewest words',
    max: 'Most words',
    minutes: 'Minutes allowed',
    points: 'Points to cover',
    phrases: 'Useful phrases',
    lines: 'One on each line.',
    help: 'Help allowed',
    reader: {
      label: 'Extra checker',
      hint: (megabytes: number) =>
        `It finds more mistakes, and gives the same level. Each device downloads ${megabytes} MB, unless it is short of memory or space.`,
      ask: 'Let each learner choose',
      on: 'Download it without asking',
      off: 'Do not use it',
    },
    scaleHint: 'Class sets for this task are marked on it. Learners do not see it.',
    save: 'Save and share',
    saveNew: 'Save as a new task',
    saveNewHint: 'For another question, save a new task, so that learners start with an empty page.',
    errors: {
      required: 'Please fill this in.',
      tooLong: (most: number) => `This is too long. The limit is ${counted(most, 'character')}.`,
      words: (most: number) =>
        `Give both numbers or neither, from 1 to ${most.toLocaleString('en')}, with the smaller first.`,
      minutes: (most: number) => `Give a whole number from 1 to ${most}, or leave it empty.`,
      lines: (lines: number, length: number) => `Use at most ${lines} lines, each of at most ${length} characters.`,
    },
  },
  help: {
    everything: { name: 'All help', text: 'The level, hints and fixes.' },
    'no-fixes': { name: 'No fixes', text: 'The level, and the place and kind of each error.' },
    'level-only': { name: 'Level only', text: 'No hints.' },
    none: { name: 'No help', text: 'Learners only write and hand in.' },
  } satisfies Record<Help, { name: string; text: string }>,
  share: {
    task: 'The task',
    platform: 'Put it in Moodle, Canvas or another platform',
    title: 'Share with your class',
    link: 'Link for learners',
    linkHint: 'The whole task is inside the link. No server stores it.',
    local:
      'This address works only on this computer. Share the task file, or use a copy of Redraft on your school’s website.',
    copy: 'Copy the link',
    file: 'Save as a file',
    qr: 'QR code of the link',
    enlarge: 'Show the QR code large',
    qrTooLong: 'This task is too long for a QR code. Share the link or the file.',
    preview: 'Open as a learner',
    edit: 'Change',
    mark: 'Mark the hand-ins',
    remove: 'Links that you have shared will still work, and class sets keep their copy of the task.',
  },
} satisfies Section;
