import { startsClause } from '../../grammar/subjects';
import {
  BE,
  DO,
  HAVE,
  isIng,
  isParticiple,
  MID_ADVERBS,
  MODALS,
  setOf,
  SUBJECT_PRONOUNS,
} from '../../grammar/word-classes';
import { isFormOf, swaps } from '../edits';
import type { Recognisers, Site } from '../site';

const NEVER_WITH_BE = setOf('agree disagree like want need think have depend live go come work hope believe know love');
const ASKS = /\b(what|where|when|why|how|who|which|if|whether)( \w+)?$/;

const isHelper = (word = ''): boolean => BE.has(word) || HAVE.has(word) || DO.has(word) || MODALS.has(word);

/** The words in their new order, where the edit does nothing but move them. */
function reordered({ was, now }: Site): string[] {
  const sorted = (words: string): string => words.split(' ').sort().join(' ');
  return was !== now && sorted(was) === sorted(now) ? now.split(' ') : [];
}

export const SENTENCES: Recognisers = {
  'be-for-age': ({ was, now, right }) =>
    HAVE.has(was) && BE.has(now) && /^(\S+ years old|hungry|thirsty|afraid)\b/.test(right),
  'one-linker': ({ was, now, left }) =>
    now === '' &&
    /^(but|so)$/.test(was) && {
      link: (was === 'but' ? /^(although|(even )?though)\b/ : /^(because|since)\b/).exec(left)?.[0],
    },
  'missing-be': ({ was, now, next }) => was === '' && /^(am|is|are|was|were|be)$/.test(now) && !isIng(next),
  'extra-be': (site) =>
    /^(am|is|are|was|were)$/.test(site.was) &&
    site.now === '' &&
    !isIng(site.next) &&
    !BE.has(site.next) &&
    (site.after[0]?.is('Verb') || (isFormOf(site, site.next, NEVER_WITH_BE) && !isParticiple(site.next))),
  'adverb-position'(site) {
    const words = reordered(site);
    return (
      words.length === 2 && { adverb: words.find((word) => MID_ADVERBS.has(word) && !/^(not|all|both)$/.test(word)) }
    );
  },
  'question-order'(site) {
    const words = reordered(site);
    if (
      ASKS.test(site.left) &&
      isHelper(site.was.split(' ')[0]) &&
      isHelper(words.at(-1)) &&
      !isHelper(words[0]) &&
      !MID_ADVERBS.has(words[0] ?? '')
    )
      return { inner: site.typed };
    return isHelper(words[0]) && SUBJECT_PRONOUNS.has(words[1] ?? '') && site.right.endsWith('?');
  },
  'although-despite': (site) =>
    swaps(site, 'although/despite though/despite') ||
    (site.previous === 'because' && site.now === 'of') ||
    (/^(despite|because)$/.test(site.previous) &&
      site.was === 'of' &&
      site.now === '' &&
      (site.previous === 'despite' || startsClause(site.after, site.lexicon))),
};
