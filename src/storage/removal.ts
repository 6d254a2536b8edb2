import type { Collection, Identified } from './collection';
import type { Database } from './database';
import { dropJournalOf } from './journal';
import { browserNotes, tabNotes } from './notes';
import { profiles, writings, type Writing } from './records';
import { dropNotesOf } from './saving';

async function removeWhere<T extends Identified>(
  database: Database,
  collection: Collection<T>,
  matches: (record: T) => boolean,
): Promise<void> {
  const ids = (await database.all(collection)).filter(matches).map(({ id }) => id);
  await database.remove(collection, ids);
}

export async function removeWriting(database: Database, collections: Collection[], { id }: Writing): Promise<void> {
  dropNotesOf((writing) => writing.id === id);
  for (const collection of collections) {
    await removeWhere(database, collection, (record) => 'writingId' in record && record.writingId === id);
  }
  await database.remove(writings, [id]);
}

export async function removeProfile(database: Database, collections: Collection[], id: string): Promise<void> {
  dropNotesOf(({ owner }) => owner === id);
  dropJournalOf(id);
  for (const collection of collections) {
    await removeWhere(database, collection, (record) => 'owner' in record && record.owner === id);
  }
  await database.remove(profiles, [id]);
}

/** Resolves to whether the browser let everything be erased. */
export function eraseEverything(database: Database): Promise<boolean> {
  browserNotes.clear();
  tabNotes.clear();
  return database.erase();
}
