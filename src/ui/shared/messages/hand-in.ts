import { message, translated } from '../language/translated';

/** An answer that goes to the teacher as a file, or by the clipboard. */
export const handIn = translated('handIn', {
  open: 'Hand in',
  title: 'Hand in your answer',
  text: message(
    '{drafts, plural, =0 {Redraft makes a file with your name and your answer.} one {Redraft makes a file with your name, your answer and # earlier draft.} other {Redraft makes a file with your name, your answer and # earlier drafts.}}',
    (drafts: number) => ({ drafts }),
  ),
  timeUp: 'Your teacher also gets your answer as it was at the end of the test.',
  empty: 'Your answer is empty.',
  name: 'Your name',
  noName: 'Please write your name.',
  save: 'Save the file',
  saved: 'Now send the file to your teacher',
  where: message('Look for “{file}” in your downloads. If it is not there, copy your text.', (file: string) => ({
    file,
  })),
  copy: {
    label: 'Or copy your text, and paste it where your teacher wants it',
    action: 'Copy my text',
    done: 'Copied.',
    failed: 'We could not copy it. Please select the text and copy it yourself.',
  },
});
