import { nounAfter, pastAdverbs } from '../../grammar/phrases';
import { BE, DETERMINERS, DO, INDEFINITE_PRONOUNS, MODALS, setOf } from '../../grammar/word-classes';
import { subjectOf, swaps } from '../edits';
import type { Recognisers, Site } from '../site';

const BE_PAIRS = "am/is/are was/were isn't/aren't wasn't/weren't";
const PLURAL_WORDS = setOf('people children men women police');

function isPresentVerb(site: Site): boolean {
  const before = pastAdverbs(site)[0]?.lower ?? '';
  const isLed = MODALS.has(before) || DO.has(before) || before === 'to';
  const followsDeterminer = DETERMINERS.has(before) && !/^(this|that|these|those)$/.test(before);
  return /^(agreement|verb-form|verb-tense)$/.test(site.type) && !isLed && !followsDeterminer;
}

function gainsS(site: Site): boolean {
  if (/^(don't doesn't|haven't hasn't)$/.test(`${site.was} ${site.now}`)) return true;
  return site.becomes('s') && site.now !== 'is' && isPlain(site, site.was);
}

function losesS(site: Site): boolean {
  if (/^(doesn't don't|hasn't haven't)$/.test(`${site.was} ${site.now}`)) return true;
  return site.becomes('base') && site.was.endsWith('s') && site.now !== 'be' && isPresentVerb(site);
}

/** "go" and "study", but not "went" or "studying". */
function isPlain(site: Site, verb: string): boolean {
  return isPresentVerb(site) && (verb === 'have' || site.now.startsWith(verb.replace(/y$/, '')));
}

const becomesSingular = (site: Site): boolean => gainsS(site) || (swaps(site, BE_PAIRS) && /^(is|was)/.test(site.now));
const becomesPlural = (site: Site): boolean => losesS(site) || (swaps(site, BE_PAIRS) && /^(are|were)/.test(site.now));

export const AGREEMENT: Recognisers = {
  'there-is-are': (site) => pastAdverbs(site)[0]?.lower === 'there' && swaps(site, BE_PAIRS),
  'everyone-is'(site) {
    const [word] = pastAdverbs(site);
    if (word && INDEFINITE_PRONOUNS.has(word.lower) && becomesSingular(site)) return { singular: word.text };
    return PLURAL_WORDS.has(subjectOf(site)?.head ?? '') && becomesPlural(site) && { plural: word?.text };
  },
  'third-person-s'(site) {
    if (!gainsS(site)) return false;
    const subject = subjectOf(site);
    return (subject?.person ?? 'he') === 'he' && { subject: subject?.text };
  },
  'plural-subject'(site) {
    if (!losesS(site)) return false;
    const subject = subjectOf(site);
    return subject?.person !== 'he' && { subject: subject?.text };
  },
  'be-agreement'(site) {
    if (!swaps(site, BE_PAIRS) || (/\b(if|wish) \w+$/.test(site.left) && site.now === 'were')) return false;
    const subject = subjectOf(site);
    if (!subject || /^(i|you)$/.test(subject.head)) return { subject: subject?.text };
    return (subject.person === 'they') === becomesPlural(site) && { subject: subject.text };
  },
  'this-these': (site) =>
    swaps(site, 'this/these that/those') &&
    (nounAfter(site) !== undefined || (BE.has(site.next) && (site.before[0]?.is('@start', '@linker') ?? true))),
};
