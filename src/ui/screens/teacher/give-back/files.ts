import { strToU8, zipSync } from 'fflate';
import { FEEDBACK_FILE, type Feedback } from '../../../../classroom/feedback-file';
import { fileNameOf, writeSharedFile } from '../../../../classroom/shared-file';
import { WORD_TYPE, writeWordFile } from '../../../../classroom/word-file';
import { download } from '../../../shared/design/download';
import { commentedTextOf } from './feedback';

const FORMATS = {
  word: { ending: 'docx', type: WORD_TYPE, write: (feedback: Feedback) => writeWordFile(commentedTextOf(feedback)) },
  redraft: {
    ending: 'feedback.json',
    type: 'application/json',
    write: (feedback: Feedback) => strToU8(writeSharedFile(FEEDBACK_FILE, feedback)),
  },
};

/** One learner's file as it is, or a zip of several. */
export function downloadFeedback(format: keyof typeof FORMATS, title: string, all: Feedback[]): void {
  const { ending, type, write } = FORMATS[format];
  const uses = new Map<string, number>();
  const files = all.map((feedback): [string, Uint8Array] => {
    const name = fileNameOf(`${feedback.name} - ${feedback.title}`, '');
    // Windows and macOS take names that differ only in capitals for one file.
    const count = (uses.get(name.toLowerCase()) ?? 0) + 1;
    uses.set(name.toLowerCase(), count);
    return [name + (count > 1 ? `${count}.` : '') + ending, write(feedback)];
  });
  if (files.length === 1 && files[0]) download(...files[0], type);
  else download(fileNameOf(title, 'zip'), zipSync(Object.fromEntries(files), { level: 0 }), 'application/zip');
}
