import { hashText } from '../maths/hashing';
import { sum } from '../maths/numbers';
import { wordsOf, type Sentence } from '../text/sentences';

/** The reader was trained on passages of up to 96 pieces. */
const PASSAGE_TOKENS = 86;

/** Where a passage may begin: a new paragraph first, and otherwise by a hash of the sentence's first words. */
function rankOf(words: string[], opensParagraph: boolean): number {
  return (opensParagraph ? 2 ** 32 : 0) + (hashText(words.slice(0, 2).join(' ').toLowerCase()) >>> 0);
}

/**
 * Groups sentences into passages, each given by its first sentence's index and the index after its last.
 * The cuts depend on the words beside them, and not on a count from the top, so an edit leaves the other passages as they were.
 */
export function passagesOf(
  sentences: string[][],
  opensParagraph: (index: number) => boolean = () => false,
): [number, number][] {
  const ranks = sentences.map((words, index) => rankOf(words, opensParagraph(index)));
  const fits = (from: number, to: number): boolean =>
    to - from <= PASSAGE_TOKENS && sum(sentences.slice(from, to).map(({ length }) => length + 1)) <= PASSAGE_TOKENS;
  // Neighbours are joined across the weakest cut first, while they fit.
  const startOf = new Map(sentences.map((_, index) => [index + 1, index]));
  const endOf = new Map(sentences.map((_, index) => [index, index + 1]));
  for (const cut of [...ranks.keys()].slice(1).sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0))) {
    const [from = cut, to = cut] = [startOf.get(cut), endOf.get(cut)];
    if (!fits(from, to)) continue;
    endOf.delete(cut);
    endOf.set(from, to);
    startOf.set(to, from);
  }
  return [...endOf];
}

/** A text's sentences, in passages. */
export function inPassages<Each extends Sentence>(sentences: Each[]): Each[][] {
  const opensParagraph = (at: number): boolean => sentences[at]?.paragraph !== sentences[at - 1]?.paragraph;
  return passagesOf(sentences.map(wordsOf), opensParagraph).map((bounds) => sentences.slice(...bounds));
}
