import { idFrom, type Collection, type Identified } from './collection';
import type { Database } from './database';
import { keepsNotes } from './planner';
import { drafts, profiles, writings, type Draft, type Profile, type Writing } from './records';

export interface Entry {
  collection: Collection;
  value: Identified;
}

export const ownerOf = (record: Identified | undefined): unknown => record && 'owner' in record && record.owner;

function valuesOf<T extends Identified>(entries: Entry[], collection: Collection<T>): T[] {
  return entries.filter((entry) => entry.collection === collection).map(({ value }) => value as T);
}

/** Every collection must be read. */
export function hasWork(database: Database, collections: Collection[], { id }: Profile): boolean {
  return collections.some((collection) => database.loaded(collection)?.some((record) => ownerOf(record) === id));
}

/**
 * For each of a backup's learners who is here under another id, that id. They are known by work that both sides hold,
 * or else by their name: two learners of one name could not be told apart in any list. Having no name proves nothing.
 */
function sameLearners(database: Database, collections: Collection[], entries: Entry[]): Map<unknown, string> {
  const theirs = valuesOf(entries, profiles);
  const free = new Set(database.loaded(profiles)?.filter((here) => !theirs.some(({ id }) => id === here.id)));
  const same = new Map<unknown, string>();
  for (const profile of theirs.filter(({ id }) => !database.get(profiles, id))) {
    const own = entries.filter(({ value }) => ownerOf(value) === profile.id);
    const holders = new Set(own.map(({ collection, value }) => ownerOf(database.get(collection, value.id))));
    const match =
      [...free].find(({ id }) => holders.has(id)) ??
      [...free].find(({ name }) => name && name.toLowerCase() === profile.name.toLowerCase());
    if (!match) continue;
    same.set(profile.id, match.id);
    free.delete(match);
  }
  return same;
}

/** A backup's learners who have work but no name, and whom nothing ties to anyone here. */
export function strangersIn(
  database: Database,
  collections: Collection[],
  entries: Entry[],
): { id: string; work: Entry[] }[] {
  const same = sameLearners(database, collections, entries);
  return valuesOf(entries, profiles)
    .filter(({ id, name }) => !name && !same.has(id) && !database.get(profiles, id))
    .map(({ id }) => ({ id, work: entries.filter(({ value }) => ownerOf(value) === id) }))
    .filter(({ work }) => work.length > 0);
}

/** The later text keeps the id, and so the drafts. The earlier becomes a copy, unless its words are safe elsewhere. */
function joinWritings(here: Writing, restored: Writing, drafted: Set<string>): Writing[] {
  const isLonger = restored.text !== here.text && restored.text.includes(here.text);
  const isLater = restored.updatedAt > here.updatedAt || (restored.updatedAt === here.updatedAt && isLonger);
  const [earlier, later] = isLater ? [here, restored] : [restored, here];
  const isTextSafe = later.text.includes(earlier.text) || drafted.has(`${earlier.id} ${earlier.text}`);
  // The copy's id comes from its words, so that restoring the same file again adds nothing.
  const words = [earlier.id, earlier.text, ...Object.values(earlier.planner ?? {})].join(' ');
  const copy = { ...earlier, id: idFrom(words), examEndsAt: null, isCopy: true };
  return isTextSafe && keepsNotes(later.planner, earlier.planner) ? [later] : [later, copy];
}

/** Each computer names its own record for a slot, and a screen would show only one of the two. */
function inSameSlot(database: Database, collection: Collection, record: Identified): Identified | undefined {
  const slot = collection.slotOf?.(record);
  if (slot === undefined || database.get(collection, record.id)) return undefined;
  return database
    .loaded(collection)
    ?.find((here) => ownerOf(here) === ownerOf(record) && collection.slotOf?.(here) === slot);
}

/**
 * The records to store so that nothing is lost, whether it is here or in the backup. Every collection must be read.
 * `owners` gives the id here of any learner whom the user has recognised.
 */
export function joinBackup(
  database: Database,
  collections: Collection[],
  entries: Entry[],
  owners = new Map<string, string>(),
): Entry[] {
  const planned = new Map<string, Entry>();
  const same = new Map([...sameLearners(database, collections, entries), ...owners]);
  const allDrafts: Draft[] = [...(database.loaded(drafts) ?? []), ...valuesOf(entries, drafts)];
  const drafted = new Set(allDrafts.map(({ writingId, text }) => `${writingId} ${text}`));

  function add(collection: Collection, value: Identified): void {
    const key = `${collection.name}/${value.id}`;
    const here = planned.get(key)?.value ?? database.get(collection, value.id);
    if (!here) return void planned.set(key, { collection, value });
    const [ours, theirs] = [JSON.stringify(here), JSON.stringify(value)];
    if (ours === theirs) return;
    const [kept, copy] =
      collection === writings
        ? joinWritings(here as Writing, value as Writing, drafted)
        : [collection.merge?.(here, value)];
    if (!kept) return add(collection, { ...value, id: idFrom(theirs) });
    if (JSON.stringify(kept) !== ours) planned.set(key, { collection, value: kept });
    if (copy) add(collection, copy);
  }

  for (const { collection, value } of entries) {
    const owner = same.get(ownerOf(value));
    const owned = { ...value, ...(owner && { owner }) };
    const id = collection === profiles ? same.get(value.id) : inSameSlot(database, collection, owned)?.id;
    add(collection, { ...owned, id: id ?? value.id });
  }
  return [...planned.values()];
}
