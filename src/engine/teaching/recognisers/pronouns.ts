import { type Word } from '../../grammar/phrases';
import { BE, classOf, isIng, OBJECT_PRONOUNS, PREPOSITIONS, SUBJECT_PRONOUNS } from '../../grammar/word-classes';
import { subjectOf, swaps } from '../edits';
import type { Recognisers } from '../site';

const OPENS_CLAUSE = classOf('@start @wh so that then since as once whenever think believe know hope nowadays');

const opensClause = (word: Word | undefined): boolean => !word || OPENS_CLAUSE.has(word.lower);

export const PRONOUNS: Recognisers = {
  'there-or-it': (site) =>
    (BE.has(site.next) && (swaps(site, 'it/there') || (site.was === '' && site.now === 'there'))) ||
    (/^(have|has|)$/.test(site.was) && /^there (is|are|was|were)$/.test(site.now)),
  'missing-subject': ({ was, now, before, after, previous, next }) =>
    was === '' &&
    SUBJECT_PRONOUNS.has(now) &&
    after[0]?.is('Verb') &&
    !isIng(next) &&
    (opensClause(before[0]) || /^(,|and)$/.test(previous) || BE.has(next) || !/^(it|you)$/.test(now)),
  'double-subject': (site) =>
    /^(it|he|she|they)$/.test(site.was) &&
    site.now === '' &&
    site.after[0]?.is('Verb') &&
    !isIng(site.next) &&
    (/^(who|which)$/.test(site.previous) || (site.before[0]?.is('Noun') && !site.before[0].is('Pronoun', 'Date'))) && {
      subject: subjectOf(site)?.text,
    },
  'missing-object': ({ was, now, before, previous, next }) =>
    was === '' &&
    OBJECT_PRONOUNS.has(now) &&
    !BE.has(previous) &&
    !BE.has(next) &&
    !opensClause(before[0]) &&
    (before[0]?.is('Verb') || PREPOSITIONS.has(previous)) &&
    !before[0]?.is('Modal', 'Auxiliary'),
  'pronoun-forms': (site) =>
    swaps(
      site,
      'i/me/my/mine/myself you/your/yours/yourself he/him/his/himself she/her/hers/herself we/us/our/ours/ourselves they/them/their/theirs/themselves it/its',
    ) && !/^(sincer|faithful)/.test(site.next),
  'pronoun-match': (site) => swaps(site, 'it/they it/them its/their his/her/their he/she/they him/her/them'),
  'relative-pronouns': (site) =>
    (site.previous === ',' || site.before[0]?.is('Noun')) &&
    (swaps(site, 'who/which/that/where/whose/whom what/which what/that') ||
      (site.was === '' && /^(who|which)$/.test(site.now))) &&
    site.now !== 'what' &&
    !site.before[0]?.is('Pronoun'),
  'double-negative': ({ was, now, left }) =>
    /^(no|some)/.test(was) &&
    now === was.replace(/^(no|some) ?/, 'any') &&
    /(n't|\b(not|never|without|cannot))\b/.test(left),
};
