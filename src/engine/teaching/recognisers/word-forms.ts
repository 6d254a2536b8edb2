import { setOf } from '../../grammar/word-classes';
import { inflect } from '../../lexicon/inflection';
import { soundAlikesOf } from '../../lexicon/sound-alikes';
import { isFormOf, swaps } from '../edits';
import type { Recognisers, Site } from '../site';

const FEELING =
  /^(bor|interest|excit|tir|surpris|disappoint|amaz|annoy|confus|embarrass|frighten|relax|shock|worr|satisf|fascinat|exhaust|amus|depress|terrif)y?i?(ed|ing)$/;
const NOT_ADVERB_OF = /^(hard|late|near|like|love|friend|live|time|month|week|year|cost|short|most|on|ear)$/;
const SHARED_START = 4;
/** Both words of each are adjectives, so the choice is one of meaning. */
const SAME_CLASS = 'economic/economical historic/historical sensible/sensitive';

function isAdverbOf({ lexicon }: Site, adjective: string, adverb: string): boolean {
  if (adjective === 'good') return adverb === 'well';
  return (
    /^[a-z]+$/.test(adjective) &&
    !NOT_ADVERB_OF.test(adjective) &&
    adverb.endsWith('ly') &&
    lexicon.knows(adjective) &&
    inflect(lexicon, adjective, 'ly') === adverb
  );
}

function swapsVerbs(site: Site, one: string, other: string): boolean {
  const [a, b] = [setOf(one), setOf(other)];
  return (
    (isFormOf(site, site.was, a) && isFormOf(site, site.now, b)) ||
    (isFormOf(site, site.was, b) && isFormOf(site, site.now, a))
  );
}

export const WORD_FORMS: Recognisers = {
  'ed-ing-adjectives': ({ was, now }) =>
    FEELING.test(was) && FEELING.exec(was)?.[1] === FEELING.exec(now)?.[1] && was.endsWith('ed') !== now.endsWith('ed'),
  'adjective-adverb': (site) =>
    isAdverbOf(site, site.was, site.now) ? { adjective: site.typed } : isAdverbOf(site, site.now, site.was),
  comparing(site) {
    const { was, now, next, lexicon, after, added } = site;
    if (swaps(site, 'better/best worse/worst') || (swaps(site, 'more/most') && after[0]?.is('Adjective'))) return true;
    if (/^(more|most)$/.test(was) && now === '')
      return /(er|est|worse|worst)$/.test(next) && after[0]?.is('@comparative', '@superlative');
    const plain = was.replace(/^(more|most) /, '');
    const isDegree =
      was !== now &&
      /^[a-z]+$/.test(plain) &&
      (['er', 'est'] as const).some((form) => inflect(lexicon, plain, form) === now);
    return isDegree && site.type !== 'spelling' && added[0]?.is('Comparative', 'Superlative');
  },
  'make-do': (site) =>
    site.type === 'word-choice' &&
    (swapsVerbs(site, 'make', 'do have take') || (swapsVerbs(site, 'do', 'take') && !site.after[0]?.is('Negative'))),
  'say-tell': (site) => swapsVerbs(site, 'say', 'tell'),
  'too-very-so': (site) => swaps(site, 'too/very/so so/such'),
  'sound-alike': ({ was, now }) => soundAlikesOf(was).includes(now),
  'word-families'(site) {
    const { type, was, now, lexicon } = site;
    if (swaps(site, SAME_CLASS)) return false;
    if (type !== 'word-form' || !/^[a-z]+ [a-z]+$/.test(`${was} ${now}`) || !lexicon.knows(was) || was === `${now}s`)
      return false;
    const isInflection = (['plural', 'singular', 's', 'ing', 'participle'] as const).some(
      (form) => inflect(lexicon, was, form) === now,
    );
    return (
      !isInflection && (was.slice(0, SHARED_START) === now.slice(0, SHARED_START) || `${was} ${now}` === 'live life')
    );
  },
};
