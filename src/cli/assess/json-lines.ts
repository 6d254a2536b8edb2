import * as v from 'valibot';
import type { Entry } from './entry';

/** Far above the longest text that gets a result, even with every character escaped. */
export const MAX_LINE_BYTES = 16 * 2 ** 20;
const NEWLINE = 0x0a;

const label = (field: string): v.GenericSchema<unknown, string | null | undefined> =>
  v.nullish(
    v.pipe(
      v.union([v.string(), v.number()], `"${field}" must be a string or a number`),
      v.check((value) => typeof value === 'string' || Math.abs(value) < 2 ** 53, `"${field}" is too large a number`),
      v.transform(String),
    ),
  );

const NOT_POINTS = '"points" must be a list of strings';

const Id = v.object({ id: label('id') });
const Line = v.object(
  {
    ...Id.entries,
    text: v.string('"text" must be a string'),
    prompt: v.nullish(v.string('"prompt" must be a string')),
    points: v.nullish(v.array(v.string(NOT_POINTS), NOT_POINTS)),
    genre: v.nullish(v.string('"genre" must be a string')),
    author: label('author'),
  },
  'The line must be a JSON object with a "text"',
);

/** Splits bytes, not text, so that one badly encoded line spoils no other. An over-long line is null. */
async function* splitLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array | null> {
  let pieces: Uint8Array[] = [];
  let size = 0;
  const add = (piece: Uint8Array): void => {
    size += piece.length;
    if (size <= MAX_LINE_BYTES) pieces.push(piece);
  };
  const take = (): Uint8Array | null => {
    const line = size > MAX_LINE_BYTES ? null : Buffer.concat(pieces);
    [pieces, size] = [[], 0];
    return line;
  };
  for await (const chunk of chunks) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      add(chunk.subarray(start, end));
      yield take();
      start = end + 1;
    }
    add(chunk.subarray(start));
  }
  yield take();
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

function readLine(bytes: Uint8Array | null, number: string): Entry | undefined {
  if (!bytes) return { id: number, error: `The line is longer than ${MAX_LINE_BYTES / 2 ** 20} MB` };
  let value: unknown;
  try {
    const line = utf8.decode(bytes).trim();
    if (line === '') return undefined;
    value = JSON.parse(line);
  } catch (error) {
    // UTF-16 without accents is valid UTF-8, full of zero bytes.
    return error instanceof SyntaxError && !bytes.includes(0)
      ? { id: number, error: `The line is not JSON: ${error.message}` }
      : { id: number, error: 'The line is not UTF-8 text. Save the file as UTF-8.' };
  }
  const id = (v.is(Id, value) && v.parse(Id, value).id) || number;
  const line = v.safeParse(Line, value);
  if (!line.success) return { id, error: line.issues[0].message };
  const { text, prompt, points, genre, author } = line.output;
  const input = { text, prompt: prompt || undefined, points: points ?? undefined, genre: genre || undefined };
  return { id, input, author: author || undefined };
}

export async function* readJsonLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Entry> {
  let number = 0;
  for await (const bytes of splitLines(chunks)) {
    const entry = readLine(bytes, String(++number));
    if (entry) yield entry;
  }
}

/** JSON lets a string hold three characters at which many programs end a line. They are escaped here. */
export function toJsonLine(value: object): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(/[\u0085\u2028\u2029]/g, escape)}\n`;
}
