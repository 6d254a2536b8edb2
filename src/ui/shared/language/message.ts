import type { Values, Wording } from '../../../engine/teaching/wording';
import type { MessageValues } from './message-values';

/** A wording whose key the type checker knows. */
export interface Message<Key extends string = string> extends Wording {
  id: Key;
}

type Taker<Key> = Key extends keyof MessageValues ? (values: MessageValues[Key]) => void : never;

/**
 * The values that must come with a key. A choice of keys needs the values of them all. A lesson's key is known only
 * at run time, and so are its values.
 */
export type ValuesFor<Key extends string> = string extends Key
  ? [values?: Values]
  : [Taker<Key>] extends [never]
    ? []
    : Taker<Key> extends (values: infer All) => void
      ? [values: All]
      : never;

/** A file of `content/messages`, with a `Message` in the place of each string. */
export type Section<Key extends string, Json> = Json extends string
  ? Message<Key>
  : Json extends (infer Item)[]
    ? Section<`${Key}.${number}`, Item>[]
    : { [Name in keyof Json & string]: Section<`${Key}.${Name}`, Json[Name]> };

function keyed(id: string, json: unknown): unknown {
  if (typeof json === 'string') return { id, defaultMessage: json };
  if (Array.isArray(json)) return json.map((item, index) => keyed(`${id}.${index}`, item));
  return Object.fromEntries(Object.entries(json as object).map(([name, item]) => [name, keyed(`${id}.${name}`, item)]));
}

/** Keys each message by its path. A screen imports the sections that it shows, and so downloads only those. */
export function section<Name extends string, Json>(name: Name, json: Json): Section<Name, Json> {
  return keyed(name, json) as Section<Name, Json>;
}
