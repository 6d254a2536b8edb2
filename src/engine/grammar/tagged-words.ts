import type { Lexicon } from '../lexicon/lexicon';
import { hashText } from '../maths/hashing';
import type { Level } from '../scales';
import { isAllCapitals, isShouted, startsUpper } from '../text/casing';
import type { Token } from '../text/tokens';
import type { Tag, Tagger } from './tags';

export const NAME = '<name>';
const NUMBER = '<number>';
export const MISSPELT = '<misspelt>';

/** The tagger sees this for every name, so that no name is scored differently from another. */
const PLAIN_NAME = 'Maria';

/** A token as the linear scorer and the parser see it. */
export interface Word {
  /** Lower-case, or one of the placeholders above. */
  form: string;
  hash: number;
  tag: Tag;
  /** The lexicon's, or -1. */
  commonness: number;
  /** Only for a word in the CEFR lists. */
  level?: Level | null;
}

function formOf(token: Token, lexicon: Lexicon, inCapitals: boolean): string {
  if (token.kind === 'number') return NUMBER;
  if (token.kind === 'address') return NAME;
  const lower = token.text.toLowerCase();
  if (token.kind !== 'word' || /^i('|$)/.test(lower)) return lower;
  const isKnown = lexicon.knows(lower);
  const isListedName = startsUpper(lexicon.find(lower.replace(/'s$/, ''))?.spelling ?? '');
  if (startsUpper(token.text) && (isListedName || (!isKnown && !inCapitals))) return NAME;
  return isKnown ? lower : MISSPELT;
}

export function formsOf(tokens: Token[], lexicon: Lexicon): string[] {
  const inCapitals = isShouted(tokens.map((token) => token.text));
  return tokens.map((token) => formOf(token, lexicon, inCapitals));
}

export function isPunctuation({ tag }: Word): boolean {
  return tag === 'Stop' || tag === 'Comma' || tag === 'Mark';
}

/** Not punctuation, a name, a number or a misspelling. */
export function isDictionaryWord(word: Word): boolean {
  return !isPunctuation(word) && !word.form.startsWith('<');
}

export function taggedWords(tokens: Token[], lexicon: Lexicon, tagger: Tagger): Word[] {
  const forms = formsOf(tokens, lexicon);
  const tags = tagger(
    tokens.map((token, index) => {
      if (forms[index] === NAME) return { ...token, text: /'s$/i.test(token.text) ? `${PLAIN_NAME}'s` : PLAIN_NAME };
      return isAllCapitals(token.text) ? { ...token, text: token.text.toLowerCase() } : token;
    }),
  );
  return forms.map((form, index) => {
    const { commonness = -1, level } = lexicon.find(form) ?? {};
    return { form, hash: hashText(form), tag: tags[index] ?? 'Other', commonness, level };
  });
}
