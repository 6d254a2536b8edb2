import { RESPELL, UNKNOWN } from '../encoder/edits';
import { soundAlikesOf } from '../lexicon/sound-alikes';
import { spellingIn } from '../lexicon/varieties';
import { isShouted } from '../text/casing';
import { wordsOf, type Sentence } from '../text/sentences';
import type { Context, Doubt } from './finding';
import { isInsertion } from './options';

/** A doubt, with all that a suppressor may ask about it. At the sentence's end, `word` is empty. */
interface Place {
  word: string;
  doubt: Doubt;
  sentence: Sentence;
  context: Context;
}

export interface Suppressor {
  id: string;
  /** As `redraft assess --explain` gives it. */
  reason: string;
  /** Most are about a word, and leave alone a doubt that something is missing before it. */
  alsoAtGaps?: true;
  applies(place: Place): boolean;
}

const LEAST_S_CHANCE = 0.1;

/** The corpora's examiners were British and marked American spellings, which we accept. */
function isOtherVariety({ word, doubt: { type, edit }, context: { lexicon } }: Place): boolean {
  const own = lexicon.find(word)?.variety;
  if (own === undefined) return false;
  if (own !== 'both' && type === 'spelling') return true;
  const british = spellingIn('british', word, lexicon);
  return british !== undefined && (edit === british || (type === 'spelling' && edit.startsWith('$')));
}

/** The encoder takes some rare words for misspellings. A real word is one only if a commoner word is a slip away. */
function isRareButRight({ word, doubt: { type, edit }, context: { lexicon, speller } }: Place): boolean {
  if (type !== 'spelling' || ![RESPELL, UNKNOWN].includes(edit) || !lexicon.find(word)) return false;
  if (soundAlikesOf(word).length > 0) return false;
  const [nearest] = speller.respell(word);
  return !nearest || nearest.distance > 1 || lexicon.commonness(nearest.spelling) < lexicon.commonness(word) + 2;
}

/** "Then I walk to school" is right in a text of habits, though in learners' essays it is mostly part of a story. */
function isRightInPresent({ doubt: { edit, diagnosis }, context: { overview } }: Place): boolean {
  const mayLackS = diagnosis.edits.some(({ label, chance }) => label === '$s' && chance >= LEAST_S_CHANCE);
  return edit === '$past' && !mayLackS && !overview.looksBack && overview.sentenceCount > 1;
}

/** Every reason for which a model's doubt gets no hint, however sure the model is. The first that applies is given. */
export const SUPPRESSORS: Suppressor[] = [
  {
    id: 'label-end',
    reason: 'A title, greeting or sign-off needs no full stop.',
    alsoAtGaps: true,
    applies: ({ word, sentence }) => word === '' && sentence.isLabel,
  },
  {
    id: 'nothing-there',
    reason: "The model would change a word after the sentence's end.",
    applies: ({ word }) => word === '',
  },
  {
    id: 'not-a-word',
    reason: 'It is a link, an email address or a symbol.',
    applies: ({ sentence, doubt }) => ['address', 'symbol'].includes(sentence.tokens[doubt.slot]?.kind ?? ''),
  },
  {
    id: 'name',
    reason: "It is a name, a unit, a word made as English makes new ones, or one of the learner's own words.",
    applies: ({ doubt }) => doubt.standing === 'name',
  },
  { id: 'variety', reason: 'British and American spellings are both right.', applies: isOtherVariety },
  { id: 'rare-word', reason: 'It is a real word, and no commoner one is a slip away.', applies: isRareButRight },
  { id: 'habit', reason: 'Nothing in the text is in the past, so the present is right.', applies: isRightInPresent },
  {
    id: 'mentioned',
    reason: 'A word alone in quotation marks is being talked about, not used.',
    applies: ({ sentence: { tokens }, doubt: { slot, type } }) =>
      type !== 'spelling' && tokens[slot - 1]?.text === '"' && tokens[slot + 1]?.text === '"',
  },
  {
    id: 'all-capitals',
    reason: 'The sentence is typed all in capitals.',
    applies: ({ sentence, doubt }) => doubt.type === 'capitals' && isShouted(wordsOf(sentence)),
  },
];

export function suppressorOf(doubt: Doubt, sentence: Sentence, context: Context): Suppressor | undefined {
  const place = { word: sentence.tokens[doubt.slot]?.text ?? '', doubt, sentence, context };
  const isGap = isInsertion(doubt.edit);
  return SUPPRESSORS.find(({ alsoAtGaps, applies }) => (alsoAtGaps || !isGap) && applies(place));
}
