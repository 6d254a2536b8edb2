// The words round one place in a sentence. `before` always has the nearest word first.
import type { Lexicon } from '../lexicon/lexicon';
import { isAllCapitals } from '../text/casing';
import { tagSentence } from '../text/tagger';
import type { Token } from '../text/tokens';
import { hasLabel } from './labels';
import { classOf, DETERMINERS, isIng, MID_ADVERBS, PREPOSITIONS, SUBJECT_PRONOUNS } from './word-classes';

const LONGEST_PHRASE = 5;
const DEGREE_WORDS = classOf('@degree most more');

export interface Word extends Token {
  lower: string;
  /** Whether it has any of these: a class as patterns write it ("@plural"), or a tag of compromise ("Verb"). */
  is(...labels: string[]): boolean;
}

export interface Surroundings {
  before: Word[];
  after: Word[];
}

export interface NounPhrase {
  /** As the learner spelt it. */
  text: string;
  head: string;
  isPlural: boolean;
}

/** Tagging is slow and seldom needed, so it waits until a tag is asked for. */
export function wordsFrom(tokens: Token[], lexicon: Lexicon): Word[] {
  let tags: Set<string>[] | undefined;
  const tag = (): Set<string>[] =>
    tagSentence(tokens.map((each) => (isAllCapitals(each.text) ? { ...each, text: each.text.toLowerCase() } : each)));
  return tokens.map((token, at) => {
    const lower = token.text.toLowerCase();
    const has = (label: string): boolean | undefined =>
      label.startsWith('@') ? hasLabel(lexicon, lower, label) : (tags ??= tag())[at]?.has(label);
    return { ...token, lower, is: (...labels) => labels.some(has) };
  });
}

export function quoted(words: { text: string }[]): string {
  return words
    .map(({ text }) => text)
    .join(' ')
    .replace(/ (?=[,.;:?!])/g, '');
}

function isNoun(word: Word | undefined): word is Word {
  if (!word || DETERMINERS.has(word.lower) || PREPOSITIONS.has(word.lower)) return false;
  return word.is('Noun', 'Date') && !word.is('Pronoun') && /\p{L}/u.test(word.text);
}

function isModifier(word: Word | undefined): boolean {
  if (!word || PREPOSITIONS.has(word.lower) || DETERMINERS.has(word.lower)) return false;
  return DEGREE_WORDS.has(word.lower) || word.is('Adjective', 'Value');
}

/** The words before a verb, without adverbs such as "always" that stand next to it. */
export function pastAdverbs({ before }: Surroundings): Word[] {
  const at = before.findIndex(
    ({ lower }) => !MID_ADVERBS.has(lower) && !/^[a-z]{3,}(ful|al|ent|ous|ck|te)ly$/.test(lower),
  );
  return at < 0 ? [] : before.slice(at);
}

/** The words before a noun, without the adjectives that describe it. */
export function pastModifiers({ before }: Surroundings): Word[] {
  const at = before.findIndex((word) => word.is('@quantity', 'Value') || word.lower === 'various' || !isModifier(word));
  return at < 0 ? [] : before.slice(at);
}

/** The word that decides a verb's form: "can" in "can also goes", and in "Can she goes?". */
export function governor(place: Surroundings): Word | undefined {
  const [first, second, third] = pastAdverbs(place);
  const isQuestion = first && SUBJECT_PRONOUNS.has(first.lower) && place.after.at(-1)?.text === '?';
  return isQuestion && (!third || third.is('@wh')) ? second : first;
}

/** The noun that comes next, with the words that describe it. */
export function nounAfter({ after }: Surroundings): NounPhrase | undefined {
  let last = 0;
  while (last < LONGEST_PHRASE && isModifier(after[last])) last++;
  if (!isNoun(after[last])) return undefined;
  const isPlural = (): boolean => after[last]?.is('@plural') ?? false;
  const isIngNext = (): boolean => isIng(after[last + 1]?.lower ?? '');
  while (
    last < LONGEST_PHRASE &&
    !isPlural() &&
    isNoun(after[last + 1]) &&
    !after[last + 1]?.is('Date') &&
    !isIngNext()
  )
    last++;
  // "Cave painting" is one noun and "a man painting" is not, and the tags do not tell them apart.
  if (!isPlural() && isIngNext()) return undefined;
  return { text: quoted(after.slice(0, last + 1)), head: after[last]?.lower ?? '', isPlural: isPlural() };
}
