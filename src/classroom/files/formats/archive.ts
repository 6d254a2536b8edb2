import CRC32 from 'crc-32';
import { unzipRaw, type ZipEntry } from 'unzipit';
import type { Allowance } from '../../input/allowance';
import { LIMITS } from '../../input/limits';
import { Refusal } from '../../input/problems';

export interface Entry {
  name: string;
  size: number;
  /** Nothing is unpacked until this is called, and never more than `size`. */
  read(): Promise<Uint8Array>;
}

async function unpack(entry: ZipEntry, allowance: Allowance): Promise<Uint8Array> {
  if (entry.encrypted) throw new Refusal('password');
  allowance.spend(Math.max(entry.size, entry.compressedSize));
  const bytes = new Uint8Array(await entry.arrayBuffer());
  // The library reads the checksum, but neither checks it nor makes it public.
  const { crc32 } = entry['_rawEntry'] as { crc32: number };
  if (CRC32.buf(bytes) !== (crc32 | 0)) throw new Refusal('damaged');
  return bytes;
}

export async function entriesOf(bytes: Uint8Array, allowance: Allowance): Promise<Entry[]> {
  const files = (await unzipRaw(bytes as Uint8Array<ArrayBuffer>)).entries.filter(({ name }) => !/[\\/]$/.test(name));
  if (files.length > LIMITS.rows) throw new Refusal('too-many-files');
  return files.map((entry) => ({
    // PowerShell writes backslashes.
    name: entry.name.replaceAll('\\', '/'),
    size: entry.size,
    read: () => unpack(entry, allowance),
  }));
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
