import { quoted } from '../../grammar/phrases';
import { startsClause } from '../../grammar/subjects';
import { isIng, PREPOSITIONS, SUBORDINATORS } from '../../grammar/word-classes';
import type { Recognisers, Site } from '../site';

const LONGEST_QUOTED = 6;
const LINK =
  '(however|therefore|moreover|furthermore|nevertheless|besides|finally|firstly|secondly|thirdly|lastly|unfortunately|fortunately|luckily|suddenly|actually|personally|of course|for example|for instance|in addition|in fact|in conclusion|in my opinion|as a result|on the other hand|to sum up|first of all)';
const OPENER = new RegExp(
  `^((and|but|so) )?(${LINK}|[a-z]+ly|also|then|now|today|nowadays|yesterday|tomorrow|tonight|first|second|third|next|later|sometimes|well|yes|no|oh|ok|anyway|instead|otherwise|overall|thus|hence|meanwhile|afterwards|still|so|what is more|what's more|all in all|(last|next|this|that|one|every|these|those) \\w+|(\\w+ ){1,4}(ago|later))$`,
);
const ENDS_IN_LINK = new RegExp(`\\b${LINK}$`);
const STARTS_WITH_LINK = new RegExp(`^${LINK}\\b`);
const GREETING = /^(dear|hi|hello|hey)\b/;
const SIGN_OFF = /^(yours?( \w+)?|(best|kind) (wishes|regards)|regards|love|sincerely( yours)?)$/;

const addsComma = ({ was, now }: Site): boolean => was === '' && now === ',';

function opening({ before }: Site): string {
  const words = before.toReversed();
  return words.length <= LONGEST_QUOTED ? quoted(words) : `${quoted(words.slice(0, 3))} … ${quoted(words.slice(-2))}`;
}

function hasVerb({ before }: Site): boolean {
  return before.some((word, at) => word.is('Verb') && !isIng(word.lower) && before[at + 1]?.lower !== 'to');
}

export const COMMAS: Recognisers = {
  'letter-commas': (site) =>
    site.now === ',' &&
    /^[.:;]?$/.test(site.was) &&
    site.before.length <= 5 &&
    ((GREETING.test(site.left) && site.before.length > 1 && !site.left.includes(',')) || SIGN_OFF.test(site.left)) && {
      line: opening(site),
    },
  'comma-splice': (site) =>
    /^,?$/.test(site.was) &&
    /^[.;]$/.test(site.now) &&
    site.after.length > 2 &&
    hasVerb(site) &&
    site.after.some((word) => word.is('Verb')) &&
    (site.was === ',' || { start: site.after[0]?.text }),
  'sentence-fragment': ({ was, now, right }) =>
    was === '.' &&
    /^,?$/.test(now) &&
    /^(because|which|such as|although|whereas|while|especially|so that)\b/.test(right),
  'comma-after-clause'(site) {
    const words = site.before.toReversed();
    const lead = /^((and|but|so|also|even|\w+ ,|\w+ \w+ ,) )?/.exec(site.left)?.[0].trim() ?? '';
    const [link, ...clause] = words.slice(lead === '' ? 0 : lead.split(' ').length);
    if (!addsComma(site) || !SUBORDINATORS.has(link?.lower ?? '') || clause.some(({ text }) => text === ','))
      return false;
    const goesOn = /^(and|but|or|so|which|who|because|when|if|such|like|especially|as|where)$/.test(site.next);
    return (
      clause.length >= 2 &&
      clause.some((word) => word.is('Verb')) &&
      !goesOn &&
      site.after.some((word) => word.is('Verb')) && { link: link?.text }
    );
  },
  'comma-after-opener'(site) {
    if (!addsComma(site) || site.left.includes(',') || site.after.length < 2) return false;
    const [first = ''] = site.left.replace(/^(and|but|so) /, '').split(' ');
    const isPhrase =
      (PREPOSITIONS.has(first) || /^(as|according|because|thanks|due|like)$/.test(first) || isIng(first)) &&
      (startsClause(site.after, site.lexicon) || /^(you|there)$/.test(site.next)) &&
      (!hasVerb(site) || site.before.length <= 4);
    return (OPENER.test(site.left) || isPhrase) && { opener: opening(site) };
  },
  'comma-before-but': (site) =>
    addsComma(site) &&
    hasVerb(site) &&
    !site.right.startsWith('so that') &&
    (/^(but|because|although|though|whereas|while)$/.test(site.next) ||
      (/^(so|and|or|yet|as|since)$/.test(site.next) && startsClause(site.after.slice(1), site.lexicon))),
  'commas-around-extras'(site) {
    if (!addsComma(site) || site.before.length < 2) return false;
    const opens =
      /^(which|who|where|whose|such as|especially|including|particularly)\b/.exec(site.right) ??
      STARTS_WITH_LINK.exec(site.right);
    // Before a whole clause, a linking word starts a new sentence and is no aside.
    const link = startsClause(site.after, site.lexicon) ? null : ENDS_IN_LINK.exec(site.left);
    const closes = link ?? /(?<=, )(which|who)(?= [^,]+$)/.exec(site.left);
    return { extra: (opens ?? closes)?.[0] };
  },
  'extra-comma': ({ was, now, before: [previous], after: [next] }) =>
    was === ',' &&
    now === '' &&
    // Between two nouns, it may be a list that lacks its "and".
    (previous?.is('@linker', '@preposition', '@wh') || previous?.lower === 'that' || next?.is('@grammar', 'Verb')),
};
