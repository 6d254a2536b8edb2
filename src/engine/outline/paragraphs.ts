import { sum } from '../maths/numbers';
import type { Span } from '../text/span';
import type { Weighed } from './essay-roles';

/** A shorter paragraph of one sentence is usually a line break, unless it brings a new idea or concludes. */
const [LEAST_WORDS_ALONE, NEW_IDEA] = [25, 0.5];

export interface Paragraph extends Span {
  /** From 1, among the paragraphs of running text. */
  number: number;
  sentences: Weighed[];
}

export function wordCountOf(sentences: Weighed[]): number {
  return sum(sentences.map(({ wordCount }) => wordCount));
}

/** Learners who start each sentence on a new line would otherwise be asked for a reason and an example on every line. */
export function paragraphsOf(sentences: Weighed[]): Paragraph[] {
  const typed: Weighed[][] = [];
  sentences.forEach((sentence, at) => {
    if (sentence.paragraph !== sentences[at - 1]?.paragraph) typed.push([]);
    typed.at(-1)?.push(sentence);
  });
  const paragraphs: Paragraph[] = [];
  typed.forEach((own, at) => {
    const [start, end, previous] = [own[0]?.start ?? 0, own.at(-1)?.end ?? 0, paragraphs.at(-1)];
    const isNew =
      at === typed.length - 1 || own.some(({ chances, cues }) => chances.idea >= NEW_IDEA || cues.has('concludes'));
    if (!previous || isNew || own.length > 1 || wordCountOf(own) >= LEAST_WORDS_ALONE) {
      paragraphs.push({ start, end, number: at + 1, sentences: own });
    } else {
      previous.sentences.push(...own);
      previous.end = end;
    }
  });
  return paragraphs;
}
