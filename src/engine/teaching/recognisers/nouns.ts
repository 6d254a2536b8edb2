import { hasLabel } from '../../grammar/labels';
import { nounAfter, pastModifiers } from '../../grammar/phrases';
import { DETERMINERS, UNCOUNTABLE } from '../../grammar/word-classes';
import { IRREGULAR_PLURALS } from '../../lexicon/irregular';
import { swaps } from '../edits';
import type { Recognisers, Site } from '../site';

const COUNTS =
  /^(many|several|few|both|various|these|those|two|three|four|five|six|seven|eight|nine|ten|twenty|[2-9]|[1-9]\d)$/;
const bare = (words: string): string => words.replace(/['\s]/g, '');

function isNounEdit(site: Site): boolean {
  const isName = site.before.length > 0 && site.added[0]?.is('@proper');
  return site.type === 'noun-number' && !isName && !/^(this|that|these|those|others?)$/.test(site.was);
}

function becomesPlural(site: Site): boolean {
  return (
    isNounEdit(site) &&
    site.becomes('plural') &&
    site.lexicon.knows(site.was) &&
    !hasLabel(site.lexicon, site.was, '@plural')
  );
}

function becomesSingular(site: Site): boolean {
  return isNounEdit(site) && site.becomes('singular');
}

export const NOUNS: Recognisers = {
  'possessive-s'(site) {
    const { was, now, before, after } = site;
    // Asked last, since it has the sentence tagged.
    const isOwned = (): boolean => nounAfter(site) !== undefined && !after[0]?.is('Verb');
    if (was === '' && now === "'" && site.previous.endsWith('s'))
      return isOwned() && !site.left.includes("'") && { owner: before[0]?.text };
    const owner = /^([a-z]+)('s| ')$/.exec(now)?.[1];
    if (!owner || /^(it|he|she|that|there|what|who|let|here)$/.test(owner)) return false;
    return [bare(now), owner].includes(bare(was)) && isOwned() && { owner: site.typed };
  },
  'uncountable-nouns'(site) {
    const { was, now } = site;
    if (UNCOUNTABLE.has(now) && [`${now}s`, now.replace(/y$/, 'ies')].includes(was) && was !== now)
      return { noun: now };
    const head = /^an?$/.test(was) && /^(some)?$/.test(now) ? nounAfter(site)?.head : undefined;
    return hasLabel(site.lexicon, head ?? '', '@never-with-a') && { noun: head };
  },
  'irregular-plurals': ({ was, now }) =>
    !DETERMINERS.has(now) &&
    [...IRREGULAR_PLURALS].some(([one, many]) => now === many && was !== now && [`${one}s`, `${many}s`].includes(was)),
  'adjective-no-plural'(site) {
    if (site.was !== `${site.now}s`) return false;
    // With no noun after it, "friendlys" is plainly an adjective, but "goods" may be a noun.
    if (!site.after[0]?.is('Noun', '@plural') || site.after[0].is('Pronoun', 'Date'))
      return !site.lexicon.knows(site.was) && site.added[0]?.is('Adjective') && !DETERMINERS.has(site.now);
    const describes =
      site.added[0]?.is('Adjective') || (/^(noun-number|word-form)$/.test(site.type) && site.after[0].is('@plural'));
    const noun = nounAfter(site)?.text;
    return describes && !DETERMINERS.has(site.now) && site.type !== 'agreement' && noun !== undefined && { noun };
  },
  'one-of-plural': (site) =>
    becomesPlural(site) &&
    /\bone of (the|my|your|his|her|its|our|their)( (?!(of|in|for|to|that|is|was|and)\b)[a-z'-]+){0,3}$/.test(site.left),
  'plural-after-number'(site) {
    if (!becomesPlural(site)) return false;
    const words = pastModifiers(site);
    if (COUNTS.test(words[0]?.lower ?? '')) return { count: words[0]?.text };
    const lead = words.slice(0, 3).map(({ lower }) => lower);
    const count = /\b(a lot|lots|a number|a couple|hundreds|thousands|millions) of$/.exec(lead.reverse().join(' '));
    return count !== null && { count: count[0] };
  },
  'singular-noun'(site) {
    if (!becomesSingular(site)) return false;
    const [word] = pastModifiers(site);
    return { count: /^(an?|one|each|every|another|this)$/.test(word?.lower ?? '') ? word?.text : undefined };
  },
  'plural-noun': (site) => becomesPlural(site) && !/^(an?|one|1|each|every)$/.test(pastModifiers(site)[0]?.lower ?? ''),
  'much-many': (site) =>
    swaps(site, 'much/many few/little fewer/less amount/number') ||
    (site.was === 'much' && /^(a lot|lots) of$/.test(site.now)),
  'other-another': (site) => swaps(site, 'other/another/others'),
};
