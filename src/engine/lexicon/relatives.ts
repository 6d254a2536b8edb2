import type { Lexicon } from './lexicon';

/** The endings that make one part of speech from another, in groups that do the same job. */
const ENDINGS = [
  'ation ition ion tion ison ment ance ence ancy ency al ure age ness ity ty cy y th ship hood ism dom',
  'er or ist ian ant ent ator',
  'ful ous ious ive ative able ible al ial ic ical ish y ant ent ary ory ing ed',
  'ate ise ize ify en e',
].map((group) => group.split(' '));
const [SHORTEST_STEM, LEAST_COMMON] = [4, 3];
/** Letters that text messages use for their sound. */
const SOUNDS: Record<string, string> = { z: '[sz]', x: 'n?(x|c?ks)', k: '(k|c|ck)' };
const [VOWELS, LEAST_SHORTENED] = ['[aeiouyw]*', 7];

/** The words that a learner may have meant by a right stem with a wrong ending: "refusement" for "refusal". */
export function withOtherEndings(word: string, lexicon: Lexicon): string[] {
  const [, singular = word, plural = ''] = /^(.*[^su])(s)$/.exec(word) ?? [];
  const found = ENDINGS.flatMap((group) =>
    group
      .filter((ending) => ending.length > 1 && singular.endsWith(ending))
      .map((ending) => singular.slice(0, -ending.length).replace(/e$/, ''))
      .filter((stem) => stem.length >= SHORTEST_STEM && [stem, `${stem}e`].some((base) => lexicon.find(base)))
      .flatMap((stem) => group.flatMap((ending) => [stem + ending + plural, `${stem}e${ending}${plural}`])),
  );
  return [...new Set(found)].filter(
    (other) => lexicon.commonness(other) >= LEAST_COMMON && !lexicon.find(other)?.withheld,
  );
}

/** The common words that one with no vowels may be short for, as in a text message: "tmrw". */
export function withVowels(word: string, lexicon: Lexicon): string[] {
  if (!/^[b-df-hj-np-tv-xz]{3,6}$/.test(word)) return [];
  const letters = [...word].map((letter) => `(${SOUNDS[letter] ?? letter}){1,2}`);
  const pattern = new RegExp(`^${VOWELS}${letters.join(VOWELS)}${VOWELS}$`);
  return lexicon.atLeastAsCommon(LEAST_SHORTENED).filter((other) => pattern.test(other));
}
