import type { Recognisers } from '../site';
import { pairOf } from '../word-pairs';
import { AGREEMENT } from './agreement';
import { ARTICLES } from './articles';
import { COMMAS } from './commas';
import { MARKS } from './marks';
import { NOUNS } from './nouns';
import { PREPOSITION_POINTS } from './prepositions';
import { PRONOUNS } from './pronouns';
import { SENTENCES } from './sentences';
import { SPELLING } from './spelling';
import { TENSES } from './tenses';
import { VERB_FORMS } from './verb-forms';
import { VERB_PATTERNS } from './verb-patterns';
import { WORD_FORMS } from './word-forms';

/** The first point that fits a model's hint is its point, so the narrow come before the broad. */
export const RECOGNISERS: Recognisers = {
  ...MARKS,
  ...COMMAS,
  ...WORD_FORMS,
  ...VERB_FORMS,
  ...VERB_PATTERNS,
  ...AGREEMENT,
  ...TENSES,
  ...NOUNS,
  ...ARTICLES,
  ...PREPOSITION_POINTS,
  ...PRONOUNS,
  ...SENTENCES,
  ...SPELLING,
  'confused-words': (site) => pairOf(site) !== undefined,
};
