import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { idFrom } from './collection';

/** A kind of value that travels as a short string of safe characters, in a link or through a learning platform. */
export interface PackedFormat<T> {
  version: number;
  schema: v.GenericSchema<unknown, T>;
  /** More than the largest value that the schema allows. */
  maxJsonBytes: number;
}

const CHECK_LENGTH = 5;
/** Version, deflated JSON and a checksum. A mail program may leave a sentence's punctuation on the end. */
const CODE = /^(\d{1,4})\.(?:([\w-]+)\.([a-z0-9]+)[\s.,;:!?)>\]"']*$)?/;

const checksumOf = (payload: string): string => idFrom(payload).slice(-CHECK_LENGTH);

export function pack<T>({ version, schema }: PackedFormat<T>, value: T): string {
  const deflated = deflateSync(strToU8(JSON.stringify(v.parse(schema, value))), { level: 9 });
  const payload = btoa(strFromU8(deflated, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${version}.${payload}.${checksumOf(payload)}`;
}

export function unpack<T>(format: PackedFormat<T>, code: string): { value: T } | { problem: 'damaged' | 'newer' } {
  const [, version, payload, checksum] = (code.length <= format.maxJsonBytes && CODE.exec(code.trim())) || [];
  if (Number(version) > format.version) return { problem: 'newer' };
  if (Number(version) !== format.version || !payload || checksum !== checksumOf(payload)) return { problem: 'damaged' };
  try {
    const deflated = strToU8(atob(payload.replaceAll('-', '+').replaceAll('_', '/')), true);
    const json = strFromU8(inflateSync(deflated, { out: new Uint8Array(format.maxJsonBytes) }));
    return { value: v.parse(format.schema, JSON.parse(json)) };
  } catch {
    return { problem: 'damaged' };
  }
}
