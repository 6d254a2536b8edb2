import { addEntries } from '../backup';
import { restore, type Collection, type Row } from '../collection';
import { Database } from '../database';
import type { Edit } from '../disk';
import type { Entry } from '../joining';
import { profiles } from '../records';
import { OvertakenError, SEALED } from './sealed-disk';
import { rowsOf, type Vault } from './vault';

export interface ClearRows {
  all: Row[];
  entries: Entry[];
  /** Damaged, or from a newer release. */
  unread: Row[];
  /** Every visit makes a profile, which is nobody's work. */
  hasWork: boolean;
}

/** What an earlier release stored, which any page from a disk can read. */
export async function findClearRows({ plain }: Vault, collections: Collection[]): Promise<ClearRows> {
  const found: ClearRows = { all: [], entries: [], unread: [], hasWork: false };
  for (const name of (await plain.collections()).filter((each) => !each.startsWith(SEALED))) {
    const collection = collections.find((each) => each.name === name);
    for (const row of await rowsOf(plain, name)) {
      const value = collection && restore(collection, row).value;
      found.all.push(row);
      if (value) found.entries.push({ collection, value });
      else found.unread.push(row);
    }
  }
  return { ...found, hasWork: found.entries.some(({ collection }) => collection !== profiles) };
}

/** Deletes a row, unless a tab of the earlier release has changed it since it was read. */
function removalOf(row: Row): Edit[] {
  const check = (stored: Row): Row[] => {
    if (JSON.stringify(stored) !== JSON.stringify(row)) throw new OvertakenError();
    return [];
  };
  const edit: Edit = { key: [row.collection, row.id], row: null };
  return [{ ...edit, resolve: check }, edit];
}

/** Moves it all into the open vault. If it rejects, nothing has been deleted, and it can be run again. */
export async function carryOver(vault: Vault, collections: Collection[], clear: ClearRows): Promise<void> {
  if (clear.all.length > 0) {
    const database = new Database(vault.name, vault.disk);
    const { refusal } = await addEntries(database, collections, clear.entries);
    const isStored = !refusal && (await database.flush());
    database.close();
    if (!isStored) throw new Error('The browser did not store the encrypted rows');
    await vault.disk.apply(
      clear.unread.map((row) => ({ key: [row.collection, row.id], row, resolve: (kept) => [kept] })),
    );
    await vault.plain.apply(clear.all.flatMap(removalOf));
  }
  await Promise.all([vault.browserArea.carryOver(), vault.tabArea.carryOver()]);
}
