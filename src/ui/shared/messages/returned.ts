import { translated } from '../language/translated';

/** What a learner reads when they open a teacher's feedback file. */
export const returned = translated('returned', {
  lead: 'Did your teacher send your work back in a file? Open it here.',
  open: 'Open a feedback file',
  title: 'Feedback from your teacher',
  how: 'Read the hints. Then make your text better below, and hand it in again.',
  marked: 'Your text, with its hints',
});
