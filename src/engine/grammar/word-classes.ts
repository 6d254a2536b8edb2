// Tests of one lower-case word that need no sentence and no dictionary, so the page can use them too.
import { IRREGULAR_VERBS } from '../lexicon/irregular';
import { GRAMMAR_WORDS, WORD_CLASSES, wordsIn } from './word-lists';

const LISTS = { ...GRAMMAR_WORDS, ...WORD_CLASSES };

export function setOf(list: string): Set<string> {
  return new Set(wordsIn(list));
}

/** Takes a list in which "@modal" stands for all the words of that class, as it does in a pattern. */
export function classOf(list: string): Set<string> {
  return setOf(list.replace(/@([\w-]+)/g, (_, name: string) => LISTS[name] ?? ''));
}

export const SUBJECT_PRONOUNS = classOf('@subject');
export const OBJECT_PRONOUNS = classOf('@object');
export const INDEFINITE_PRONOUNS = classOf('@somebody @something');
export const DETERMINERS = classOf('@determiner');
export const BE = classOf('@be be been being');
export const HAVE = classOf('@have @subject-have having');
export const DO = classOf('@do');
export const MODALS = classOf('@modal @subject-modal');
export const SUBORDINATORS = classOf('@subordinator');
export const MID_ADVERBS = classOf('@frequency @certainty not recently finally generally all both');
export const UNCOUNTABLE = classOf('@uncountable');
/** Without those that as often join two clauses. */
export const PREPOSITIONS = new Set(
  [...classOf('@preposition inside')].filter((word) => !/^(as|than|since)$/.test(word)),
);

const PASTS = new Set(IRREGULAR_VERBS.map(({ past }) => past));
const PARTICIPLES = new Set(IRREGULAR_VERBS.map(({ participle }) => participle));
const NOT_ING = /^(.*thing|during|morning|evening|spring|string|bring|ceiling|sibling|wedding|pudding|darling|.?.ing)$/;

function isRegularPast(word: string): boolean {
  return /^[a-z]{2,}ed$/.test(word) && (!/eed$|^(hundred|sacred|naked|wicked)$/.test(word) || word.endsWith('agreed'));
}

export function isPast(word: string): boolean {
  return PASTS.has(word) || word === 'were' || isRegularPast(word);
}

export function isParticiple(word: string): boolean {
  return PARTICIPLES.has(word) || word === 'born' || isRegularPast(word);
}

export function isIng(word: string): boolean {
  return /^(be|do|go|dy|ly)ing$/.test(word) || (/^[a-z]+ing$/.test(word) && !NOT_ING.test(word));
}
