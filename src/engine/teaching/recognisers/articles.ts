import { nounAfter } from '../../grammar/phrases';
import { UNCOUNTABLE } from '../../grammar/word-classes';
import { startsUpper } from '../../text/casing';
import { swaps } from '../edits';
import type { Recognisers, Site } from '../site';

const A = /^an?$/;
const ONLY_ONE =
  /^(internet|world|sun|moon|sky|earth|environment|weather|sea|future|past|countryside|government|police|atmosphere|planet|universe|ozone)$/;
const NAMES_WITH_THE =
  /^(usa?|u\.s\.(a\.?)?|uk|united|netherlands|philippines|eu|alps|pacific|atlantic|mediterranean|thames|nile)\b/;

const addsThe = ({ was, now }: Site): boolean => now === 'the' && (was === '' || A.test(was));
const dropsArticle = ({ was, now }: Site): boolean => now === '' && /^(the|an?)$/.test(was);

function isName({ after, lexicon }: Site): boolean {
  const [first, second] = after;
  if (!first || !startsUpper(lexicon.find(first.lower)?.spelling ?? '')) return false;
  return first.is('Country', 'City', 'Region', 'Person', 'Month', 'WeekDay', 'Place') && !second?.is('Noun');
}

export const ARTICLES: Recognisers = {
  'a-or-an': (site) => swaps(site, 'a/an'),
  'a-in-amounts': ({ was, now, next }) => was === '' && now === 'a' && /^(lot|few|bit|couple)$/.test(next),
  'the-superlative': (site) =>
    addsThe(site) &&
    (/^(best|worst|most|least|first|second|third|last|only|same)$/.test(site.next) ||
      site.after[0]?.is('@superlative')),
  'the-with-names'(site) {
    if (!addsThe(site)) return dropsArticle(site) && site.was === 'the' && isName(site);
    const name = site.after.slice(0, site.next === 'united' ? 2 : 1).map(({ text }) => text);
    return NAMES_WITH_THE.test(site.right) && { withThe: name.join(' ') };
  },
  'the-only-one': (site) =>
    addsThe(site) && ONLY_ONE.test(site.next) && (nounAfter(site)?.head ?? site.next) === site.next,
  'no-article-phrases': (site) =>
    dropsArticle(site) &&
    /^\S* (breakfast|lunch|dinner|football|tennis|basketball|volleyball|golf|chess|baseball)( (?![a-z]{4})|$)|^by (bus|car|train|plane|bike|taxi)\b|^(to|at|in) (bed|school|work|home|university|college|night)\b|^\S* (next|last) (week|month|year|summer|weekend)\b|^\S* most (people|of)\b/.test(
      `${site.previous} ${site.right}`,
    ),
  'no-a-with-plural'(site) {
    const noun = A.test(site.was) && site.now === '' ? nounAfter(site) : undefined;
    // "A good knowledge of French" is right.
    if (!noun || /^(lot|few|little|bit)/.test(site.next) || noun.head === 'knowledge') return false;
    return noun.isPlural
      ? { plural: noun.text }
      : site.after[noun.text.split(' ').length - 1]?.is('@uncountable', 'Uncountable') && { noun: noun.head };
  },
  'a-with-singular'(site) {
    const noun = site.was === '' && A.test(site.now) ? nounAfter(site) : undefined;
    return noun && !noun.isPlural && !UNCOUNTABLE.has(noun.head) && site.next !== 'little' && { noun: noun.text };
  },
  'a-or-the': (site) => swaps(site, 'a/the an/the') && { noun: nounAfter(site)?.text },
  'no-the-in-general'(site) {
    const noun = site.was === 'the' && site.now === '' ? nounAfter(site) : undefined;
    const following = site.after[noun?.text.split(' ').length ?? 0];
    const isPickedOut =
      /^(of|that|which|who)$/.test(following?.lower ?? '') || site.after[0]?.is('@quantity', '@superlative');
    // In "a useful the idea" and "the humans life", something else is wrong.
    const isMisplaced =
      site.before[0]?.is('@adjective', '@determiner') || (following?.is('Noun') && !following.is('@grammar'));
    const isTime = site.previous === 'all' || /^(day|night|week|year|time|news)$/.test(noun?.head ?? '');
    return (
      noun &&
      !isPickedOut &&
      !isMisplaced &&
      !isTime &&
      !/\p{Lu}|\d/u.test(noun.text.slice(site.before.length === 0 ? 1 : 0)) && { noun: noun.text }
    );
  },
  'the-known': (site) => site.was === '' && site.now === 'the' && { noun: nounAfter(site)?.text },
};
