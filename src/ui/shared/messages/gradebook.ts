import type { Reason } from '../../../classroom/grades';
import { counted, type Section } from '../language/section';

export const gradebook = {
  lead: 'Only your own marks are sent, never a level.',
  none: 'Type your marks first. Redraft’s levels are estimates, so they are never sent to a gradebook.',
  way: 'Where the marks go',
  ways: {
    moodleWorksheet: 'Moodle assignment',
    moodleGradebook: 'Moodle gradebook',
    canvas: 'Canvas gradebook',
    ownFile: 'My platform’s own file',
  },
  how: {
    moodleWorksheet:
      'In the assignment, choose Upload grading worksheet, and allow updating records. The site must be in English. If the file has comments, a learner without one loses the comment that Moodle has.',
    moodleGradebook:
      'In Grades, choose Import. Change “Map to” from “User ID” to the name of the file’s first column. Change the mark and feedback columns from “Ignore” to your activity. A quiz’s attempts stay ungraded.',
    canvas: 'In Grades, choose Import. The file carries no comments.',
    ownFile:
      'Export the grading worksheet or the gradebook as CSV, in any language. Redraft writes in the marks, and you import it again. In Moodle’s gradebook, change “Map to” from “User ID”, and the filled columns from “Ignore”.',
  },
  maximum: 'The activity is out of',
  maximumHint: 'Its maximum grade on the platform.',
  bareTotal: 'Your marks are out of',
  bareTotalHint: 'For marks without a total, such as 7.',
  notATotal: 'Type a number above 0.',
  takesLetters: 'The Canvas assignment shows its grade as these letters',
  preview: 'What will go',
  learner: 'Learner',
  mark: 'Your mark',
  value: 'Goes as',
  outOf: (maximum: number) => `out of ${maximum}`,
  withComment: 'With your comment.',
  earlierDraft: 'The mark of an earlier draft. The newest has none yet.',
  nothing: 'Nothing',
  reasons: {
    'no-answer': 'Not handed in.',
    'other-task': 'The answer is for another task.',
    'no-mark': 'You have given no mark.',
    'several-marks': 'More than one answer has a mark. Enter one by hand.',
    'two-versions': 'Your marking has two versions. Open the answer, and choose one.',
    'not-a-number': 'This mark is not a number. Enter it by hand.',
    'no-maximum': 'First say what the activity is out of.',
    'no-total': 'First say what your marks are out of.',
    'out-of-range': 'This mark is below 0 or above its total.',
    'no-identifier': 'The files that you marked do not say who this is on the platform. Try the platform’s own file.',
    'not-in-file': 'The file has no row, or several, for this learner. Enter the mark by hand.',
    'shared-row': 'The platform cannot tell this learner from another. Enter the mark by hand.',
  } satisfies Record<Reason, string>,
  going: (going: number, all: number) => `${going.toLocaleString('en')} of ${counted(all, 'learner')}`,
  save: 'Save the file',
  open: 'Open the exported file',
  unreadable: 'Redraft cannot read this as a table. Export it again as CSV, in UTF-8.',
  markColumn: 'Column for the marks',
  commentColumn: 'Column for your comments',
  noColumn: 'None',
} satisfies Section;
