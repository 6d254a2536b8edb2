import lines from '../../../../content/samples/first-text.json' with { type: 'json' };
import { splitSentences } from '../../../engine/text/sentences';

/** Model-written, with the kinds of mistake that learners make. */
export const SAMPLE_TEXT = lines.join('\n');

const SENTENCES = splitSentences(SAMPLE_TEXT).map(({ start, end }) => SAMPLE_TEXT.slice(start, end));

/** Several of its sentences have no mistakes, so the sample is still known after every fix. */
export function isSample(text: string): boolean {
  return SENTENCES.filter((sentence) => text.includes(sentence)).length >= 2;
}
