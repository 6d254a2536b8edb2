import { intendedForm } from '../../lexicon/inflection';
import type { Recognisers, Site } from '../site';

const single = (word: string): string => word.replace(/(.)\1/g, '$1');
const consonants = (word: string): string => word.replace(/[aeiouy]/g, '');
const letters = (word: string): string => [...word].sort().join('');

/** A misspelling this short is near many words, so the first suggestion may not be the one that was meant. */
const SHORT_WORD = 6;

/** "Maked" and "friendlys" are spelt as they are said: the writer added an ending that the word does not take. */
function hasWrongEnding({ was, now, lexicon }: Site): boolean {
  const isAdded = [`${now}s`, `${now}ed`, now.replace(/e$/, 'ed')].includes(was) && !now.endsWith('s');
  return isAdded || (was.endsWith('ed') && intendedForm(lexicon, was) !== undefined && single(was) !== single(now));
}

/** One word that no dictionary has becomes another, which is very likely the word that was meant. */
function isRespelt(site: Site): boolean {
  const { was, now, lexicon, sure, certainty } = site;
  if (hasWrongEnding(site)) return false;
  const isMeant = sure === true || (certainty > 0 && was.length > SHORT_WORD);
  return isMeant && /^[a-z]+$/.test(was) && /^[a-z]+$/.test(now) && was !== now && !lexicon.knows(was);
}

function lacksOneLetter(shorter: string, longer: string): boolean {
  return [...longer].some((_, at) => longer.slice(0, at) + longer.slice(at + 1) === shorter);
}

function joinsEndingWrongly({ was, now, lexicon }: Site): boolean {
  const [, stem = '', ending = ''] = /^(.{2,}?)(ing|ed|ly|e?s|er|est)$/.exec(was) ?? [];
  const bases = [stem, stem.replace(/(.)\1$/, '$1'), `${stem}e`, stem.replace(/(.)\1$/, '$1e')].filter((base) =>
    lexicon.find(base),
  );
  const forms = bases.flatMap((base) => {
    const stems = [base, base.replace(/e$/, ''), base.replace(/y$/, 'i'), base + base.slice(-1)];
    return stems.flatMap((each) => (ending.endsWith('s') ? [`${each}s`, `${each}es`] : [each + ending]));
  });
  return stem.length > 2 && forms.includes(now);
}

export const SPELLING: Recognisers = {
  'one-word-or-two': ({ was, now, sure, lexicon }) =>
    was !== now &&
    // A misspelling can often be cut into two real words by chance.
    (sure === true || was.split(' ').every((word) => lexicon.knows(word))) &&
    /\p{L}/u.test(was) &&
    was.replace(/[ -]/g, '') === now.replace(/[ -]/g, ''),
  'spelling-endings': (site) => isRespelt(site) && joinsEndingWrongly(site),
  'double-letters': (site) => isRespelt(site) && single(site.was) === single(site.now),
  'letter-order': (site) => isRespelt(site) && letters(site.was) === letters(site.now),
  'missing-letter': (site) => isRespelt(site) && lacksOneLetter(site.was, site.now),
  'vowel-spelling': (site) => isRespelt(site) && consonants(site.was) === consonants(site.now),
  'consonant-spelling'(site) {
    const { was, now } = site;
    const differing = [...was].flatMap((letter, at) => (letter === now[at] ? [] : [letter + now.charAt(at)]));
    const isSwapped = was.length === now.length && differing.length === 1 && /^[^aeiouy]{2}$/.test(differing.join(''));
    return isRespelt(site) && (isSwapped || lacksOneLetter(now, was));
  },
};
