import { average } from '../maths/numbers';
import { TRAITS, type Trait } from '../scales';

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
