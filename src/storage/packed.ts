import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { idFrom } from './collection';

/** A kind of value that travels as a short string of safe characters, in a link or through a learning platform. */
export interface PackedFormat<T> {
  version: number;
  schema: v.GenericSchema<unknown, T>;
  /** Unpacking stops past this. */
  maxJsonBytes: number;
  /** Likely bytes, which deflate may refer to. They are part of the format. */
  dictionary?: Uint8Array;
}

export type PackedProblem = 'damaged' | 'newer' | 'too-big';

const CHECK_LENGTH = 5;
/** Deflate expands at most about a thousandfold, so one step cannot go far past the limit. */
const STEP_BYTES = 256;
/** Version, deflated JSON and a checksum. A mail program may leave a sentence's punctuation on the end. */
const CODE = /^(\d{1,4})\.(?:([\w-]+)\.([a-z0-9]+)[\s.,;:!?)>\]"']*$)?/;

const checksumOf = (payload: string): string => idFrom(payload).slice(-CHECK_LENGTH);

export function pack<T>({ version, schema, dictionary }: PackedFormat<T>, value: T): string {
  const deflated = deflateSync(strToU8(JSON.stringify(v.parse(schema, value))), { level: 9, dictionary });
  const payload = btoa(strFromU8(deflated, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${version}.${payload}.${checksumOf(payload)}`;
}

/** Gives the JSON a piece at a time, so that its reader can stop early. Throws if the payload is not deflate. */
function* piecesOf(payload: string, dictionary?: Uint8Array): Generator<string> {
  const deflated = strToU8(atob(payload.replaceAll('-', '+').replaceAll('_', '/')), true);
  const [decoder, pieces] = [new TextDecoder(), [] as string[]];
  const inflater = new Inflate({ dictionary }, (bytes) => pieces.push(decoder.decode(bytes, { stream: true })));
  for (let at = 0; at < deflated.length; at += STEP_BYTES) {
    inflater.push(deflated.subarray(at, at + STEP_BYTES));
    yield* pieces.splice(0);
  }
  inflater.push(new Uint8Array(), true);
  yield* pieces;
}

export function unpack<T>(format: PackedFormat<T>, code: string): { value: T } | { problem: PackedProblem } {
  if (code.length > format.maxJsonBytes) return { problem: 'too-big' };
  const [, version, payload, checksum] = CODE.exec(code.trim()) ?? [];
  if (Number(version) > format.version) return { problem: 'newer' };
  if (Number(version) !== format.version || !payload || checksum !== checksumOf(payload)) return { problem: 'damaged' };
  try {
    let json = '';
    for (const piece of piecesOf(payload, format.dictionary)) {
      json += piece;
      if (json.length > format.maxJsonBytes) return { problem: 'too-big' };
    }
    return { value: v.parse(format.schema, JSON.parse(json)) };
  } catch {
    return { problem: 'damaged' };
  }
}

/** How the JSON of a code that was cut short begins. Nothing has checked it. */
export function beginningOf({ dictionary }: Pick<PackedFormat<unknown>, 'dictionary'>, code: string): string {
  const payload = code.split('.')[1]?.slice(0, 2 * STEP_BYTES) ?? '';
  try {
    const [first = ''] = piecesOf(payload.slice(0, payload.length - (payload.length % 4)), dictionary);
    return first;
  } catch {
    return '';
  }
}
