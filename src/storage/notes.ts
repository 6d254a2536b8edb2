export const PREFIX = 'redraft.';

export type Area = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** Small values that must be written at once. Where Web Storage is blocked or full, a note is simply not kept. */
export class Notes {
  #cover: Area | undefined;

  constructor(private readonly area: () => Area) {}

  /** From now on every note passes through `cover`, which keeps it in the same area in a form of its own. */
  coverWith(cover: Area): void {
    this.#cover = cover;
  }

  get(name: string): string | null {
    return this.#attempt((storage) => storage.getItem(PREFIX + name)) ?? null;
  }

  set(name: string, value: string): void {
    this.#attempt((storage) => storage.setItem(PREFIX + name, value));
  }

  remove(name: string): void {
    this.#attempt((storage) => storage.removeItem(PREFIX + name));
  }

  /** Only ours: a learning platform shares its origin with us. */
  names(): string[] {
    const keys = this.#attempt((storage) => Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? ''));
    return (keys ?? []).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  }

  clear(): void {
    for (const name of this.names()) this.remove(name);
    if (this.#cover) new Notes(this.area).clear();
  }

  #attempt<T>(use: (storage: Area) => T): T | undefined {
    try {
      return use(this.#cover ?? this.area());
    } catch {
      return undefined;
    }
  }
}

export const browserNotes = new Notes(() => localStorage);
export const tabNotes = new Notes(() => sessionStorage);
