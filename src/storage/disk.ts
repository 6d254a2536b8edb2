import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Row } from './collection';

export type Key = [collection: string, id: string];

interface Layout extends DBSchema {
  rows: { key: Key; value: Row };
}

/** One step of a transaction. */
export interface Edit {
  key: Key;
  /** Null deletes. */
  row: Row | null;
  /** Given the row that is there now, chooses what to write in place of `row`. */
  resolve?(stored: Row): Row[];
}

export const DATABASE_NAME = 'redraft';
const LAYOUT_VERSION = 1;
const PAGE_ROWS = 100;
/** The one row that survives "erase everything". Its value is a random id, new at each erasure. */
const ERASURE: Key = ['erasure', 'last'];

/** Another tab has erased everything since this one last looked, so what it was about to write is out of date. */
export class ErasedError extends Error {}

/** IndexedDB. Every method rejects when the browser refuses. */
export class Disk {
  #connection: Promise<IDBPDatabase<Layout>> | undefined;

  /** The id of the last erasure that this tab knows of; undefined until the database has opened. */
  erasure: unknown;

  constructor(private readonly name: string) {}

  async #open(): Promise<IDBPDatabase<Layout>> {
    const forget = (): void => (this.#connection = undefined);
    this.#connection ??= openDB<Layout>(this.name, LAYOUT_VERSION, {
      upgrade: (database) => void database.createObjectStore('rows', { keyPath: ['collection', 'id'] }),
      // A newer release in another tab is waiting to change the layout.
      blocking: (_from, _to, event) => {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    }).then(async (database) => {
      this.erasure ??= (await database.get('rows', ERASURE))?.value ?? '';
      return database;
    });
    return this.#connection.catch((error: unknown) => {
      forget();
      throw error;
    });
  }

  /** A page at a time, so that a long history never holds up typing. */
  async *pagesOf(collection: string): AsyncGenerator<Row[]> {
    for (let after: string | undefined = ''; after !== undefined;) {
      // An array sorts after every string.
      const rest = IDBKeyRange.bound([collection, after], [collection, []], true);
      const rows: Row[] = await (await this.#open()).getAll('rows', rest, PAGE_ROWS);
      yield rows;
      after = rows[PAGE_ROWS - 1]?.id;
    }
  }

  /** The names of the collections that have rows, known to this release or not. */
  async collections(): Promise<string[]> {
    const { store } = (await this.#open()).transaction('rows');
    const names: string[] = [];
    for (let at = await store.openKeyCursor(); at; at = await at.continue([at.key[0], []] as unknown as Key)) {
      if (at.key[0] !== ERASURE[0]) names.push(at.key[0]);
    }
    return names;
  }

  async rowsAt(keys: Key[]): Promise<(Row | undefined)[]> {
    const { store } = (await this.#open()).transaction('rows');
    return Promise.all(keys.map((key) => store.get(key)));
  }

  /** Makes every edit or none, and gives the rows that `resolve` chose. */
  async apply(edits: Edit[]): Promise<Row[]> {
    const transaction = (await this.#open()).transaction('rows', 'readwrite');
    const { store } = transaction;
    const make = async ({ key, row, resolve }: Edit): Promise<Row[]> => {
      const stored = resolve && (await store.get(key));
      const chosen = stored && resolve(stored);
      if (chosen) await Promise.all(chosen.map((each) => store.put(each)));
      else await (row ? store.put(row) : store.delete(key));
      return chosen ?? [];
    };
    const steps = store.get(ERASURE).then((row) => {
      const known = this.erasure;
      this.erasure = row?.value ?? known;
      if (this.erasure !== known) throw new ErasedError();
      return Promise.all(edits.map(make));
    });
    try {
      const [chosen] = await Promise.all([steps, transaction.done]);
      return chosen.flat();
    } catch (error) {
      // A request that throws at once, unlike one that fails later, leaves its transaction running.
      await (async () => transaction.abort())().catch(() => undefined);
      throw error instanceof ErasedError ? error : (transaction.error ?? error);
    }
  }

  async clear(mark: string): Promise<void> {
    const { store, done } = (await this.#open()).transaction('rows', 'readwrite');
    const [collection, id] = ERASURE;
    await Promise.all([store.clear(), store.put({ collection, id, version: 1, value: mark }), done]);
    this.erasure = mark;
  }
}
