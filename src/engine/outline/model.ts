import type { EssayRole } from './essay-roles';

/** The contents of outline.bin: linear heads, each with its bias last. */
export interface OutlineModel {
  /** Over a word's meaning. */
  specificity: number[];
  /** Over a sentence's role features and then its vector. */
  roles: Record<EssayRole, number[]>;
  /** Over a sentence's vector. */
  stock: number[];
  /** Over a text's substance features. Above 0 is thin. */
  thin: number[];
}
