import * as v from 'valibot';
import { HINT_TYPES, type HintType } from '../engine/hint-types';
import type { Remark } from './edits';

/** How errors go back to a learner, from most help to least. */
export const STYLES = ['corrections', 'codes', 'underlines'] as const;
export type Style = (typeof STYLES)[number];

/** What a teacher can leave out of all a set's feedback: a kind of error, the level or the task's points. */
export const WithheldSchema = v.picklist([...HINT_TYPES, 'level', 'points']);
export type Withheld = v.InferOutput<typeof WithheldSchema>;

export const CODES: Record<HintType, string> = {
  spelling: 'Sp',
  punctuation: 'P',
  capitals: 'C',
  article: 'Art',
  preposition: 'Prep',
  'verb-tense': 'T',
  'verb-form': 'VF',
  agreement: 'Agr',
  'noun-number': 'S/P',
  pronoun: 'Pron',
  'word-form': 'WF',
  'word-choice': 'WW',
  'word-order': 'WO',
  'missing-word': 'MW',
  'unneeded-word': 'X',
  register: 'Reg',
};

/** What a style does not show is taken out, so that a file or a link cannot give it away. */
function inStyle({ start, end, type, action, point, fix, note, isOwn }: Remark, style: Style): Remark {
  if (style === 'corrections') return { start, end, type, action, point, fix, note, isOwn };
  return { start, end, type: style === 'codes' ? type : null, fix: null, note, isOwn };
}

/** The teacher's own remarks go back whatever their kind. */
export const isWithheld = ({ type, isOwn }: Remark, withheld: Withheld[]): boolean =>
  !isOwn && type !== null && withheld.includes(type);

export function focused(remarks: Remark[], style: Style, withheld: Withheld[]): Remark[] {
  return remarks.filter((remark) => !isWithheld(remark, withheld)).map((remark) => inStyle(remark, style));
}

/** The kinds whose codes are shown: among corrections, those of the hints that have no fix. */
export function codedKinds(remarks: Remark[]): HintType[] {
  return HINT_TYPES.filter((kind) => remarks.some(({ type, fix }) => type === kind && fix === null));
}
