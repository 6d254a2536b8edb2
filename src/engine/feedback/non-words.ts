import { isCoinage } from '../lexicon/coinage';
import type { Respelling } from '../lexicon/speller';
import { hashText } from '../maths/hashing';
import { isAllCapitals, isShouted, startsLower, startsUpper } from '../text/casing';
import { wordsOf, type Sentence } from '../text/sentences';
import { listedTags } from '../text/tagger';
import type { Context, NonWordKind } from './finding';

const BEFORE_NAME = /^(mrs?\.?|ms\.?|miss|dr\.?|prof\.?|aunt|uncle|called|named)$/i;
const BEFORE_PLACE = /\b(in|visit\w*|(am|is|are|comes?|came) from|(go|goes|going|went|been|fl[ye]w?|trip|moved?) to)$/i;
const SIGN_OFF =
  /^(best|kind(est)?|warm(est)?|yours?|many|) (regards|wishes|sincerely|faithfully|truly|thanks|goodbye)$/i;
const BRAND = /^[A-Z][a-z]{2,}[A-Z][a-z]{2,}/;
const DOUBLE_NAME = /^[A-Z][a-z]+-[A-Z][a-z]/;
const [WELL_KNOWN, GRAMMAR_COMMONNESS] = [5, 11];
/** After a number: "90 bpm". */
const UNIT = /^[^aeiouy'-]{3,4}$/;

export function isMisspelt(word: string, { lexicon }: Pick<Context, 'lexicon'>): boolean {
  return /^\p{L}/u.test(word) && !lexicon.knows(word);
}

export function isRareWord(word: string, { rareWords }: Context): boolean {
  const typed = word.toLowerCase();
  return [typed, typed.replace(/s$/, '')].some((form) => rareWords?.has(hashText(form)));
}

export function isNearAWord(word: string, { speller }: Context): boolean {
  const limit = word.length >= 8 ? 1.8 : 1.2;
  return speller.respell(word).some(({ distance }) => distance <= limit);
}

/** A long word is seldom near another by chance, so it may be further off. */
function isOneSlipFrom(word: string, { spelling, distance, chance }: Respelling, { lexicon }: Context): boolean {
  const commonness = Math.min(
    ...spelling
      .split(/[ -]|'s$/)
      .filter(Boolean)
      .map((part) => lexicon.commonness(part)),
  );
  if (word.length >= 8) return distance <= 1.8 && chance >= 0.5 && commonness >= WELL_KNOWN - 2;
  return word.length >= 4 && distance <= 1.2 && chance >= 0.6 && commonness >= WELL_KNOWN - (word.length >= 6 ? 1 : 0);
}

/** Where a place is expected, even a short word that is near one is no name. Long ones have several spellings. */
function isMisspeltPlace(words: string[], slot: number, { speller }: Context): boolean {
  const isNearPlace = ({ spelling, distance, chance }: Respelling): boolean =>
    distance <= 1 &&
    chance >= 0.3 &&
    listedTags(spelling.toLowerCase()).some((tag) => tag === 'Country' || tag === 'City');
  const [word = '', after = ''] = words.slice(slot);
  if (
    word.length < 4 ||
    word.length > 6 ||
    startsUpper(after) ||
    !BEFORE_PLACE.test(words.slice(0, slot).slice(-2).join(' '))
  )
    return false;
  return speller.respell(word).some(isNearPlace);
}

/** "Teh" and "Whn" are too short for the other tests, and unlike any name. */
function isJumbledGrammarWord(word: string, { spelling, chance }: Respelling, { lexicon }: Context): boolean {
  const lettersOf = (text: string): string => [...text.toLowerCase()].sort().join('');
  const isJumbled = lettersOf(word) === lettersOf(spelling) || /^[A-Z][^aeiouyA-Z]{2,}$/.test(word);
  return isJumbled && chance >= 0.8 && lexicon.commonness(spelling) >= GRAMMAR_COMMONNESS;
}

export function isSignOff(previous: string | undefined, word: string): boolean {
  return SIGN_OFF.test(`${previous ?? ''} ${word}`);
}

/** After "Best" or "Yours", a word that is near "regards" or "sincerely" is neither a name nor a rare word. */
export function isMisspeltSignOff({ tokens, isLabel }: Sentence, slot: number, { speller }: Context): boolean {
  return (
    isLabel &&
    speller.respell(tokens[slot]?.text ?? '').some(({ spelling }) => isSignOff(tokens[slot - 1]?.text, spelling))
  );
}

function capitalisedKind(sentence: Sentence, slot: number, context: Context): NonWordKind {
  const words = wordsOf(sentence);
  const [before = '', word = '', after = ''] = [words[slot - 1], words[slot], words[slot + 1]];
  const [nearest] = context.speller.respell(word);
  const isBesideName = [before, after].some((other) => startsUpper(other) && isMisspelt(other, context));
  const shouted = isShouted(words);
  if (!nearest || /\P{ASCII}/u.test(word) || BRAND.test(word) || BEFORE_NAME.test(before)) return 'name';
  if (isMisspeltSignOff(sentence, slot, context)) return 'misspelt';
  if (shouted) return isOneSlipFrom(word, nearest, context) ? 'misspelt' : 'unclear';
  if (DOUBLE_NAME.test(word)) return 'name';
  // "The Andamans" is right, and "the Chineses" is not.
  if (word.endsWith('s') && startsUpper(context.lexicon.find(word.slice(0, -1))?.spelling ?? '')) return 'unclear';
  if (isMisspeltPlace(words, slot, context) || (slot === 0 && isJumbledGrammarWord(word, nearest, context)))
    return 'misspelt';
  if (!isOneSlipFrom(word, nearest, context) || isBesideName) return 'name';
  if (word.length >= 8 || (isAllCapitals(word) && word.length >= 5)) return 'misspelt';
  // A short word's capital needs a reason: it opens a sentence or a speech, is in a title, or the word meant has one too.
  const isInTitle =
    sentence.isLabel && startsUpper(before) && startsLower(context.lexicon.find(before)?.spelling ?? '');
  const opensName =
    !sentence.isLabel &&
    startsUpper(after) &&
    !/^I('|$)/.test(after) &&
    context.lexicon.commonness(nearest.spelling) < WELL_KNOWN + 2;
  if (!isInTitle && !startsUpper(nearest.spelling) && (opensName || context.overview.hasAsName(word))) return 'name';
  if (slot === 0 || isInTitle || /^[":]$/.test(before))
    return nearest.chance >= 0.8 && word.length >= 5 ? 'misspelt' : 'unclear';
  if (!startsUpper(nearest.spelling)) return 'name';
  return word.length >= 6 ? 'misspelt' : 'unclear';
}

/** What to make of a word that no dictionary has. Undefined for any other token. */
export function nonWordKindOf(sentence: Sentence, slot: number, context: Context): NonWordKind | undefined {
  const token = sentence.tokens[slot];
  if (token?.kind !== 'word' || !isMisspelt(token.text, context)) return undefined;
  if (context.ownWords.has(token.text.toLowerCase())) return 'name';
  if (startsUpper(token.text)) return capitalisedKind(sentence, slot, context);
  const isUnit = sentence.tokens[slot - 1]?.kind === 'number' && UNIT.test(token.text);
  if (isUnit || isCoinage(token.text, context.lexicon, context.speller)) return 'name';
  // "iPad" and "al-Rashid" have a capital inside.
  const isPlain = startsLower(token.text) && /^[a-z'-]{2,}$/.test(token.text);
  return isPlain ? 'misspelt' : 'unclear';
}
