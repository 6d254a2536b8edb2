import { WordOrder, type WordOrderTable } from '../../engine/features/word-order';
import { taggedWords } from '../../engine/grammar/tagged-words';
import type { Lexicon } from '../../engine/lexicon/lexicon';
import { clamp } from '../../engine/maths/numbers';
import { splitSentences } from '../../engine/text/sentences';
import { readCorrected } from '../corpora/learners';
import { cachedTagger } from './cached-tagger';

const COMMON_WORDS = 150;
/** Added to every count, so that a rare pair says little either way. */
const SMOOTHING = 1;
/** No one pair may decide much, since learners do write pairs that English lacks. */
const STRONGEST = 2.5;

/** Learned from learners' texts as they wrote them, errors included. */
export function fitWordOrder(corpora: string, lexicon: Lexicon): WordOrderTable {
  const texts = readCorrected(corpora, 'train').map(({ text }) =>
    splitSentences(text).flatMap(({ tokens }) => taggedWords(tokens, lexicon, cachedTagger())),
  );
  const frequencies = new Map<string, number>();
  for (const words of texts) for (const { form } of words) frequencies.set(form, (frequencies.get(form) ?? 0) + 1);
  const commonWords = [...frequencies]
    .sort(([, a], [, b]) => b - a)
    .slice(0, COMMON_WORDS)
    .map(([form]) => form);

  const order = new WordOrder({ commonWords, affinities: [] });
  const { classes } = order;
  const pairs = texts.flatMap((words) => order.pairsIn(words));
  const [counts, firsts, seconds] = [new Int32Array(classes ** 2), new Int32Array(classes), new Int32Array(classes)];
  for (const pair of pairs) {
    counts[pair]!++;
    firsts[Math.floor(pair / classes)]!++;
    seconds[pair % classes]!++;
  }
  const affinities = Array.from(counts, (count, pair) => {
    const byChance = (firsts[Math.floor(pair / classes)]! * seconds[pair % classes]!) / pairs.length;
    return Math.round(10 * clamp(Math.log((count + SMOOTHING) / (byChance + SMOOTHING)), -STRONGEST, STRONGEST));
  });
  return { commonWords, affinities };
}
