import type { Genre } from '../../../storage/task';
import { message, translated } from '../language/translated';

export const genres = translated<Record<Genre, string>>('genres', {
  message: 'Message',
  email: 'Email',
  'formal-letter': 'Formal letter',
  story: 'Story',
  article: 'Article',
  review: 'Review',
  report: 'Report',
  proposal: 'Proposal',
  essay: 'Essay',
  chart: 'Describing a chart',
});

export const prompts = translated('prompts', {
  title: 'Choose a task',
  lead: 'A1 tasks are the easiest, and C2 tasks are the hardest.',
  free: 'Write freely',
  fromTeacher: 'Open a file from your teacher',
  level: 'Level',
  allLevels: 'All',
  genre: 'Kind of text',
  allGenres: 'All kinds',
  found: message('{count, plural, one {# task} other {# tasks}}', (count: number) => ({ count })),
  none: 'There are no tasks of this kind at this level.',
  showAll: 'Show all tasks',
  yours: 'Your tasks',
  library: 'Our tasks',
  started: 'Started',
  words: message('{min, number}–{max, number} words', (min: number, max: number) => ({ min, max })),
  minutes: message('{count, plural, one {# minute} other {# minutes}}', (count: number) => ({ count })),
  remove: {
    button: message('Delete the task: {title}', (title: string) => ({ title })),
    title: 'Delete this task?',
    text: 'Your writing for this task will stay in My texts.',
    action: 'Delete the task',
  },
  own: {
    add: 'Add your own task',
    title: 'Title',
    prompt: 'What do you need to write?',
    promptHint: 'You can copy a question from your teacher or your book.',
    promptMissing: 'Please write the task here.',
    promptLong: message(
      'The task is too long. The limit is {most, plural, one {# character} other {# characters}}.',
      (most: number) => ({ most }),
    ),
    min: 'Fewest words',
    max: 'Most words',
    rangeWrong: 'Give both numbers, with the smaller number first. You can also leave both empty.',
    save: 'Save and start writing',
  },
  chart: {
    unit: message('Unit: {unit}', (unit: string) => ({ unit })),
    group: 'Group',
  },
});
