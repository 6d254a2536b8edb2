import type { Draft, Writing } from '../../../storage/records';
import { allows } from '../../../storage/task';
import { lessonIdOf } from '../../shared/lessons/address';
import { asRenewed } from '../../state/results/results';
import { helpOn, withoutDismissed } from '../../state/results/visible';

/** For each lesson, the number of the learner's texts in which a hint that they may see has named it. */
export function textsByLesson(drafts: Draft[], writings: Writing[]): Map<string, number> {
  const writingsById = new Map(writings.map((writing) => [writing.id, writing]));
  const texts = new Map<string, Set<string>>();
  for (const draft of drafts) {
    const writing = writingsById.get(draft.writingId);
    const help = helpOn(writing);
    const { result } = withoutDismissed(asRenewed(draft), writing);
    if (draft.isSample || !result || result.flags.includes('nonsense') || !allows(help, 'hints')) continue;
    for (const { point } of result.hints) {
      const id = point && lessonIdOf(point, allows(help, 'fixes'));
      if (id) texts.set(id, (texts.get(id) ?? new Set<string>()).add(draft.firstId));
    }
  }
  return new Map([...texts].map(([id, own]) => [id, own.size]));
}
