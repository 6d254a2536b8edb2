import { Uint8ArrayReader, ZipReader, type FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import type { Allowance } from '../../input/allowance';
import { LIMITS } from '../../input/limits';
import { Refusal } from '../../input/problems';

export interface Entry {
  name: string;
  size: number;
  /** Nothing is unpacked until this is called, and never more than `size`. */
  read(): Promise<Uint8Array>;
}

/** Nothing is written to a disk, so no name is unsafe. A name in an unknown code page is asked about, never guessed. */
const OPTIONS = { useWebWorkers: false, checkCrc32: true, strictness: 'tolerant', filenameEncoding: 'utf-8' } as const;

async function unpack(entry: FileEntry, allowance: Allowance): Promise<Uint8Array> {
  if (entry.encrypted) throw new Refusal('password');
  allowance.spend(Math.max(entry.uncompressedSize, entry.compressedSize));
  return new Uint8Array(await entry.arrayBuffer());
}

export async function entriesOf(bytes: Uint8Array, allowance: Allowance): Promise<Entry[]> {
  const files: Entry[] = [];
  for await (const entry of new ZipReader(new Uint8ArrayReader(bytes), OPTIONS).getEntriesGenerator()) {
    // PowerShell writes backslashes.
    const name = entry.filename.replaceAll('\\', '/');
    if (entry.directory || name.endsWith('/')) continue;
    if (files.length === LIMITS.rows) throw new Refusal('too-many-files');
    files.push({ name, size: entry.uncompressedSize, read: () => unpack(entry, allowance) });
  }
  return files;
}

/** The parts of an Office or OpenDocument file, by their paths. */
export class Package {
  private constructor(private readonly parts: Map<string, Entry>) {}

  static async open(bytes: Uint8Array, allowance: Allowance): Promise<Package> {
    return new Package(new Map((await entriesOf(bytes, allowance)).map((entry) => [entry.name.toLowerCase(), entry])));
  }

  has(path: string): boolean {
    return this.parts.has(path.toLowerCase());
  }

  read(path: string): Promise<Uint8Array> {
    const part = this.parts.get(path.toLowerCase());
    if (!part) throw new Refusal('damaged');
    return part.read();
  }
}
