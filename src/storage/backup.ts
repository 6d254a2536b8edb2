import * as v from 'valibot';
import { BackupError, packRows, unpackRows, type Refusal } from './backup-file';
import { restore, RowSchema, toRow, type Collection } from './collection';
import type { Database } from './database';
import { joinBackup, strangersIn, type Entry } from './joining';

/** A record that a backup has added or changed. */
export interface Change extends Entry {
  isNew: boolean;
}

export type Outcome = { refusal: Refusal } | { refusal?: undefined; changed: Change[] };

/** Given the work of a backup's learner who has no name and is unknown here, finds the profile that it belongs to. */
export type AskWhose = (work: Entry[]) => Promise<string | undefined>;

/** Everything, including what the browser has refused to store. */
export async function writeBackup(database: Database, collections: Collection[], name?: string): Promise<Blob> {
  await Promise.all(collections.map((collection) => database.all(collection)));
  // Taken at one moment, since the teacher may work on while it is packed.
  const rows = collections.flatMap((each) => (database.loaded(each) ?? []).map((value) => toRow(each, value)));
  return packRows(rows, name);
}

function entryOf(unchecked: unknown, index: number, collections: Collection[]): Entry {
  const damaged = (field: string | null): BackupError =>
    new BackupError({ cause: 'damaged', place: ['rows', index, field].filter((part) => part !== null).join('.') });
  const row = v.safeParse(RowSchema, unchecked, { abortEarly: true });
  if (!row.success) throw damaged(v.getDotPath(row.issues[0]));
  const collection = collections.find(({ name }) => name === row.output.collection);
  if (!collection) throw new BackupError({ cause: 'newer' });
  const restored = restore(collection, row.output);
  if (restored.value) return { collection, value: restored.value };
  throw restored.fault === 'newer' ? new BackupError({ cause: 'newer' }) : damaged(restored.field);
}

/** Adds records to what is here, all or none of them. */
export async function addEntries(
  database: Database,
  collections: Collection[],
  entries: Entry[],
  askWhose?: AskWhose,
): Promise<Outcome> {
  await Promise.all(collections.map((collection) => database.all(collection)));
  const owners = new Map<string, string>();
  for (const { id, work } of strangersIn(database, collections, entries)) {
    const owner = await askWhose?.(work);
    if (!owner) continue;
    owners.set(id, owner);
    // The backup's other learners are then taken to be different people.
    break;
  }
  const changed = joinBackup(database, collections, entries, owners).map((entry) => ({
    ...entry,
    isNew: !database.get(entry.collection, entry.value.id),
  }));
  const hasRoom = await database.putAllOrNone(changed.map(({ collection, value }) => toRow(collection, value)));
  return hasRoom ? { changed } : { refusal: { cause: 'no-room' } };
}

/** Adds a backup to what is here. A refusal changes nothing. */
export async function restoreBackup(
  database: Database,
  collections: Collection[],
  file: Blob,
  askWhose?: AskWhose,
): Promise<Outcome> {
  const entries: Entry[] = [];
  try {
    await unpackRows(file, (row) => entries.push(entryOf(row, entries.length, collections)));
  } catch (error) {
    if (error instanceof BackupError) return { refusal: error.refusal };
    throw error;
  }
  return addEntries(database, collections, entries, askWhose);
}
