import { RIGHT_USES } from '../../../engine/teaching/advice/right-use-patterns';
import { pointOf } from '../../../engine/teaching/points';
import type { Card } from '../../../storage/records';
import type { TextHistory } from '../../state/results/history';

/** A teaching point that the learner has practised, in the first drafts that they have written since. */
export interface PractisedRule {
  id: string;
  since: number;
  texts: number;
  /** Null for a rule whose right use has no pattern. It is never worked out from a lack of hints. */
  right: number | null;
  wrong: number;
}

/** Those with the most to show come first, and then the latest practised. */
export function practisedRules(cards: Card[], texts: TextHistory[]): PractisedRule[] {
  const starts = new Map<string, number>();
  for (const { point, firstAt } of cards) {
    if (point && pointOf(point) && firstAt !== undefined)
      starts.set(point, Math.min(firstAt, starts.get(point) ?? Infinity));
  }
  const firsts = texts.flatMap(({ first, showsHints }) => (showsHints && first.result.rightUses ? [first] : []));
  const rules = [...starts].map(([id, since]): PractisedRule => {
    const later = firsts.filter(({ createdAt }) => createdAt > since).map(({ result }) => result);
    const right = later.reduce((sum, { rightUses }) => sum + (rightUses?.[id] ?? 0), 0);
    const wrong = later.flatMap(({ hints }) => hints).filter(({ point }) => point?.id === id).length;
    return { id, since, texts: later.length, right: id in RIGHT_USES ? right : null, wrong };
  });
  const isUsed = ({ right, wrong }: PractisedRule): number => Math.sign((right ?? 0) + wrong);
  return rules.sort((a, b) => isUsed(b) - isUsed(a) || b.since - a.since);
}
