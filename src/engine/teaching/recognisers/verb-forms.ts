import { governor } from '../../grammar/phrases';
import { BE, DO, HAVE, isIng, isParticiple, MODALS } from '../../grammar/word-classes';
import { IRREGULAR_VERBS } from '../../lexicon/irregular';
import { becomesBase, becomesIng } from '../edits';
import type { Recognisers, Site } from '../site';

const isBe = (word = ''): boolean => BE.has(word) || /^(i'm|(you|we|they)'re)$/.test(word);
const becomesParticiple = (site: Site): boolean => site.becomes('participle') && isParticiple(site.now);

export const VERB_FORMS: Recognisers = {
  'irregular-verbs'(site) {
    const { was, now, lexicon, previous } = site;
    if (!/e[dn]$/.test(was) || (lexicon.knows(was) && !/^(payed|costed|teared|leaved)$/.test(was))) return false;
    const helper = governor(site)?.lower ?? '';
    // After these, no past form is right, and their own lessons say why.
    const needsBase = previous === 'to' || MODALS.has(helper) || DO.has(helper);
    return IRREGULAR_VERBS.some(
      ({ base, past, participle }) =>
        ([past, participle].includes(now) || (!needsBase && [base, `${base}s`].includes(now) && was.endsWith('ed'))) &&
        [base, past].some((stem) => new RegExp(`^${stem.replace(/e$/, '')}${stem.at(-1)}?e[dn]$`).test(was)),
    );
  },
  'modal-verbs': (site) =>
    MODALS.has(governor(site)?.lower ?? '') && becomesBase(site) && { modal: governor(site)?.text },
  'do-with-base'(site) {
    const helper = governor(site);
    if (DO.has(helper?.lower ?? '') && site.was !== 'to' && !isIng(site.was) && becomesBase(site))
      return { helper: helper?.text };
    return /^>(do|does|did) not\b|^not?>(do|does|did)( not|n't)/.test(`${site.was}>${site.now} ${site.next}`);
  },
  'have-participle': (site) =>
    HAVE.has(governor(site)?.lower ?? '') && becomesParticiple(site) && { helper: governor(site)?.text },
  passive(site) {
    const helper = governor(site);
    if (isBe(helper?.lower) && becomesParticiple(site)) return { helper: helper?.text };
    return (
      site.was === '' &&
      BE.has(site.now) &&
      isParticiple(site.next) &&
      !HAVE.has(site.next) &&
      !/^(interested|tired|bored|excited|worried|pleased|surprised|married|gone)$/.test(site.next) &&
      (site.next === 'born' || site.after[0]?.is('Verb'))
    );
  },
  'be-ing'(site) {
    const helper = governor(site);
    if (isBe(helper?.lower) && becomesIng(site)) return { helper: helper?.text };
    const addsBe = (site.was === '' && BE.has(site.now)) || (site.was === 'i' && site.now === "i'm");
    return addsBe && isIng(site.next) && !site.after[0]?.is('Adjective');
  },
};
