import { governor } from '../../grammar/phrases';
import { BE, HAVE, isIng, isParticiple, isPast, MODALS, PREPOSITIONS } from '../../grammar/word-classes';
import { inflect } from '../../lexicon/inflection';
import { isBaseVerb, subjectOf, swaps } from '../edits';
import type { Recognisers, Site } from '../site';

const PAST_TIME =
  /\b(yesterday|last (night|week|weekend|month|year|summer|winter|[a-z]+day)|(\w+ ){2}ago|in (19|20[01])\d+)\b/;
const PRESENT_AND_PAST = [
  /^(am|is|are)>(was|were)$/,
  /^(isn't|aren't)>(wasn't|weren't)$/,
  /^(don't|doesn't)>didn't$/,
  /^(it|he|she|that|there|i)'[sm]>\1 was$/,
];

const pastTime = ({ left, right }: Site): string | undefined => PAST_TIME.exec(`${left} … ${right}`)?.[0];

function isMainVerb(site: Site): boolean {
  const lead = governor(site);
  const isLed =
    [MODALS, HAVE, BE, PREPOSITIONS].some((words) => words.has(lead?.lower ?? '')) || lead?.is('@comparative');
  return !isLed && /^(verb|agreement)/.test(site.type);
}

function isPastOf({ lexicon }: Site, present: string, past: string): boolean {
  if (PRESENT_AND_PAST.some((pair) => pair.test(`${present}>${past}`))) return true;
  const isPresent = present === inflect(lexicon, present, 'base') || present === inflect(lexicon, present, 's');
  return (
    isPresent && present !== 'be' && present !== past && isPast(past) && inflect(lexicon, present, 'past') === past
  );
}

/** The edit puts in a form of "have" that a participle follows. */
function gainsHave({ was, now, after }: Site, have: RegExp): boolean {
  const [first = '', ...rest] = now.split(' ');
  const verb = [...rest, ...after.map(({ lower }) => lower)].find(
    (word) => !/^(not|never|ever|always|already|just|also)$/.test(word),
  );
  return have.test(first) && !/\b(ha(ve|s|d)|will|would)\b/.test(was) && isParticiple(verb ?? '');
}

export const TENSES: Recognisers = {
  'since-for': (site) =>
    swaps(site, 'since/for') ||
    (site.was === 'from' && site.now === 'since') ||
    (/^(during|in|)$/.test(site.was) &&
      site.now === 'for' &&
      /^(\S+ ){1,3}(minute|hour|day|week|month|year|time)s?\b/.test(site.right) &&
      !/^(the|this|that|my|next)\b/.test(site.right)),
  'if-present': ({ was, now, left }) =>
    /^(will|would)\b/.test(was) &&
    !/^(will|would|can|could|should|might|may)/.test(now) && {
      link: /\b(if|when|as soon as|until|unless)(?= (\w+|(the|my|your) \w+)$)/.exec(left)?.[0],
    },
  'will-would': (site) =>
    swaps(site, "will/would can/could won't/wouldn't can't/couldn't cannot/couldn't i'll/i'd") ||
    /^(cannot>could not|could not>cannot)$/.test(`${site.was}>${site.now}`),
  'future-will': ({ was, now, next, lexicon }) =>
    (was === '' && now === 'will' && isBaseVerb(lexicon, next)) ||
    (/^[a-z]+$/.test(was) && now === `will ${inflect(lexicon, was, 'base')}`),
  'past-perfect': (site) =>
    gainsHave({ ...site, was: site.was.replace(/^ha(ve|s)$/, '') }, /^had$/) &&
    !/\b(if|wish)\b/.test(site.left) &&
    !HAVE.has(site.previous),
  'present-perfect': (site) =>
    gainsHave({ ...site, was: site.was.replace(/^had$/, '') }, /^ha(ve|s)$/) &&
    !MODALS.has(governor(site)?.lower ?? '') &&
    site.previous !== 'to',
  'past-simple'(site) {
    const { was, now, lexicon } = site;
    const perfect = /^ha(?:ve|s) (\w+)$/.exec(was)?.[1];
    const leavesPerfect = perfect
      ? inflect(lexicon, perfect, 'past') === now
      : /^ha(ve|s)$/.test(was) && now === '' && isPast(site.next);
    if (!isMainVerb(site) || !(leavesPerfect || isPastOf(site, was, now))) return false;
    return !(HAVE.has(now) && isParticiple(site.next)) && !/\b(if|wish)\b/.test(site.left) && { time: pastTime(site) };
  },
  'present-simple'(site) {
    const { was, now, lexicon } = site;
    const continuous = /^(?:am|is|are) (\w+)$/.exec(was)?.[1] ?? '';
    if (isIng(continuous))
      return [inflect(lexicon, continuous, 'base'), inflect(lexicon, continuous, 's')].includes(now);
    const isHelper = (HAVE.has(now) || BE.has(now)) && (isParticiple(site.next) || isIng(site.next));
    return (
      site.type === 'verb-tense' &&
      isMainVerb(site) &&
      isPastOf(site, now, was) &&
      !isHelper &&
      site.added.at(-1)?.is('Verb') &&
      (subjectOf(site) !== undefined || /^(who|which|that|there|this)$/.test(site.previous))
    );
  },
};
