import * as v from 'valibot';
import { newId, restore, RowSchema, toRow, type Collection, type Identified, type Row } from './collection';
import type { Database } from './database';
import {
  changedKeys,
  isSame,
  revised,
  withDifferenceSettled,
  valuesOf,
  withValues,
  type Difference,
  type FactCollection,
  type Factual,
} from './facts';
import { browserNotes, type Notes } from './notes';

const JOURNAL = 'facts.';
const NoteSchema = v.pipe(v.string(), v.parseJson(), RowSchema);

export type Undo = () => void;

function readJournal(notes: Notes): { name: string; note: string | null; row: Row }[] {
  const names = notes.names().filter((name) => name.startsWith(JOURNAL));
  return names.flatMap((name) => {
    const note = notes.get(name);
    const row = v.safeParse(NoteSchema, note);
    return row.success ? [{ name, note, row: row.output }] : [];
  });
}

export function dropJournalOf(owner: string, notes = browserNotes): void {
  const OwnedSchema = v.object({ owner: v.literal(owner) });
  for (const { name, row } of readJournal(notes)) if (v.is(OwnedSchema, row.value)) notes.remove(name);
}

/** Saves what closed tabs left in the journal. Merging makes it safe to replay a note twice, or an open tab's. */
export async function replayJournal(
  database: Database,
  collections: Collection[],
  notes = browserNotes,
): Promise<void> {
  const replays = readJournal(notes).map(async ({ name, note, row }) => {
    const collection = collections.find((each) => each.name === row.collection);
    const record = collection && restore(collection, row).value;
    if (record && (await database.put(collection, record)) && notes.get(name) === note) notes.remove(name);
  });
  await Promise.all(replays);
}

/** One tab's way of changing records that are made of facts. */
export class FactWriter {
  readonly #id = newId();

  constructor(
    private readonly database: Database,
    private readonly notes = browserNotes,
  ) {}

  /** A dying tab cannot wait for IndexedDB, so the record also goes to a journal that is written at once. */
  add<T extends Factual>(collection: FactCollection<T>, record: T): void {
    const name = `${JOURNAL}${this.#id}.${collection.name}.${record.id}`;
    const note = JSON.stringify(toRow(collection, record));
    const saving = this.database.put(collection, record);
    this.notes.set(name, note);
    void saving.then((isSaved) => isSaved && this.notes.get(name) === note && this.notes.remove(name));
  }

  /** Stores how `after` differs from `before`. Undoing takes back only that, and only where it still stands. */
  revise<T extends Factual>(collection: FactCollection<T>, before: T, after: T): Undo {
    const { anatomy } = collection;
    const keys = changedKeys(anatomy, before, after);
    const record = revised(collection, before, after, this.#id);
    // Only facts go in the journal. The rest, such as a result, is large and can be worked out again.
    if (keys.length > 0) this.add(collection, record);
    else void this.database.put(collection, record);
    return () => {
      const now = this.database.get(collection, before.id);
      if (!now) return;
      const [old, written, values] = [valuesOf(anatomy, before), valuesOf(anatomy, after), valuesOf(anatomy, now)];
      for (const key of keys) if (isSame(values.get(key), written.get(key))) values.set(key, old.get(key));
      this.revise(collection, now, withValues(anatomy, now, values));
    };
  }

  settle<T extends Factual>(collection: FactCollection<T>, id: string, difference: Difference, value: unknown): void {
    const record = this.database.get(collection, id);
    if (record) this.add(collection, withDifferenceSettled(collection, record, difference, value, this.#id));
  }

  /** The records leave the disk at once. Only the undo holds them, in memory. */
  remove<T extends Identified>(collection: Collection<T>, ids: string[]): Undo {
    const { database, notes } = this;
    const { erasures } = database;
    const records = ids.flatMap((id) => database.get(collection, id) ?? []);
    for (const { name, row } of readJournal(notes)) {
      if (row.collection === collection.name && ids.includes(row.id)) notes.remove(name);
    }
    void database.remove(collection, ids);
    return () => {
      if (erasures === database.erasures) for (const record of records) void database.put(collection, record);
    };
  }
}
