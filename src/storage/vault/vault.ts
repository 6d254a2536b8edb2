import type { Row } from '../collection';
import { Disk } from '../disk';
import { randomBytes, Seal, type Bytes } from './seal';
import { SealedArea } from './sealed-area';
import { LOCKS, SealedDisk } from './sealed-disk';

const SALT_BYTES = 16;

export async function rowsOf(disk: Disk, collection: string): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const page of disk.pagesOf(collection)) rows.push(...page);
  return rows;
}

/**
 * Storage for a page whose origin is shared with strangers. Each passphrase has its own rows and notes,
 * so a forgotten one locks nobody else out, and a new one deletes nothing.
 */
export class Vault {
  /** The same database as any other page sees it. */
  readonly plain: Disk;
  readonly disk: SealedDisk;
  readonly browserArea = new SealedArea(() => localStorage);
  readonly tabArea = new SealedArea(() => sessionStorage);

  constructor(readonly name: string) {
    this.plain = new Disk(name);
    this.disk = new SealedDisk(name);
  }

  async hasLocks(): Promise<boolean> {
    return (await rowsOf(this.plain, LOCKS)).length > 0;
  }

  /** Resolves to false if this passphrase has never been chosen here and `mayBeNew` is not set. */
  async unlock(passphrase: string, mayBeNew = false): Promise<boolean> {
    const locks = (await rowsOf(this.plain, LOCKS)).filter(({ value }) => value instanceof Uint8Array);
    // A browser's passphrases share a salt, so that thirty of them take no longer to try than one.
    const salts = new Map(locks.map(({ value }) => [String(value), value as Bytes]));
    let seal: Seal | undefined;
    for (const salt of salts.values()) {
      const tried = (seal = await Seal.from(passphrase, salt));
      if (locks.some(({ id }) => id === tried.id)) return this.#use(tried);
    }
    return mayBeNew && this.#use(seal ?? (await Seal.from(passphrase, randomBytes(SALT_BYTES))));
  }

  async #use(seal: Seal): Promise<true> {
    this.disk.seal = seal;
    await Promise.all([this.browserArea.unlock(seal), this.tabArea.unlock(seal)]);
    return true;
  }
}
