import { countWords } from '../../../engine/text/tokens';
import type { Database } from '../../../storage/database';
import { shareInCommon } from '../../../storage/drafts';
import { drafts, locks } from '../../../storage/records';
import type { DocumentStore } from '../../state/document/store';
import { differenceOf } from '../../shared/editor/difference';

/** A text that takes another's place is a new one if it has less than this in common. Short texts are too few to tell. */
const SHARED_WITH_REPLACED = 0.15;
const WORDS_TO_TELL = 5;

/** Typing over a selected text leaves one letter. */
const isGone = (text: string): boolean => text.trim().length <= 1;

function isDeletion(before: string, after: string): boolean {
  if (isGone(after)) return !isGone(before);
  const { start, endBefore } = differenceOf(before, after);
  if (2 * (endBefore - start) <= before.length || countWords(before, WORDS_TO_TELL) < WORDS_TO_TELL) return false;
  return shareInCommon(before, after) < SHARED_WITH_REPLACED;
}

/**
 * The next learner may write in the same tab, so a text that is deleted takes with it its drafts, its secret word and,
 * unless a host is owed it, its timed answer. Undo brings them back. It goes on until the function that it gives is called.
 */
export function deleteWithText(
  database: Database,
  document: DocumentStore,
  { owner, hasHost }: { owner: string; hasHost: boolean },
): () => void {
  const undoings = new Map<string, () => void>();
  // In order, so that an undoing never overtakes its deletion.
  let work: Promise<unknown> = Promise.all([database.all(drafts), database.all(locks)]);

  function remove(text: string): void {
    const { examEnd } = document.getState();
    const { erasures } = database;
    const isOwn = (record: { owner: string }): boolean => record.owner === owner;
    if (examEnd && !hasHost) document.set({ examEnd: null });
    const removed = work.then(() => {
      const own = { drafts: database.loaded(drafts)?.filter(isOwn), locks: database.loaded(locks)?.filter(isOwn) };
      for (const [collection, records = []] of [
        [drafts, own.drafts],
        [locks, own.locks],
      ] as const) {
        if (records.length > 0)
          void database.remove(
            collection,
            records.map(({ id }) => id),
          );
      }
      return own;
    });
    work = removed;
    undoings.set(text, () => {
      undoings.delete(text);
      if (database.erasures !== erasures) return;
      if (examEnd && !hasHost) document.set({ examEnd });
      work = Promise.all([removed, work]).then(([own]) => {
        for (const draft of own.drafts ?? []) void database.put(drafts, draft);
        for (const lock of own.locks ?? []) void database.put(locks, lock);
      });
    });
  }

  return document.subscribe(
    ({ text }) => text,
    (text, before) => {
      if (document.getState().source !== 'tutor' && isDeletion(before, text)) remove(before);
      // One more letter is somebody typing the same first word, and no undoing.
      if (text.slice(0, -1) !== before) undoings.get(text)?.();
    },
  );
}
