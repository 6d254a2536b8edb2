import type { Span } from '../engine/text/span';
import { beforeCuts, lengthOf } from './cuts';
import { isComment, type Edits, type Remark } from './edits';

/** In old records, a cut's offsets counted the text left by earlier cuts, and other offsets the text left by all cuts. */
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

/** A field that the teacher left blank makes no fact, so it cannot conflict with a value from another computer. */
export const isBlank = (value: unknown): boolean => (value ?? '') === '' || value === 'none';
