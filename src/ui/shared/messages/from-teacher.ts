import { LIMITS, MEGABYTE } from '../../../classroom/input/limits';
import type { SharedFileProblem } from '../../../classroom/shared-file';
import { message, translated } from '../language/translated';

const english = {
  task: {
    title: 'A task from your teacher',
    lead: 'Did your teacher give you a task file? Open it here.',
    file: 'Open a task file',
    problems: {
      damaged: 'This link is not complete. Copy all of it, or ask your teacher for it again.',
      newer: 'A newer Redraft made this link. Update Redraft, then open the link again.',
    },
  },
  fileProblems: {
    'too-big': 'The file is too large. The limit is {megabytes, number} MB.',
    'other-kind': 'This is a different kind of file. Please choose another one.',
    newer: 'A newer Redraft made this file. Update Redraft, then open it again.',
    damaged: 'This file is damaged, or it is not a Redraft file. Ask for a new copy.',
  } satisfies Record<SharedFileProblem, string>,
  level: message('Redraft’s estimate of your level: {level}', (level: string) => ({ level })),
  teachersLevel: message('Your level, from your teacher: {level}', (level: string) => ({ level })),
  mark: message('Your teacher’s mark: {mark}', (mark: string) => ({ mark })),
  comment: message('Your teacher’s comment: {comment}', (comment: string) => ({ comment })),
  teacher: 'Your teacher',
  note: 'A computer made the hints that do not say “Your teacher”, and it can be wrong. Ask if you are not sure.',
};

/** What comes to a learner from the teacher's desk: a link, a file, or marked work. */
export const fromTeacher = translated('fromTeacher', english, {
  constants: { megabytes: LIMITS.fileBytes / MEGABYTE },
});
