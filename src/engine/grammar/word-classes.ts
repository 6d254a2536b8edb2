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

// A verb's forms as their spelling shows them, as sources of regular expressions. "Put" is not plainly a past form.
const REGULAR = String.raw`(?!(?:[a-z]*eed|hundred|sacred|naked|wicked)\b)[a-z]{2,}ed|(?:dis)?agreed`;
const PASTS = IRREGULAR_VERBS.flatMap(({ base, past }) => (past === base ? [] : past));
const PAST_FORM = `(?:${REGULAR}|were|${PASTS.join('|')})`;
const PARTICIPLE_FORM = `(?:${REGULAR}|born|${IRREGULAR_VERBS.map(({ participle }) => participle).join('|')})`;
const ING_FORM = String.raw`(?:(?:be|do|go|dy|ly|us)ing|(?!(?:[a-z]*thing|during|morning|evening|spring|string|ceiling|sibling|wedding|pudding|darling)\b)[a-z]{3,}ing)`;

function tester(source: string): (word: string) => boolean {
  const whole = new RegExp(`^${source}$`);
  return (word) => whole.test(word);
}

export const isPast = tester(PAST_FORM);
export const isParticiple = tester(PARTICIPLE_FORM);
export const isIng = tester(ING_FORM);
