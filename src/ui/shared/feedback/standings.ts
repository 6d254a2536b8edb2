import { average } from '../../../engine/maths/numbers';
import { TRAITS, type Trait } from '../../../engine/scales';

/** ELLIPSE's mean marks. Its raters are kinder to some traits, which would otherwise be nearly everyone's strongest. */
const USUAL: Record<Trait, number> = {
  cohesion: 3.13,
  syntax: 3.03,
  vocabulary: 3.24,
  phraseology: 3.12,
  grammar: 3.03,
  conventions: 3.08,
};

/** How far a trait stands above the same text's other traits. */
export function leadOf(trait: Trait, scores: Record<Trait, number>): number {
  return scores[trait] - USUAL[trait] - average(TRAITS.map((each) => scores[each] - USUAL[each]));
}

/** The three criteria of an exam, each as two of our traits. */
export const TRAIT_GROUPS = [
  { group: 'organisation', traits: ['cohesion', 'conventions'] },
  { group: 'grammar', traits: ['syntax', 'grammar'] },
  { group: 'lexis', traits: ['vocabulary', 'phraseology'] },
] as const;
