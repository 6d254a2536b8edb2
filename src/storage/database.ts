import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import { newId, restore, toRow, type Collection, type Identified, type Row } from './collection';
import { Disk, ErasedError, type Edit, type Key } from './disk';

/** With `blocked` or `full`, some work is held in memory only. */
export type StorageState = 'working' | 'blocked' | 'full';

interface Table {
  collection: Collection;
  loading: Promise<void>;
  byId?: Map<string, Identified>;
  list?: Identified[];
  /** The disk refused to be read, so `byId` lacks what is on it. */
  isPartial?: boolean;
}

/**
 * What a tab tells the others: the keys of the rows that it wrote or, after "erase everything", that erasure's random id.
 * The id is empty if the browser refused to clear the disk.
 */
type News = Key[] | string;

const nameOf = (key: Key): string => key.join('/');
const keyOf = (row: Row): Key => [row.collection, row.id];
const isFull = (error: unknown): boolean => (error as Error | null)?.name === 'QuotaExceededError';

function joined<T extends Identified>(collection: Collection<T>, here: T | undefined, value: T): T {
  return (collection.isMergeable && here && collection.merge?.(here, value)) || value;
}

function editOf<T extends Identified>(collection: Collection<T>, value: T, resolve?: (stored: T) => T[]): Edit {
  const row = toRow(collection, value);
  const choose = resolve ?? (collection.isMergeable && ((stored: T) => [joined(collection, stored, value)]));
  if (!choose) return { key: keyOf(row), row };
  return {
    key: keyOf(row),
    row,
    resolve(stored) {
      const found = restore(collection, stored);
      // A tab that has not been updated yet must not write over what it cannot read.
      if ('fault' in found && found.fault === 'newer') throw new Error('A newer release wrote this record');
      return found.value ? choose(found.value).map((chosen) => toRow(collection, chosen)) : [row];
    },
  };
}

/**
 * Every collection, mirrored in memory and kept in step with other tabs.
 * A write shows at once and never fails: what the browser refuses waits in memory and is tried again.
 */
export class Database {
  state: StorageState = 'working';
  /** How often everything has been erased, here or in another tab. Work begun before an erasure is not written. */
  erasures = 0;
  readonly #disk: Disk;
  readonly #tabs: BroadcastChannel;
  readonly #tables = new Map<string, Table>();
  readonly #unsaved = new Map<string, Edit>();
  readonly #refused = new WeakSet<Edit>();
  readonly #changes = createStore(() => 0);
  #queue: Promise<unknown> = Promise.resolve();

  constructor(name = 'redraft', disk = new Disk(name)) {
    this.#disk = disk;
    this.#tabs = new BroadcastChannel(name);
    this.#tabs.onmessage = ({ data }: MessageEvent<News>) => void this.#inTurn(() => this.#hear(data));
  }

  subscribe = (listener: () => void): (() => void) => this.#changes.subscribe(() => listener());

  /** Reads the collection, the first time that it is asked for. */
  async all<T extends Identified>(collection: Collection<T>): Promise<T[]> {
    let table = this.#tables.get(collection.name);
    if (!table) {
      table = { collection, loading: this.#inTurn(() => this.#load(collection)) };
      this.#tables.set(collection.name, table);
    }
    await table.loading;
    return this.loaded(collection) ?? [];
  }

  /** Undefined until `all` has read the collection. The array is the same until a record changes. */
  loaded<T extends Identified>(collection: Collection<T>): T[] | undefined {
    const table = this.#tables.get(collection.name);
    return table?.byId && ((table.list ??= [...table.byId.values()]) as T[]);
  }

  /** Looks only in a collection that `all` has read. */
  get<T extends Identified>(collection: Collection<T>, id: string): T | undefined {
    return this.#tables.get(collection.name)?.byId?.get(id) as T | undefined;
  }

  isUnsaved(collection: Collection, id: string): boolean {
    return this.#unsaved.has(nameOf([collection.name, id]));
  }

  /** The names of the collections with changes that are not on the disk. */
  unsavedCollections(): string[] {
    return [...new Set([...this.#unsaved.values()].map(({ key }) => key[0]))];
  }

  /**
   * Resolves to whether the record reached the disk; throws if it does not fit its schema.
   * `resolve` runs inside the transaction if the id is taken, and gives the records to write instead.
   */
  put<T extends Identified>(collection: Collection<T>, record: T, resolve?: (stored: T) => T[]): Promise<boolean> {
    const value = this.#withKnown(collection, v.parse(collection.schema, record));
    return this.#write([editOf(collection, value, resolve)]);
  }

  remove(collection: Collection, ids: string[]): Promise<boolean> {
    return this.#write(ids.map((id) => ({ key: [collection.name, id], row: null })));
  }

  /** Writes all the rows or, if there is no room, none. Where storage is blocked, they are held in memory. */
  async putAllOrNone(rows: Row[]): Promise<boolean> {
    const edits = rows.map((row) => this.#editFor(row));
    const { erasures } = this;
    const hasRoom = await this.#inTurn(
      async () =>
        erasures === this.erasures &&
        this.#disk.apply(edits).then(
          (chosen) => {
            // An unsaved mergeable record may hold changes that these rows lack, so it stays in the queue.
            for (const { key, resolve } of edits) {
              if (!resolve || !this.#unsaved.get(nameOf(key))?.row) this.#unsaved.delete(nameOf(key));
            }
            this.#showFromDisk(chosen.map((row) => ({ key: keyOf(row), row })));
            this.#tabs.postMessage(rows.map(keyOf) satisfies News);
            return true;
          },
          (error: unknown) => {
            if (error instanceof ErasedError) this.#forget();
            if (isFull(error) || error instanceof ErasedError) return false;
            const waiting = rows.map((row) => this.#editFor(row));
            for (const edit of waiting) this.#unsaved.set(nameOf(edit.key), edit);
            this.#refuse(waiting, error);
            return true;
          },
        ),
    );
    if (hasRoom) this.#show(edits);
    return hasRoom;
  }

  /** Resolves, once every write so far has been tried, to whether all of them are on the disk. */
  async flush(): Promise<boolean> {
    await this.#queue;
    return this.#unsaved.size === 0;
  }

  /** Resolves to whether the disk was cleared. */
  erase(): Promise<boolean> {
    return this.#inTurn(async () => {
      const mark = newId();
      const isCleared = await this.#disk.clear(mark).then(
        () => true,
        () => false,
      );
      this.#tabs.postMessage((isCleared ? mark : '') satisfies News);
      this.#forget();
      return isCleared;
    });
  }

  close(): void {
    this.#tabs.close();
  }

  /** A mergeable record with all that this tab holds of it, since one edit of a record takes the place of the last. */
  #withKnown<T extends Identified>(collection: Collection<T>, value: T): T {
    const waiting = this.#unsaved.get(nameOf([collection.name, value.id]))?.row?.value as T | undefined;
    return joined(collection, this.get(collection, value.id) ?? waiting, value);
  }

  #editFor(row: Row): Edit {
    const collection = this.#tables.get(row.collection)?.collection;
    if (!collection?.isMergeable) return { key: keyOf(row), row };
    return editOf(collection, this.#withKnown(collection, row.value as Identified));
  }

  /** Disk work runs in order, so that a slow read never replaces a later write. */
  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #load(collection: Collection): Promise<void> {
    const read = { byId: new Map<string, Identified>(), isPartial: false };
    try {
      for await (const rows of this.#disk.pagesOf(collection.name)) {
        for (const { value } of rows.map((row) => restore(collection, row))) if (value) read.byId.set(value.id, value);
      }
    } catch (error) {
      read.isPartial = true;
      this.#refuse([], error);
    }
    Object.assign(this.#tables.get(collection.name) ?? {}, read, { list: undefined });
    this.#show([...this.#unsaved.values()].filter(({ key }) => key[0] === collection.name));
  }

  #write(edits: Edit[]): Promise<boolean> {
    for (const edit of edits) this.#unsaved.set(nameOf(edit.key), edit);
    this.#show(edits);
    const { erasures } = this;
    return this.#inTurn(async () => {
      if (erasures !== this.erasures || !(await this.#save(edits))) return false;
      // This write went through, so there may now be room for those that did not.
      const waiting = [...this.#unsaved.values()].filter((edit) => this.#refused.has(edit));
      if (waiting.length === 0 || (await this.#save(waiting))) this.#setState('working');
      for (const table of this.#tables.values()) if (table.isPartial) await this.#load(table.collection);
      return true;
    });
  }

  async #save(edits: Edit[]): Promise<boolean> {
    let chosen: Row[];
    try {
      chosen = await this.#disk.apply(edits);
    } catch (error) {
      if (error instanceof ErasedError) this.#forget();
      else this.#refuse(edits, error);
      return false;
    }
    for (const edit of edits) {
      if (this.#unsaved.get(nameOf(edit.key)) === edit) this.#unsaved.delete(nameOf(edit.key));
    }
    this.#showFromDisk(chosen.map((row) => ({ key: keyOf(row), row })));
    this.#tabs.postMessage([...edits.map(({ key }) => key), ...chosen.map(keyOf)] satisfies News);
    return true;
  }

  #refuse(edits: Edit[], error: unknown): void {
    for (const edit of edits) this.#refused.add(edit);
    this.#setState(isFull(error) ? 'full' : 'blocked');
  }

  async #hear(news: News): Promise<void> {
    if (typeof news === 'string') {
      // This tab may have learnt of the erasure already, when one of its own writes was refused because of it.
      if (news && news === this.#disk.erasure) return;
      if (news) this.#disk.erasure = news;
      return this.#forget();
    }
    const keys = news.filter(([collection]) => this.#tables.has(collection));
    const rows = await this.#disk.rowsAt(keys).catch(() => undefined);
    if (rows) this.#showFromDisk(keys.map((key, index) => ({ key, row: rows[index] ?? null })));
  }

  #showFromDisk(edits: Edit[]): void {
    const current = edits.filter(({ key, row }) => {
      const waiting = this.#unsaved.get(nameOf(key));
      return !waiting || (row && waiting.row && this.#tables.get(key[0])?.collection.isMergeable);
    });
    if (current.length > 0) this.#show(current);
  }

  /** A row that cannot be read stays on the disk, unseen. */
  #show(edits: Edit[]): void {
    for (const { key, row } of edits) {
      const table = this.#tables.get(key[0]);
      if (!table?.byId) continue;
      const value = row && restore(table.collection, row).value;
      if (value) table.byId.set(key[1], joined(table.collection, table.byId.get(key[1]), value));
      else if (!row) table.byId.delete(key[1]);
      table.list = undefined;
    }
    this.#announce();
  }

  #forget(): void {
    this.erasures++;
    this.#unsaved.clear();
    if (this.state === 'full') this.state = 'working';
    for (const table of this.#tables.values()) {
      table.byId?.clear();
      table.list = undefined;
    }
    this.#announce();
  }

  #setState(state: StorageState): void {
    if (state === this.state) return;
    this.state = state;
    this.#announce();
  }

  #announce(): void {
    this.#changes.setState((count) => count + 1);
  }
}
