import { isAllCapitals, startsLower, startsUpper } from '../../text/casing';
import type { Recognisers, Site } from '../site';

const CONTRACTION = /^(\w+n't|i'm|\w+'(ve|ll|re|d)|(that|what|he|she|there|let)'s)$/;

const changesCase = ({ was, now, typed, fixed }: Site): boolean => was === now && typed !== fixed;
const gainsCapital = (site: Site): boolean => changesCase(site) && startsLower(site.typed) && startsUpper(site.fixed);
const opensSentence = ({ before }: Site): boolean =>
  before.every(({ text }) => /^["'(]$/.test(text)) || /^[.!?]$/.test(before[0]?.text ?? '');

export const MARKS: Recognisers = {
  'direct-speech': ({ was, now, left, right }) =>
    /^\.?$/.test(was) &&
    now === ',' &&
    (/^" \w+ (said|asked|replied)\b/.test(right) || (/\b(said|asked|replied)$/.test(left) && right.startsWith('"'))),
  'end-marks': ({ was, now, after }) =>
    /^[.?,]?$/.test(was) && /^[.?]$/.test(now) && (after.length === 0 || now === '?'),
  apostrophes: ({ was, now }) =>
    was !== now && CONTRACTION.test(now) && was.replace(/[' ]/g, '') === now.replace("'", ''),
  'capital-i': (site) => gainsCapital(site) && /^i('\w+)?$/.test(site.was),
  'capital-start': (site) => gainsCapital(site) && opensSentence(site),
  'capital-names': (site) =>
    gainsCapital(site) &&
    !isAllCapitals(site.fixed) &&
    (startsUpper(site.lexicon.find(site.was)?.spelling ?? '') ||
      site.added[0]?.is('Country', 'City', 'Month', 'Demonym') ||
      [site.before[0], site.after[0]].some(
        (word) => word?.is('ProperNoun') && startsUpper(word.text) && word !== site.before.at(-1),
      )),
  'no-capital': (site) => changesCase(site) && startsUpper(site.typed) && startsLower(site.fixed),
};
