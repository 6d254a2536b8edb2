import type { Lexicon } from '../../lexicon/lexicon';
import { startsLower } from '../../text/casing';
import { listedTags } from '../../text/tagger';
import type { Token } from '../../text/tokens';

/** A rarer word may be spelt like a foreign one by chance: "akin" and the name Akın. */
const EVERYDAY_COMMONNESS = 6;

function isPlainlyEnglish({ text }: Token, lexicon: Lexicon): boolean {
  const word = text.toLowerCase().replace(/'s$/, '');
  const entry = lexicon.find(word);
  if (!entry) return text.includes('-') && lexicon.knows(text);
  if (startsLower(entry.spelling) || /^i'/.test(word))
    return entry.commonness >= (startsLower(text) ? 2 : EVERYDAY_COMMONNESS);
  return (
    word === 'i' ||
    listedTags(word).some((tag) => /^(Country|Demonym|Month|WeekDay)$/.test(tag)) ||
    /^(english|friday|april)$/.test(word)
  );
}

/** A long word with a Western accent is mostly English spelt as at home: "comunicación". */
const FOREIGN_SPELLING = /^(?=.*\P{ASCII}).{1,6}$|[^\p{ASCII}à-ÿÀ-Þ]/u;

/** Whether a word is meant to have letters that English lacks, as Yıldız, mantı and phở are. */
export function isForeign(token: Token, sentence: Token[], lexicon: Lexicon): boolean {
  if (!token.hasOtherLetters)
    return token.kind === 'word' && FOREIGN_SPELLING.test(token.text) && !lexicon.knows(token.text);
  if (isPlainlyEnglish(token, lexicon)) return false;
  const isHabit = sentence.some((other) => other.hasOtherLetters && isPlainlyEnglish(other, lexicon));
  if (!isHabit) return true;
  // Turkish names begin with İ whatever the keyboard.
  return (
    !startsLower(token.text) &&
    (token.text.startsWith('I') || lexicon.commonness(token.text) < 3) &&
    token !== sentence[0]
  );
}
