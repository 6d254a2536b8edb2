import { pastAdverbs } from '../../grammar/phrases';
import { PREPOSITIONS, setOf } from '../../grammar/word-classes';
import { inflect } from '../../lexicon/inflection';
import { becomesBase, becomesIng, isBaseVerb, isFormOf } from '../edits';
import type { Recognisers, Site } from '../site';

const TAKE_ING = setOf(`enjoy finish avoid suggest mind imagine consider keep practise practice miss recommend risk
  stop spend like love hate dislike involve admit deny quit`);
const TAKE_TO = setOf(`want need decide hope plan learn promise agree refuse try like love prefer have choose manage
  expect forget start begin offer afford wish intend seem tend continue ask tell allow teach encourage`);
const TAKE_BASE = setOf('make let');
const OBJECT = /^(me|you|him|her|it|us|them|people|children|students)$/;

function gainsTo({ was, now, next, lexicon, after }: Site): boolean {
  if (was === '' && now === 'to') return isBaseVerb(lexicon, next) && (after[0]?.is('Verb') ?? false);
  return /^[a-z]+$/.test(was) && now === `to ${inflect(lexicon, was, 'base')}`;
}

export const VERB_PATTERNS: Recognisers = {
  'make-let': (site) =>
    OBJECT.test(site.previous) &&
    isFormOf(site, site.before[1]?.lower, TAKE_BASE) &&
    becomesBase(site) && { verb: site.before[1]?.text },
  'look-forward-to': (site) => becomesIng(site) && { previousTwo: /\b(forward|used) to$/.exec(site.left)?.[0] },
  'to-for-purpose': ({ was, now, next, lexicon, after }) =>
    (was === 'for' && now === 'to' && isBaseVerb(lexicon, next) && after[0]?.is('Verb')) ||
    (/^for \w+$/.test(was) && now === `to ${inflect(lexicon, was.slice(4), 'base')}`) ||
    (was === 'for' && now === '' && next === 'to'),
  'preposition-ing': (site) => PREPOSITIONS.has(site.previous) && site.previous !== 'to' && becomesIng(site),
  'verb-ing': (site) => becomesIng(site) && isFormOf(site, site.previous, TAKE_ING) && { verb: site.before[0]?.text },
  'verb-to'(site) {
    const afterTo = site.previous === 'to' && site.was !== 'to' && site.type !== 'noun-number' && becomesBase(site);
    if (!afterTo && (!gainsTo(site) || PREPOSITIONS.has(site.previous))) return false;
    const lead = site.before[afterTo ? 1 : 0];
    // In "look forward to", however it is spelt, -ing is right.
    if (afterTo && /^fo\w*w\w*d$/.test(lead?.lower ?? '')) return false;
    return { lead: isFormOf(site, lead?.lower, TAKE_TO) || lead?.lower === 'able' ? lead?.text : undefined };
  },
  'ing-as-noun': (site) =>
    becomesIng(site) &&
    /^(,|that|think|because|but)?$/.test(pastAdverbs(site)[0]?.lower ?? '') &&
    /^([^ ,]+ ){0,7}(is|was|can|has|makes|helps|gives|will|would)\b/.test(site.right),
};
