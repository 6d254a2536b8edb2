import type { Span } from '../engine/text/span';
import { beforeCuts, lengthOf } from './cuts';
import { isComment, type Edits, type Remark } from './edits';

/** Until facts, each cut was in the text that the cuts before it left, and every other place in what they all left. */
export function upgradedEdits(old: Omit<Edits, 'own'> & { own: Remark[] }): Edits {
  const cuts = old.cuts.reduce((earlier: Span[], cut) => [...earlier, beforeCuts(cut, earlier)], []);
  // A comment hid the hints that it met. They stay hidden, and can now be brought back.
  const hidden = old.own.map((remark) => ({ ...remark, isOwn: true })).filter(isComment);
  return {
    cuts,
    removed: [...old.removed, ...hidden].map(({ start, end }) => beforeCuts({ start, end }, cuts)),
    own: old.own.map((remark, rank) => ({ ...beforeCuts(remark, cuts), length: lengthOf(remark), rank })),
    level: old.level,
  };
}

/** What a teacher never gave is no fact, so it cannot differ from what they gave on another computer. */
export const isBlank = (value: unknown): boolean => value === null || value === '' || value === 'none';
