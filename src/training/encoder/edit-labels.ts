import { CHANGES, RESPELL, SAME, UNKNOWN, type Edit, type EditSite } from '../../engine/encoder/edits';
import type { HintType } from '../../engine/hint-types';
import type { Lexicon } from '../../engine/lexicon/lexicon';
import { isAllCapitals } from '../../engine/text/casing';
import type { Sentence } from '../../engine/text/sentences';
import { overlaps } from '../../engine/text/span';
import { tokenise, type Token } from '../../engine/text/tokens';
import type { GoldEdit } from '../corpora/essay';

export interface ErrorLabel {
  type: HintType | null;
  edit: Edit;
}

/** One slot for each token and one for the sentence's end. A missing word is marked on the slot after its gap. */
export type SlotLabels = (ErrorLabel | null)[];

const NOUN_CHANGES = ['$singular', '$plural'];
const VERB_CHANGES = ['$base', '$s'];
/** Changing these is a choice of word, which a plain replacement learns better than an inflection. */
const CLOSED_CLASS = /^(am|is|are|was|were|a|an|the|it|its|it's|this|these|that|those|us|her|his|as)$/i;

function changeGiving(site: EditSite, target: string, type: HintType | null, lexicon: Lexicon): string | undefined {
  // "-s" and its removal look alike on nouns and verbs, so the error's type says which this is.
  const isVerb = type === 'agreement' || type?.startsWith('verb') === true || type === 'word-form';
  const skipped = isVerb ? NOUN_CHANGES : VERB_CHANGES;
  const sameLetters = site.word.toLowerCase() === target.toLowerCase();
  const matches = [...CHANGES].filter(([name, change]) => {
    if (name === '$next' || name === '$previous') return type === 'word-order' && change(site, lexicon) === target;
    return (sameLetters || !CLOSED_CLASS.test(site.word)) && change(site, lexicon) === target;
  });
  return (matches.find(([name]) => !skipped.includes(name)) ?? matches[0])?.[0];
}

function plain(word: string): string {
  if (word.startsWith('$')) return UNKNOWN;
  return /^I('|$)/.test(word) ? word : word.toLowerCase();
}

/** Shares the corrected words among the wrong ones, keeping related words together. */
function align(sites: EditSite[], targets: string[], type: HintType | null, lexicon: Lexicon): Edit[] {
  const [site, ...rest] = sites;
  if (!site) return [];
  const changes = targets.map((target) => changeGiving(site, target, type, lexicon));
  if (rest.length === 0) {
    const isMisspelt = /^\p{L}/u.test(site.word) && !lexicon.knows(site.word);
    const at = changes.findIndex((change) => change !== undefined);
    const respelt = isMisspelt && type !== 'word-choice' && (targets.length === 1 || targets.join('') === site.word);
    if (respelt && !/^\$(same|upper|lower|joined)/.test(changes[at] ?? '')) return [RESPELL];
    return [targets.map((target, index) => (index === at ? changes[at] : plain(target))).join(' ')];
  }
  const at = changes.findIndex((change) => change !== undefined);
  const belongsLater = rest.some((later) => changeGiving(later, targets[0] ?? '', type, lexicon) !== undefined);
  const taken = at >= 0 ? at + 1 : Number(targets.length > 0 && !belongsLater);
  return [
    ...align([site], targets.slice(0, taken), type, lexicon),
    ...align(rest, targets.slice(taken), type, lexicon),
  ];
}

function correctedWords(text: string, touched: Token[], edit: GoldEdit & { correction: string }): string[] {
  const before = text.slice(Math.min(touched[0]?.start ?? edit.start, edit.start), edit.start);
  const after = text.slice(edit.end, Math.max(touched.at(-1)?.end ?? edit.end, edit.end));
  return tokenise(before + edit.correction + after).map((token) => token.text);
}

export function labelSentences(text: string, sentences: Sentence[], edits: GoldEdit[], lexicon: Lexicon): SlotLabels[] {
  const labels = sentences.map(({ tokens }): SlotLabels => Array<null>(tokens.length + 1).fill(null));
  const places = sentences.flatMap(({ tokens }, sentence) =>
    tokens.map((token, slot) => {
      const site = { word: token.text, previous: tokens[slot - 1]?.text, next: tokens[slot + 1]?.text };
      return { token, site, slots: labels[sentence] ?? [], slot };
    }),
  );
  for (const edit of edits) {
    const { correction, type } = edit;
    const touched = places.filter(({ token }) => overlaps(token, edit));
    const tokens = touched.map(({ token }) => token);
    let targets = correction === null ? null : correctedWords(text, tokens, { ...edit, correction });
    if (touched.length > 0) {
      if (tokens.some((token) => isAllCapitals(token.text)) && type !== 'capitals')
        targets = targets?.map((word) => word.toUpperCase()) ?? null;
      const aligned =
        targets &&
        align(
          touched.map(({ site }) => site),
          targets,
          type,
          lexicon,
        );
      // A change of spacing alone is left to the rules.
      if (aligned?.every((item) => item === SAME)) continue;
      touched.forEach(({ slots, slot }, index) => (slots[slot] = { type, edit: aligned?.[index] ?? UNKNOWN }));
    } else if (targets?.length !== 0) {
      const following = places.findIndex(({ token }) => token.start >= edit.start);
      const [before, after] = following < 0 ? [places.at(-1), undefined] : [places[following - 1], places[following]];
      const endsSentence = before && (!after || (after.slot === 0 && /^[.,!?:;]/.test(targets?.[0] ?? '')));
      const [slots, slot] = endsSentence ? [before.slots, before.slot + 1] : [after?.slots ?? [], after?.slot ?? 0];
      slots[slot] ??= { type, edit: `${targets?.map(plain).join(' ') ?? UNKNOWN} ${SAME}` };
    }
  }
  return labels;
}
