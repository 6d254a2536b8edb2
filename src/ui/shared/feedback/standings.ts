export { leadOf } from '../../../engine/scoring/trait-leads';

/** The three criteria of an exam, each as two of our traits. */
export const TRAIT_GROUPS = [
  { group: 'organisation', traits: ['cohesion', 'conventions'] },
  { group: 'grammar', traits: ['syntax', 'grammar'] },
  { group: 'lexis', traits: ['vocabulary', 'phraseology'] },
] as const;
