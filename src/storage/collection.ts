import * as v from 'valibot';

export interface Identified {
  id: string;
}

/** One kind of stored record. List it in src/ui/state/saved/collections.ts, and it is backed up, restored and erased with the rest. */
export interface Collection<T extends Identified = Identified> {
  name: string;
  /** Raise it, and add an `upgrade`, when `schema` can no longer read what is stored. */
  version: number;
  /** Its output must survive JSON. */
  schema: v.GenericSchema<unknown, T>;
  /** Turns a value of an older version into one that `schema` reads. */
  upgrade?(value: unknown, from: number): unknown;
  /**
   * Joins a record with a backup's different record of the same id.
   * Without it, or where it gives undefined, both are kept: the backup's under a new id.
   */
  merge?(here: T, restored: T): T | undefined;
  /** `merge` loses nothing of either side, so every write is merged with what is there instead of replacing it. */
  isMergeable?: boolean;
  /** Where an owner has only one record for each of some things, this says which thing a record is for. */
  slotOf?(record: T): string;
}

export const IdSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));
/** Milliseconds since 1970, within what a Date can hold. */
export const TimeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

export const RowSchema = v.object({
  collection: v.string(),
  id: IdSchema,
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  value: v.unknown(),
});
/** A record as it lies in the browser's database and in a backup. */
export type Row = v.InferOutput<typeof RowSchema>;

/** `crypto.randomUUID` is missing on the plain-HTTP hosts that some schools use. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
}

/** An id that is the same whenever the content is (64-bit FNV-1a). */
export function idFrom(content: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(content))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}

export function toRow<T extends Identified>(collection: Collection<T>, value: T): Row {
  return { collection: collection.name, id: value.id, version: collection.version, value };
}

export type Restored<T> = { value: T } | { value?: undefined; fault: 'newer' | 'damaged'; field: string | null };

/** The one way in for stored data, whether from the database, the journal or a backup. */
export function restore<T extends Identified>(collection: Collection<T>, row: Row): Restored<T> {
  if (row.version > collection.version) return { fault: 'newer', field: null };
  try {
    const upgraded = row.version < collection.version ? collection.upgrade?.(row.value, row.version) : undefined;
    const value = v.parse(collection.schema, upgraded ?? row.value, { abortEarly: true });
    return value.id === row.id ? { value } : { fault: 'damaged', field: 'id' };
  } catch (error) {
    return { fault: 'damaged', field: v.isValiError(error) ? v.getDotPath(error.issues[0]) : null };
  }
}
