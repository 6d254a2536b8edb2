import { quoted } from '../../grammar/phrases';
import { PREPOSITIONS, setOf } from '../../grammar/word-classes';
import { isBaseVerb, isFormOf, swaps } from '../edits';
import type { Recognisers, Site } from '../site';

const TIME =
  /^((the|my|this|that) )?((early|late|same|next|last|first) )?([a-z]+days?|january|february|march|april|may|june|july|august|(septem|octo|novem|decem)ber|spring|summer|autumn|winter|morning|afternoon|evening|night|noon|midnight|weekend|christmas|day|(19|20)\d\d|\d+(st|nd|rd|th)|\w+ o'clock|\d+[:.]\d\d\S*|\d+ ?([ap]\.?m|o'clock)\S*)s?( |$)/;
const FIXED_PHRASE =
  /^(on the (other|one) hand|in my (opinion|view)|from my point of view|on (the )?(internet|tv|television|radio|phone|whole|contrary)|by (bus|car|train|plane|bike|taxi|mistake|chance|accident)|on (foot|holiday|vacation|time|purpose|average)|for (example|instance)|in (fact|general|conclusion|addition|advance|particular|my free time)|at (first|least|last|the (moment|same time|age|end|beginning))|in the (end|future|past))\b/;
const PLACE =
  /^(\S+ ){0,3}?(home|school|university|college|work|town|city|country|world|street|road|beach|park|room|bedroom|house|hotel|camp|restaurant|station|airport|table|wall|floor|island|farm|centre|center|office|shop|class|classroom|library|garden|kitchen|theatre|cinema|museum|party|concert|festival|bus|train|car|place|area|village|stage|mountain|sea|coast|door|hospital|tent|list|page|picture|photo)s?\b/;
const MOVES = setOf('go come travel move return walk drive fly get');
const VERB_PARTNERS = new Set(
  `depend on,rely on,concentrate on,focus on,insist on,spend on,base on,listen to,belong to,write to,talk to,speak to,
  reply to,explain to,say to,happen to,lead to,contribute to,refer to,relate to,wait for,look for,ask for,pay for,
  apply for,search for,prepare for,thank for,apologise for,apologize for,care about,care for,worry about,complain about,
  talk about,think about,think of,know about,learn about,hear about,hear from,dream of,dream about,consist of,agree with,
  disagree with,deal with,communicate with,help with,play with,share with,provide with,look at,laugh at,arrive at,
  arrive in,believe in,succeed in,participate in,invest in,result in,suffer from,benefit from,escape from,graduate from`.split(
    /,\s*/,
  ),
);
const WORD_PARTNERS = new Set(
  `interested in,involved in,good at,bad at,better at,good for,bad for,responsible for,famous for,suitable for,ready for,
  useful for,important for,important to,necessary for,grateful for,sorry for,sorry about,afraid of,proud of,full of,
  tired of,aware of,fond of,capable of,scared of,keen on,dependent on,different from,far from,similar to,close to,
  married to,kind to,harmful to,related to,addicted to,angry with,happy with,pleased with,satisfied with,bored with,
  disappointed with,popular with,familiar with,worried about,excited about,crazy about,passionate about,reason for,
  need for,advertisement for,respect for,information about,question about,questions about,opinion about,opinion of,
  effect on,effects on,impact on,influence on,interest in,increase in,decrease in,experience in,experience of,part in,
  solution to,answer to,access to,attention to,damage to,trip to,visit to,thanks to,problem with,problems with,
  contact with,relationship with,advantage of,advantages of,lack of,care of,instead of,front of,lot of,lots of`.split(
    /,\s*/,
  ),
);
const TAKE_NONE = setOf(
  'discuss enter call phone tell ask answer visit join marry attend affect reach contact meet help face enjoy watch',
);

const isPreposition = (word: string): boolean => PREPOSITIONS.has(word);
const givesPreposition = ({ was, now }: Site): boolean =>
  was !== now && isPreposition(now) && (was === '' || isPreposition(was));
const givesInOnAt = (site: Site): boolean => givesPreposition(site) && /^(in|on|at)$/.test(site.now);

function wordsMatching({ after }: Site, match: RegExpExecArray | null): string | undefined {
  return match ? quoted(after.slice(0, match[0].trim().split(' ').length)) : undefined;
}

export const PREPOSITION_POINTS: Recognisers = {
  'preposition-phrases'(site) {
    const phrase = givesPreposition(site) ? FIXED_PHRASE.exec(`${site.now} ${site.right}`)?.[0] : undefined;
    return phrase !== undefined && { phrase: quoted(site.after.slice(0, phrase.split(' ').length - 1)) };
  },
  'no-preposition'(site) {
    if (!isPreposition(site.was) || site.now !== '') return false;
    if (/^(home|there|here|abroad|next|last|every|yesterday|tomorrow|today|everywhere|outside)$/.test(site.next))
      return true;
    const isInfinitive = site.was === 'to' && isBaseVerb(site.lexicon, site.next);
    return (
      isFormOf(site, site.previous, TAKE_NONE) &&
      site.before[0]?.is('Verb') &&
      !isInfinitive && { verb: site.before[0].text }
    );
  },
  'time-prepositions': (site) =>
    givesInOnAt(site) &&
    !/^(my|the|this|that) (holi|to)day/.test(site.right) &&
    !/^(holi|to)day/.test(site.right) && { time: wordsMatching(site, TIME.exec(site.right)) },
  'verb-preposition'(site) {
    const verbs = [...VERB_PARTNERS].flatMap((pair) => (pair.endsWith(` ${site.now}`) ? pair.split(' ', 1) : []));
    const isInfinitive = site.now === 'to' && site.after[0]?.is('Infinitive');
    return (
      givesPreposition(site) &&
      isFormOf(site, site.previous, new Set(verbs)) &&
      !isInfinitive &&
      site.before[0]?.is('Verb')
    );
  },
  'word-preposition': (site) =>
    givesPreposition(site) &&
    WORD_PARTNERS.has(`${site.previous} ${site.now}`) &&
    !(site.now === 'to' && site.after[0]?.is('Infinitive')),
  'to-for-movement': (site) =>
    /^(in|at|on|for|)$/.test(site.was) &&
    site.now === 'to' &&
    isFormOf(site, site.previous, MOVES) &&
    !site.after[0]?.is('Verb'),
  'place-prepositions'(site) {
    if (!givesInOnAt(site) || /^(\S+ ){0,2}(of|in|on|at|to|for|and|with|,) /.test(`${PLACE.exec(site.right)?.[0]} `))
      return false;
    const place = wordsMatching(site, PLACE.exec(site.right));
    // "The school holiday" is no place, and "a map of the city" is not about where.
    const isPart = site.after[place?.split(' ').length ?? Infinity]?.is('Singular', 'Plural');
    if (isPart || (site.was === 'of' && !/(est|most|worst)\b/.test(site.left))) return false;
    const named = site.after[0]?.is('City', 'Country', 'Region') ? site.after[0].text : undefined;
    return { place: named ?? place };
  },
  'as-like-than': (site) =>
    swaps(site, 'as/like/than') || (site.now === 'than' && /^(that|then|of|from)$/.test(site.was)),
};
