import type { Row } from '../collection';
import { Disk, type Edit, type Key } from '../disk';
import { stampOf, type Bytes, type Seal } from './seal';

/** Begins the name of every collection and note that is encrypted. */
export const SEALED = 'sealed.';
/** A row for each passphrase, with its salt. */
export const LOCKS = `${SEALED}locks`;

/** Another tab wrote the row between our reading it and our transaction. */
export class OvertakenError extends Error {}

const placeOf = ({ id }: Seal, collection: string): string => `${SEALED}${id}.${collection}`;

async function close(seal: Seal, row: Row): Promise<Row> {
  const collection = placeOf(seal, row.collection);
  const value = await seal.close(JSON.stringify(row.value), `${collection}/${row.id}`);
  return { ...row, collection, value };
}

/** One that does not open has no value, and so counts as damaged. */
async function open(seal: Seal, row: Row): Promise<Row> {
  const text = await seal.open(row.value as Bytes, `${row.collection}/${row.id}`).catch(() => 'null');
  return { ...row, collection: row.collection.slice(placeOf(seal, '').length), value: JSON.parse(text) };
}

/** Encrypts the value of each row. Until it has a seal, it refuses everything, as blocked storage does. */
export class SealedDisk extends Disk {
  seal: Seal | undefined;

  #needSeal(): Seal {
    if (!this.seal) throw new Error('There is no passphrase yet');
    return this.seal;
  }

  override async *pagesOf(collection: string): AsyncGenerator<Row[]> {
    const seal = this.#needSeal();
    for await (const rows of super.pagesOf(placeOf(seal, collection))) {
      yield await Promise.all(rows.map((row) => open(seal, row)));
    }
  }

  override async rowsAt(keys: Key[]): Promise<(Row | undefined)[]> {
    const seal = this.#needSeal();
    const rows = await super.rowsAt(keys.map(([collection, id]) => [placeOf(seal, collection), id]));
    return Promise.all(rows.map((row) => row && open(seal, row)));
  }

  /** A transaction cannot wait for cryptography. So that is done first, and done again if a row has changed since. */
  override async apply(edits: Edit[]): Promise<Row[]> {
    const seal = this.#needSeal();
    const keys = edits.map(({ key: [collection, id] }): Key => [placeOf(seal, collection), id]);
    const seen = await super.rowsAt(keys);
    const chosen = new Map<Row, Row>();
    const prepare = async ({ row, resolve }: Edit, index: number): Promise<Edit> => {
      const edit = { key: keys[index] as Key, row: row && (await close(seal, row)) };
      if (!resolve) return edit;
      const before = seen[index];
      const rows = before ? resolve(await open(seal, before)) : [];
      const closed = await Promise.all(rows.map((each) => close(seal, each)));
      closed.forEach((each, at) => chosen.set(each, rows[at] as Row));
      const check = (stored: Row): Row[] => {
        if (!before || stampOf(stored.value) !== stampOf(before.value)) throw new OvertakenError();
        return closed;
      };
      return { ...edit, resolve: check };
    };
    // With every write, so that no erasure can leave rows without their salt.
    const lock: Edit = { key: [LOCKS, seal.id], row: { collection: LOCKS, id: seal.id, version: 1, value: seal.salt } };
    try {
      const written = await super.apply([lock, ...(await Promise.all(edits.map(prepare)))]);
      return written.flatMap((row) => chosen.get(row) ?? []);
    } catch (error) {
      if (error instanceof OvertakenError) return this.apply(edits);
      throw error;
    }
  }
}
