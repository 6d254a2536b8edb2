import { itemsOf, SAME, UNKNOWN, type Edit } from '../../engine/encoder/edits';
import type { Lexicon } from '../../engine/lexicon/lexicon';

const RAREST_EDIT = 3;
const UNKNOWN_INSERTION = `${UNKNOWN} ${SAME}`;

/** The encoder's own edits keep their numbers, and those that learners needed often enough follow. */
export function extendEdits(own: Edit[], seen: Edit[], lexicon: Lexicon): Edit[] {
  const counts = new Map<Edit, number>();
  for (const edit of seen) counts.set(edit, (counts.get(edit) ?? 0) + 1);
  const isPolite = (edit: Edit): boolean => !itemsOf(edit).some((item) => lexicon.find(item)?.withheld);
  const common = [...counts].filter(([edit, count]) => count >= RAREST_EDIT && isPolite(edit));
  return [...new Set([...own, ...common.map(([edit]) => edit)])];
}

/** Numbers an edit, taking a rare one as "wrong, words unknown". */
export function editNumbering(edits: Edit[]): (edit: Edit) => number {
  const ids = new Map(edits.map((edit, id) => [edit, id]));
  return (edit) => ids.get(edit) ?? edits.indexOf(edit.endsWith(` ${SAME}`) ? UNKNOWN_INSERTION : UNKNOWN);
}
