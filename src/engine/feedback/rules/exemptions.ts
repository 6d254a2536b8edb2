import type { LabelTable } from '../../grammar/label-table';
import { Pattern } from '../../grammar/pattern';
import type { Lexicon } from '../../lexicon/lexicon';
import type { Sentence } from '../../text/sentences';
import type { Token } from '../../text/tokens';
import { EXEMPTIONS } from './book/exemptions';
import { LAYOUT_EXEMPTIONS } from './layout';
import type { Exemption } from './rule';

/** For each exemption that applies in a sentence, its slots: a token's index, or last the sentence's end. */
export type ExemptSlots = Map<Exemption, Set<number>>;

const PATTERNS = new Map(EXEMPTIONS.map((each) => [each, (each.cases ?? []).map((source) => new Pattern(source))]));

function withSlots<Each extends Exemption>(exemptions: Each[], slotsOf: (exemption: Each) => number[]): ExemptSlots {
  const found: ExemptSlots = new Map();
  for (const exemption of exemptions) {
    const slots = slotsOf(exemption);
    if (slots.length > 0) found.set(exemption, new Set(slots));
  }
  return found;
}

export function wordExemptions(tokens: Token[], labels: LabelTable, lexicon: Lexicon): ExemptSlots {
  return withSlots(EXEMPTIONS, (exemption) => [
    ...(exemption.slots?.(tokens, lexicon) ?? []),
    ...(PATTERNS.get(exemption) ?? [])
      .flatMap((pattern) => pattern.matches(labels))
      .flatMap(({ captures }) => captures)
      .flatMap(({ from, to }) => Array.from({ length: to - from }, (_, step) => from + step)),
  ]);
}

export function layoutExemptions(sentence: Sentence, lexicon: Lexicon): ExemptSlots {
  return withSlots(LAYOUT_EXEMPTIONS, ({ slots }) => slots(sentence, lexicon));
}

export function isExemptFromRules(exempt: ExemptSlots, slot: number): boolean {
  return [...exempt].some(([{ alsoFromRules }, slots]) => alsoFromRules && slots.has(slot));
}
