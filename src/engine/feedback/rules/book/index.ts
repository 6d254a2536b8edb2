import type { Rule } from '../rule';
import { AGREEMENT } from './agreement';
import { CAPITALS } from './capitals';
import { CHAT } from './chat';
import { CLAUSES } from './clauses';
import { COLLOCATIONS } from './collocations';
import { CONFUSIONS } from './confusions';
import { KEYBOARD_LETTERS } from './keyboard-letters';
import { KEYBOARD_MARKS } from './keyboard-marks';
import { NOUNS } from './nouns';
import { NUMBERS } from './numbers';
import { PAIRS } from './pairs';
import { PREPOSITIONS } from './prepositions';
import { SENTENCES, STORIES } from './sentences';
import { SOUND_ALIKES } from './sound-alikes';
import { SPELLING } from './spelling';
import { TENSES } from './tenses';
import { TYPING } from './typing';
import { VERB_FORMS } from './verb-forms';
import { WORD_CHOICE } from './word-choice';

/** Where two rules are about the same words, the earlier one speaks. */
export const RULES: Rule[] = [
  ...SPELLING,
  ...SOUND_ALIKES,
  ...CONFUSIONS,
  ...TENSES,
  ...STORIES,
  ...CLAUSES,
  ...NOUNS,
  ...VERB_FORMS,
  ...WORD_CHOICE,
  ...COLLOCATIONS,
  ...AGREEMENT,
  ...PREPOSITIONS,
  ...CAPITALS,
  ...NUMBERS,
  ...KEYBOARD_LETTERS,
  ...KEYBOARD_MARKS,
  ...CHAT,
  ...PAIRS,
  ...TYPING,
  ...SENTENCES,
];
