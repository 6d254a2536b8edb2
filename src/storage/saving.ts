import * as v from 'valibot';
import { idFrom, restore, RowSchema, toRow } from './collection';
import type { Database } from './database';
import { browserNotes } from './notes';
import { writings, type Writing } from './records';

const JOURNAL = 'unsaved.';
const NoteSchema = v.pipe(v.string(), v.parseJson(), v.object({ row: RowSchema, seen: v.nullable(v.string()) }));

/**
 * Saves a text. If another tab has stored words that this one has not `seen`, the later text keeps its place
 * and the earlier becomes a copy, in the same transaction.
 */
export function saveWriting(
  database: Database,
  writing: Writing,
  seen: string | null,
  onCopy?: (id: string) => void,
): Promise<boolean> {
  return database.put(writings, writing, (stored) => {
    const [earlier, later] = stored.updatedAt > writing.updatedAt ? [writing, stored] : [stored, writing];
    // An emptied box keeps its id, so a box that one side lacks was filled in another tab.
    const withAllNotes = (kept: Writing): Writing => ({ ...kept, planner: { ...earlier.planner, ...later.planner } });
    if (stored.savedBy === writing.savedBy) return [withAllNotes(later)];
    if (stored.text === seen) return [withAllNotes(writing)];
    if (later.text.includes(earlier.text)) return [withAllNotes(later)];
    const id = idFrom(`${earlier.id} ${earlier.savedBy} ${earlier.updatedAt}`);
    onCopy?.(id);
    return [later, { ...earlier, id, isCopy: true }];
  });
}

/** A dying tab cannot wait for IndexedDB, so each keystroke also goes to a journal that is written at once. */
export function noteUnsaved(writing: Writing, seen: string | null): void {
  browserNotes.set(JOURNAL + writing.savedBy, JSON.stringify({ row: toRow(writings, writing), seen }));
}

export function dropNote(savedBy: string): void {
  browserNotes.remove(JOURNAL + savedBy);
}

/** Oldest first. */
function readJournal(): { writing: Writing; seen: string | null }[] {
  const names = browserNotes.names().filter((name) => name.startsWith(JOURNAL));
  const notes = names.flatMap((name) => {
    const note = v.safeParse(NoteSchema, browserNotes.get(name));
    const writing = note.success && restore(writings, note.output.row).value;
    return writing ? [{ writing, seen: note.output.seen }] : [];
  });
  return notes.sort((a, b) => a.writing.updatedAt - b.writing.updatedAt);
}

export function dropNotesOf(matches: (writing: Writing) => boolean): void {
  for (const { writing } of readJournal()) if (matches(writing)) dropNote(writing.savedBy);
}

/** Saves what closed tabs left in the journal. */
export async function recoverUnsaved(database: Database): Promise<void> {
  const notes = readJournal();
  const { erasures } = database;
  for (const [index, { writing, seen }] of notes.entries()) {
    if (database.erasures !== erasures) return;
    const isSaved = await saveWriting(database, writing, seen);
    const wasContinued = notes
      .slice(index + 1)
      .some((later) => later.writing.id === writing.id && later.seen === writing.text);
    // A tab that is still open may have added to its note meanwhile.
    if (isSaved || wasContinued)
      dropNotesOf((now) => now.savedBy === writing.savedBy && now.updatedAt === writing.updatedAt);
  }
}
