import type { Lexicon } from '../../engine/lexicon/lexicon';
import { GENERAL_WORDS } from '../../engine/outline/general-words';
import { contentBase } from '../../engine/outline/statements';
import type { Meanings } from '../../engine/scoring/meanings';
import { fitClassifier } from '../scoring/classifier';

const LEAST_COMMONNESS = 5;
const RIDGE = 0.5;

/** Tells the general words from the other common ones by their meanings, and so finds those that the list lacks. */
export function fitSpecificity(meanings: Meanings, lexicon: Lexicon): number[] {
  const common = lexicon.atLeastAsCommon(LEAST_COMMONNESS).flatMap((word) => contentBase(word, lexicon) ?? []);
  const words = [...new Set([...GENERAL_WORDS, ...common])];
  const othersWeigh = GENERAL_WORDS.size / (words.length - GENERAL_WORDS.size);
  const samples = words.map((word) => ({
    features: [...meanings.of(word).vector, 1],
    label: !GENERAL_WORDS.has(word),
    importance: GENERAL_WORDS.has(word) ? 1 : othersWeigh,
  }));
  return fitClassifier(samples, RIDGE);
}
