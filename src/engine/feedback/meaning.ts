import { classOf } from '../grammar/word-classes';
import { possibleBases } from '../lexicon/inflection';
import type { Lexicon } from '../lexicon/lexicon';

const NEGATIVE = /^(not|no|never|nobody|nothing|cannot|without)$|n't$/;
const GRAMMAR_WORDS = classOf(
  `@determiner @subject @object @wh @be @have @do @modal @preposition @linker be been being having one ones there up out
  more most much many very`,
);
/** Two words with this much of a beginning in common are of one family: "healthy" and "health". */
const SHARED_STEM = 4;

/** How a fix might change what the learner meant, from the least harmful way to the most. */
export type Risk = 'none' | 'other-word' | 'lost-word' | 'negation';

export function areRelated(word: string, other: string, lexicon: Lexicon): boolean {
  if (word.length >= SHARED_STEM && other.startsWith(word.slice(0, SHARED_STEM))) return true;
  const bases = possibleBases(lexicon, other);
  return possibleBases(lexicon, word).some((base) => bases.includes(base));
}

export function riskOf(written: string[], fixed: string[], lexicon: Lexicon): Risk {
  const [before = [], after = []] = [written, fixed].map((words) => words.map((word) => word.toLowerCase()));
  const isNegative = (words: string[]): boolean => words.some((word) => NEGATIVE.test(word));
  const isSameLetters = before.join('').replaceAll("'", '') === after.join('').replace(/['-]/g, '');
  if (isSameLetters) return 'none';
  if (isNegative(before) !== isNegative(after)) return 'negation';
  const onlyIn = (words: string[], others: string[]): string[] =>
    words.filter(
      (word) =>
        /^[\p{L}\p{N}]/u.test(word) &&
        !word.includes("'") &&
        !GRAMMAR_WORDS.has(word) &&
        !others.some((other) => other === word || areRelated(word, other, lexicon)),
    );
  const [lost, gained] = [onlyIn(before, after), onlyIn(after, before)];
  if (lost.length > 0 && after.length < before.length && gained.length === 0) return 'lost-word';
  return lost.length > 0 || gained.length > 0 ? 'other-word' : 'none';
}
