import { strFromU8, strToU8 } from 'fflate';
import { Notes, PREFIX, type Area } from '../notes';
import type { Bytes, Seal } from './seal';
import { SEALED } from './sealed-disk';

/** The passphrase is asked for in this language, so it cannot be sealed. */
const LANGUAGE = 'language';

interface Known {
  value: string;
  /** Its form in Web Storage. Undefined until it has been written. */
  stored?: string;
}

/** Web Storage with each value encrypted. Reads must not wait, so it holds the opened values in memory. */
export class SealedArea implements Area {
  readonly #plain: Notes;
  readonly #known = new Map<string, Known>();
  readonly #writes = new Set<Promise<void>>();
  #seal: Seal | undefined;

  constructor(area: () => Area) {
    this.#plain = new Notes(area);
  }

  /** True for the moment between a keystroke and its encrypted note. */
  get isWriting(): boolean {
    return this.#writes.size > 0;
  }

  get length(): number {
    return this.#known.size;
  }

  key(index: number): string | null {
    const name = [...this.#known.keys()][index];
    return name === undefined ? null : PREFIX + name;
  }

  getItem(key: string): string | null {
    const name = key.slice(PREFIX.length);
    if (name === LANGUAGE) return this.#plain.get(name);
    const known = this.#known.get(name);
    // A newer value from another tab reads as null until decrypted: given the old one, a caller might delete it.
    const isCurrent = known?.stored === undefined || known.stored === this.#plain.get(this.#placeOf(name));
    return known && isCurrent ? known.value : null;
  }

  setItem(key: string, value: string): void {
    const name = key.slice(PREFIX.length);
    if (name === LANGUAGE) return this.#plain.set(name, value);
    const known = { value };
    this.#known.set(name, known);
    this.#write(name, known);
  }

  removeItem(key: string): void {
    const name = key.slice(PREFIX.length);
    this.#known.delete(name);
    this.#plain.remove(this.#placeOf(name));
  }

  /** Opens what `seal` closed, and stores what was noted before there was one. */
  async unlock(seal: Seal): Promise<void> {
    this.#seal = seal;
    for (const [name, known] of this.#known) this.#write(name, known);
    await Promise.all([this.refresh(), ...this.#writes]);
  }

  /** Reads what other tabs have written. */
  async refresh(): Promise<void> {
    const start = this.#placeOf('');
    for (const place of this.#plain.names().filter((name) => name.startsWith(start))) {
      const name = place.slice(start.length);
      const [known, stored] = [this.#known.get(name), this.#plain.get(place)];
      if (stored === null || (known && (known.stored ?? stored) === stored)) continue;
      const value = await this.#open(stored, place).catch(() => undefined);
      if (value !== undefined && this.#known.get(name) === known) this.#known.set(name, { value, stored });
    }
  }

  /** Encrypts the notes that an earlier release left in clear. */
  async carryOver(): Promise<void> {
    for (const name of this.#plain.names().filter((each) => each !== LANGUAGE && !each.startsWith(SEALED))) {
      const value = this.#plain.get(name);
      if (value === null) continue;
      this.setItem(PREFIX + name, value);
      await Promise.all(this.#writes);
      // Where there is no room for both forms, the sealed one takes the room of the other.
      this.#plain.remove(name);
      if (this.getItem(PREFIX + name) !== value) this.setItem(PREFIX + name, value);
    }
  }

  #placeOf(name: string): string {
    return `${SEALED}${this.#seal?.id}.${name}`;
  }

  async #open(stored: string, place: string): Promise<string | undefined> {
    const json = await this.#seal?.open(strToU8(atob(stored), true) as Bytes, place);
    return json && (JSON.parse(json) as string);
  }

  #write(name: string, known: Known): void {
    if (!this.#seal) return;
    const place = this.#placeOf(name);
    // JSON keeps half a surrogate pair, which UTF-8 cannot.
    const write = this.#seal.close(JSON.stringify(known.value), place).then((bytes) => {
      this.#writes.delete(write);
      if (this.#known.get(name) !== known) return;
      known.stored = btoa(strFromU8(bytes, true));
      this.#plain.set(place, known.stored);
    });
    this.#writes.add(write);
  }
}
