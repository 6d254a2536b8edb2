import { wording, type Values, type Wording } from '../../../engine/teaching/wording';
import type { Message, Section } from './section';
import { say } from './format';

interface Options {
  /** The names of entries that are the same in every language, such as examples of English. */
  inEnglish?: string[];
  /** Values that any of the section's messages may name. */
  constants?: Values;
}

const templates = new WeakMap<object, string>();
const wordings: Wording[] = [];

/** An ICU message with values, for a translated section. `named` names the arguments that a screen passes. */
export function message<Args extends unknown[]>(
  english: string,
  named: (...values: Args) => Values,
): (...values: Args) => string {
  templates.set(named, english);
  return named as unknown as (...values: Args) => string;
}

/**
 * A section whose entries are in the language of the moment at which they are read. An entry's key in a catalogue is
 * its path. Strings are ICU messages, and so is each `message()`; any other function is left as it is.
 */
export function translated<Table extends Section>(name: string, table: Table, options: Options = {}): Table {
  const { inEnglish = [], constants } = options;

  function keyed(id: string, english: string): Wording {
    const entry = wording(id, english);
    wordings.push(entry);
    return entry;
  }

  function describe(id: string, key: string, entry: Message): PropertyDescriptor {
    if (typeof entry === 'object') return { value: branch(id, entry) };
    const english = typeof entry === 'string' ? entry : templates.get(entry);
    if (!english || inEnglish.includes(key)) return { value: entry };
    const words = keyed(id, english);
    if (typeof entry === 'string') return { get: () => say(words, constants) };
    const named = entry as unknown as (...values: unknown[]) => Values;
    return { value: (...values: unknown[]) => say(words, { ...constants, ...named(...values) }) };
  }

  function branch(path: string, entries: Section | readonly Message[]): object {
    const copy = Array.isArray(entries) ? [] : {};
    for (const [key, entry] of Object.entries<Message>(entries)) {
      Object.defineProperty(copy, key, { enumerable: true, ...describe(`${path}.${key}`, key, entry) });
    }
    return copy;
  }

  return branch(name, table) as Table;
}

/** The messages of every translated section that has been imported. */
export function knownWordings(): readonly Wording[] {
  return wordings;
}
