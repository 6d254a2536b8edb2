import { splitSentences } from '../../../engine/text/sentences';

/** Model-written, with the kinds of mistake that learners make. */
export const SAMPLE_TEXT = `Last summer I went to the mountains with my two best friend. We travelled by train because it is cheaper than flying, and the view from the window was wonderful.

On the first day we get up very early and climbed to a small lake. The path was steep, but nobody complained. When we arrived to the top, we ate our sandwiches and took a lot of photos. Suddenly the weather changed, so we had to find a place to hide from the rain. A old farmer invited us into his house and gave us some usefull advice about the way back.

In my opinion, everyone should spend more time outside. It help us to relax and to forget our problems. I am looking forward to go there again next year.`;

const SENTENCES = splitSentences(SAMPLE_TEXT).map(({ start, end }) => SAMPLE_TEXT.slice(start, end));

/** Several of its sentences have no mistakes, so the sample is still known after every fix. */
export function isSample(text: string): boolean {
  return SENTENCES.filter((sentence) => text.includes(sentence)).length >= 2;
}
