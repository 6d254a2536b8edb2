import { MIN_SCORED_WORDS, type Flag } from '../assessment-parts';
import type { Analysed } from '../features/extractor';
import type { WordOrder } from '../features/word-order';
import { NAME } from '../grammar/tagged-words';
import type { Lexicon } from '../lexicon/lexicon';
import { average } from '../maths/numbers';
import type { Sentence } from '../text/sentences';
import type { Credit } from './credit';

/** The weakest development text has three quarters; other languages share under half with English by chance. */
const LEAST_ENGLISH_SHARE = 0.6;
/** Dictionaries list many foreign words and abbreviations, so only words that English writers do use count as English. */
const LEAST_COMMONNESS = 3;
/** A beginner may misspell half the words, but still writes "I", "my" and "is": about a hundred are this common. */
const [CORE_COMMONNESS, ENOUGH_CORE_SHARE] = [11, 0.35];
/** With fewer words, one misspelling would look like another language. */
const FEWEST_WORDS_TO_JUDGE = 5;
/** Development texts score 0.25 or more, and -0.12 or less once shuffled. */
const LEAST_WORD_ORDER = 0.03;
/** A learner is told once this share of their words has earned nothing. */
const SHARE_WORTH_A_FLAG = 0.25;

const UNSAYABLE = /^[^aeiouy]{3,}$|[^aeiouy']{5}|(.)\1\1|^.{25}|asd|sdf|jk|qw|zx/;
/** No learner's slips, and no other language, leave this share of the words long and unsayable. */
const [MOST_GIBBERISH_SHARE, LONG_AND_PLAIN] = [0.25, /^[a-z]{6,}$/];

function isGibberish(word: string, lexicon: Lexicon): boolean {
  return LONG_AND_PLAIN.test(word) && UNSAYABLE.test(word) && !lexicon.knows(word);
}

function languageFlag(sentences: Analysed[], lexicon: Lexicon): Flag | undefined {
  const words = sentences.flatMap(({ tokens, analysis }) =>
    tokens.flatMap(({ kind, text }, at) =>
      kind === 'word' ? { text, isName: analysis.words[at]?.form === NAME } : [],
    ),
  );
  const letters = words.map(({ text }) => text).join('');
  if (letters.replace(/[\P{L}\p{Script=Latin}]+/gu, '').length > letters.length / 2) return 'not-english';
  const gibberish = words.filter(({ text }) => isGibberish(text.toLowerCase(), lexicon)).length;
  if (gibberish >= FEWEST_WORDS_TO_JUDGE && gibberish >= words.length * MOST_GIBBERISH_SHARE) return 'nonsense';
  const common = words.filter(({ isName }) => !isName).map(({ text }) => text.toLowerCase());
  const strange = common.filter((word) => lexicon.commonness(word) < LEAST_COMMONNESS);
  if (common.length < FEWEST_WORDS_TO_JUDGE || strange.length <= common.length * (1 - LEAST_ENGLISH_SHARE)) return;
  if (average(common.map((word) => Number(lexicon.commonness(word) >= CORE_COMMONNESS))) >= ENOUGH_CORE_SHARE) return;
  if (average(strange.map((word) => Number(lexicon.knows(word)))) > 0.7) return;
  const plain = strange.map((word) =>
    word
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .replace(/[^ -~]/g, 'e'),
  );
  return average(plain.map((word) => Number(UNSAYABLE.test(word)))) > 0.3 ? 'nonsense' : 'not-english';
}

function wordOrderOf(sentences: Analysed[], wordOrder: WordOrder): number {
  return average(wordOrder.affinitiesIn(sentences.flatMap(({ analysis }) => analysis.words)));
}

export interface Screening {
  flags: Flag[];
  canBeScored: boolean;
}

/** Decides whether a text can be given a level, and what its writer should be told. */
export function screen(
  sentences: Analysed[],
  credit: Credit<Sentence>,
  lexicon: Lexicon,
  wordOrder: WordOrder,
): Screening {
  const { credited, repeated, copied, listed, unrelated } = credit.words;
  const total = credited + repeated + copied + listed + unrelated;
  const isShort = credited < MIN_SCORED_WORDS;
  const language = languageFlag(sentences, lexicon);
  if (language) return { flags: [language], canBeScored: false };
  if (total < MIN_SCORED_WORDS) return { flags: ['too-short'], canBeScored: false };
  const isMostlyLists = listed > 0 && (isShort ? listed >= credited : listed > 2 * credited);
  if (isMostlyLists || (!isShort && wordOrderOf(credit.sentences, wordOrder) < LEAST_WORD_ORDER)) {
    return { flags: ['nonsense'], canBeScored: false };
  }
  const matters = (words: number): boolean => words > 0 && (isShort || words >= total * SHARE_WORTH_A_FLAG);
  const flags: Flag[] = [];
  if (isShort) flags.push('too-short');
  if (matters(repeated)) flags.push('repeated');
  if (matters(copied)) flags.push('copies-prompt');
  return { flags, canBeScored: !isShort };
}
