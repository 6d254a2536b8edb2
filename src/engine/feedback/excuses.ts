import { RESPELL, UNKNOWN } from '../encoder/edits';
import { isShouted } from '../encoder/input';
import { soundAlikesOf } from '../lexicon/sound-alikes';
import { spellingIn } from '../lexicon/varieties';
import { wordsOf, type Sentence } from '../text/sentences';
import type { Context, Doubt } from './finding';
import { isInsertion } from './options';

const LEAST_S_CHANCE = 0.1;

/** The corpora's examiners were British and marked American spellings, which we accept. */
function isOtherVariety(word: string, { type, edit }: Doubt, { lexicon }: Context): boolean {
  const own = lexicon.find(word)?.variety;
  if (own === undefined) return false;
  if (own !== 'both' && type === 'spelling') return true;
  const british = spellingIn('british', word, lexicon);
  return british !== undefined && (edit === british || (type === 'spelling' && edit.startsWith('$')));
}

/** The encoder takes some rare words for misspellings. A real word is one only if a commoner word is a slip away. */
function isRareButRight(word: string, { type, edit }: Doubt, { lexicon, speller }: Context): boolean {
  if (type !== 'spelling' || ![RESPELL, UNKNOWN].includes(edit) || !lexicon.find(word)) return false;
  if (soundAlikesOf(word).length > 0) return false;
  const [nearest] = speller.respell(word);
  return !nearest || nearest.distance > 1 || lexicon.commonness(nearest.spelling) < lexicon.commonness(word) + 2;
}

/** A word alone in quotation marks is being talked about, not used. */
function isMentioned({ tokens }: Sentence, { slot, type }: Doubt): boolean {
  return type !== 'spelling' && tokens[slot - 1]?.text === '"' && tokens[slot + 1]?.text === '"';
}

/** "Then I walk to school" is right in a text of habits, though in learners' essays it is mostly part of a story. */
function isRightInPresent({ type, edit, diagnosis }: Doubt, { overview }: Context): boolean {
  const mayLackS = diagnosis.edits.some(({ label, chance }) => label === '$s' && chance >= LEAST_S_CHANCE);
  return type === 'verb-tense' && edit === '$past' && !mayLackS && !overview.looksBack && overview.sentenceCount > 1;
}

/** Some places never get a hint, whatever the encoder thinks: names, the learner's own words, either spelling. */
export function isExcused(doubt: Doubt, sentence: Sentence, context: Context): boolean {
  const token = sentence.tokens[doubt.slot];
  if (!token) return sentence.isLabel || !isInsertion(doubt.edit);
  if (isInsertion(doubt.edit)) return false;
  if (token.kind === 'address' || token.kind === 'symbol' || doubt.standing === 'name') return true;
  if (isOtherVariety(token.text, doubt, context) || isRareButRight(token.text, doubt, context)) return true;
  if (isRightInPresent(doubt, context)) return true;
  return isMentioned(sentence, doubt) || (doubt.type === 'capitals' && isShouted(wordsOf(sentence)));
}
