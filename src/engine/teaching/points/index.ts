import type { HintPoint } from '../../assessment';
import type { Point } from '../point';
import { placeholdersOf, type Wording } from '../wording';
import { AGREEMENT } from './agreement';
import { ARTICLES } from './articles';
import { COMMAS } from './commas';
import { KEYBOARD_POINTS } from './keyboards';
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

/** The first point that fits a hint is its point, so the narrow come before the broad. */
export const POINTS: Point[] = [
  KEYBOARD_POINTS,
  MARKS,
  COMMAS,
  WORD_FORMS,
  VERB_FORMS,
  VERB_PATTERNS,
  AGREEMENT,
  TENSES,
  NOUNS,
  ARTICLES,
  PREPOSITION_POINTS,
  PRONOUNS,
  SENTENCES,
  SPELLING,
].flat();

const BY_ID = new Map(POINTS.map((point) => [point.id, point]));

/** Undefined for an id that this release does not know. */
export function pointOf(id: string | undefined): Point | undefined {
  return BY_ID.get(id ?? '');
}

/** The message that explains a hint with the values that it carries. */
export function explanationOf({ id, values }: HintPoint): Wording | undefined {
  return pointOf(id)?.why.find((message) => placeholdersOf(message).every((name) => name in values));
}
