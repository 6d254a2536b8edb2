import { BlobReader, BlobWriter, ZipReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';
import * as v from 'valibot';
import type { Row } from './collection';

const FORMAT = 'redraft-backup';
const VERSION = 1;
/** Every release has written this line, then a row on each line, then `LAST_LINE`. */
const FIRST_LINE = `{"format":"${FORMAT}","version":${VERSION},"rows":[`;
const LAST_LINE = ']}';
const CHUNK_LENGTH = 500_000;
/** Unpacked. It is more than a plain zip can hold, and so more than Redraft can write. */
export const MAX_BACKUP_MEGABYTES = 4300;
/** For what must be parsed in one piece: a row, or a file that another program has laid out again. */
const MAX_PIECE_MEGABYTES = 250;

const HeaderSchema = v.object({ format: v.literal(FORMAT), version: v.unknown() });
const BackupSchema = v.object({ version: v.literal(VERSION), rows: v.array(v.unknown()) });

export type Refusal =
  | { cause: 'unreadable' | 'not-backup' | 'incomplete' | 'newer' | 'no-room' }
  | { cause: 'too-large'; megabytes: number }
  | { cause: 'damaged'; place: string };

export class BackupError extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.cause);
  }
}

function* chunksOf(rows: Row[]): Generator<string> {
  let chunk = FIRST_LINE;
  for (const [index, row] of rows.entries()) {
    chunk += `${index > 0 ? ',' : ''}\n${JSON.stringify(row)}`;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield `${chunk}\n${LAST_LINE}\n`;
}

/** A zip of one JSON file, which opens by itself too: Safari on a Mac unpacks what it downloads. */
export async function packRows(rows: Row[], name = FORMAT): Promise<Blob> {
  const chunks = chunksOf(rows);
  const json = new ReadableStream<Uint8Array>({
    pull(controller): void {
      const { done, value } = chunks.next();
      if (done) controller.close();
      else controller.enqueue(new TextEncoder().encode(value));
    },
  });
  const zip = new ZipWriter(new BlobWriter('application/zip'), { useWebWorkers: false, zip64: false });
  await zip.add(`${name}.json`, json);
  return zip.close();
}

function limit(size: number, megabytes: number): void {
  if (size > megabytes * 1e6) throw new BackupError({ cause: 'too-large', megabytes });
}

function parse(text: string, cause: 'incomplete' | 'not-backup'): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new BackupError({ cause });
  }
}

function rowsInWhole(text: string): unknown[] {
  const json = parse(text, text.slice(0, 200).includes(FORMAT) ? 'incomplete' : 'not-backup');
  if (!v.is(HeaderSchema, json)) throw new BackupError({ cause: 'not-backup' });
  if (typeof json.version === 'number' && json.version > VERSION) throw new BackupError({ cause: 'newer' });
  const backup = v.safeParse(BackupSchema, json, { abortEarly: true });
  if (backup.success) return backup.output.rows;
  throw new BackupError({ cause: 'damaged', place: v.getDotPath(backup.issues[0]) ?? 'rows' });
}

/** Reads Redraft's own layout a line at a time, and any other at its end. */
class RowParser {
  #stage: 'start' | 'rows' | 'ended' | 'whole' = 'start';
  #held = '';

  constructor(private readonly onRow: (row: unknown) => void) {}

  push(text: string): void {
    const [first = '', ...others] = text.split('\n');
    this.#held += first;
    for (const line of others) {
      this.#endLine();
      this.#held += line;
    }
    limit(this.#held.length, MAX_PIECE_MEGABYTES);
  }

  end(): void {
    this.#endLine();
    if (this.#stage === 'rows') throw new BackupError({ cause: 'incomplete' });
    if (this.#stage === 'whole') for (const row of rowsInWhole(this.#held)) this.onRow(row);
  }

  #endLine(): void {
    if (this.#stage === 'start' && this.#held.trim() !== FIRST_LINE) this.#stage = 'whole';
    if (this.#stage === 'whole') return;
    const line = this.#held.trim();
    this.#held = '';
    if (!line) return;
    if (this.#stage === 'ended') throw new BackupError({ cause: 'incomplete' });
    if (this.#stage === 'start') this.#stage = 'rows';
    else if (line === LAST_LINE) this.#stage = 'ended';
    else this.onRow(parse(line.endsWith(',') ? line.slice(0, -1) : line, 'incomplete'));
  }
}

async function unzip(file: Blob, into: WritableStream): Promise<void> {
  const zip = new ZipReader(new BlobReader(file), { useWebWorkers: false, checkCrc32: true });
  const [entry, another] = (await zip.getEntries()).filter(({ filename }) => /^(?!__MACOSX).*\.json$/i.test(filename));
  if (!entry || entry.directory || another) throw new BackupError({ cause: 'not-backup' });
  limit(entry.uncompressedSize, MAX_BACKUP_MEGABYTES);
  await entry.getData(into);
}

/** Gives each row as it is read, unchecked. It rejects only with a `BackupError`, which may follow some rows. */
export async function unpackRows(file: Blob, onRow: (row: unknown) => void): Promise<void> {
  limit(file.size, MAX_BACKUP_MEGABYTES);
  const parser = new RowParser(onRow);
  const decoder = new TextDecoder();
  const sink = new WritableStream<Uint8Array>({
    write: (bytes) => parser.push(decoder.decode(bytes, { stream: true })),
  });
  let isZip = false;
  try {
    const start = await file.slice(0, 1000).text();
    isZip = start.startsWith('PK\x03\x04');
    if (!isZip && !start.trimStart().startsWith('{')) throw new BackupError({ cause: 'not-backup' });
    await (isZip ? unzip(file, sink) : file.stream().pipeTo(sink));
  } catch (error) {
    throw error instanceof BackupError ? error : new BackupError({ cause: isZip ? 'incomplete' : 'unreadable' });
  }
  parser.end();
}
