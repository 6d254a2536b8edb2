import { possibleBases } from './inflection';
import type { Lexicon } from './lexicon';
import type { Speller } from './speller';

// "un", "in", "dis" and "mis" are left out, since learners mix those up.
const PLAIN_PREFIX = /^(counter|cyber|electro|hyper|intra|macro|micro|multi|neuro|pseudo|socio|ultra)(?=[a-z]{4})/;
/** Misspellings often begin with these by chance: "resons", "intersting". */
const CHANCE_PREFIX = /^(anti|auto|bio|geo|inter|mega|nano|neo|non|over|post|pre|re|semi|sub|super|under)(?=[a-z]{4})/;
const SUFFIX = /(?<=[a-z]{4})(like|wide|proof)$/;
const LEAST_COMMONNESS = 3;
const ONE_SLIP = 1.2;

/** Whether a word that no dictionary has is made from a known one as English makes new words: "counterparty". */
export function isCoinage(word: string, lexicon: Lexicon, speller: Speller): boolean {
  const isStem = (stem: string): boolean =>
    lexicon.find(stem) !== undefined &&
    possibleBases(lexicon, stem).some((base) => lexicon.commonness(base) >= LEAST_COMMONNESS);
  const stemWithout = (affix: RegExp): string | undefined =>
    [word.replace(affix, '')].find((stem) => stem !== word && isStem(stem));
  if (stemWithout(PLAIN_PREFIX)) return true;
  const stem = stemWithout(CHANCE_PREFIX) ?? stemWithout(SUFFIX);
  const isOtherWord = (spelling: string): boolean => spelling !== stem && spelling.replace(/[ -]/, '') !== word;
  return (
    stem !== undefined &&
    !speller.respell(word).some(({ spelling, distance }) => distance <= ONE_SLIP && isOtherWord(spelling))
  );
}
