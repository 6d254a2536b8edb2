import { possibleBases } from './inflection';
import type { Lexicon } from './lexicon';
import { intendedNegative } from './negatives';
import type { Speller } from './speller';

// "in", "dis", "mis" and most uses of "un" are left out, since learners mix those up.
const PLAIN_PREFIX =
  /^(aero|astro|counter|cryo|cyber|electro|hydro|hyper|intra|macro|micro|multi|neuro|pseudo|socio|thermo|ultra)-?(?=[a-z]{4})/;
/** Misspellings often begin with these by chance: "resons", "intersting". */
const CHANCE_PREFIX =
  /^(anti|auto|bio|geo|inter|mega|nano|neo|non|over|photo|post|pre|radio|re|semi|sub|super|tele|under)(?=[a-z]{4})/;
/** Any participle can take "un", unless it has another prefix already. */
const BEFORE_PARTICIPLE = /^un(?=[a-z]{4,}ed$)/;
const SUFFIX = /(?<=[a-z]{4})(like|wide|proof)$/;
const LEAST_COMMONNESS = 3;
const [ONE_SLIP, TWO_SLIPS] = [1.2, 2];

/** Whether a word that no dictionary has is made from a known one as English makes new words: "counterparty". */
export function isCoinage(word: string, lexicon: Lexicon, speller: Speller): boolean {
  const isStem = (stem: string): boolean =>
    lexicon.find(stem) !== undefined &&
    possibleBases(lexicon, stem).some((base) => lexicon.commonness(base) >= LEAST_COMMONNESS);
  const stemWithout = (affix: RegExp): string | undefined =>
    [word.replace(affix, '')].find((stem) => stem !== word && isStem(stem));
  if (stemWithout(PLAIN_PREFIX)) return true;
  const unknownParts = word.split('-').filter((part) => !lexicon.find(part));
  if (word.includes('-')) return unknownParts.length === 1 && isCoinage(unknownParts[0] ?? '', lexicon, speller);
  const participle = stemWithout(BEFORE_PARTICIPLE);
  if (participle && intendedNegative(lexicon, word)) return false;
  const stem = participle ?? stemWithout(CHANCE_PREFIX) ?? stemWithout(SUFFIX);
  const isOtherWord = (spelling: string): boolean =>
    spelling !== stem &&
    spelling.replace(/[ -]/, '') !== word &&
    (!participle || lexicon.commonness(spelling) >= LEAST_COMMONNESS);
  return (
    stem !== undefined &&
    !speller
      .respell(word)
      .some(({ spelling, distance }) => distance <= (participle ? TWO_SLIPS : ONE_SLIP) && isOtherWord(spelling))
  );
}
