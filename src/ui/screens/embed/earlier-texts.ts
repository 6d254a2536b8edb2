// How a frame's visitor shows that an earlier text is theirs.
import { idFrom } from '../../../storage/collection';
import type { Database } from '../../../storage/database';
import { draftsOf } from '../../../storage/drafts';
import { knownByWords, plain, wordingOf } from '../../../storage/own-words';
import { drafts, writings, type Lock, type Writing } from '../../../storage/records';
import { newVisitor, sharedOwner, type Place } from '../../state/saved/visit';

const MIN_SECRET_LENGTH = 3;

/** Children do not type a word the same way twice, so case, accents and spaces do not count. */
const squeezed = (typed: string): string => plain(typed).replace(/\s/g, '').replaceAll('ı', 'i');

export function isSecretEnough(name: string, word: string): boolean {
  return [...squeezed(word)].length >= MIN_SECRET_LENGTH && squeezed(word) !== squeezed(name);
}

/** The name is part of it, since two children often choose one word. */
export function lockFor(owner: string, name: string, word: string): Lock {
  return { id: idFrom(owner), owner, code: idFrom(JSON.stringify([owner, squeezed(name), squeezed(word)])) };
}

export const isLocked = ({ owner }: Pick<Writing, 'owner'>, all: Lock[]): boolean =>
  all.some((lock) => lock.owner === owner);

/** A timed answer stands even when the editor has been emptied since. */
export const textOf = ({ text, examEnd }: Writing): string => text.trim() || (examEnd?.text.trim() ?? '');

export function openedBySecret(texts: Writing[], all: Lock[], name: string, word: string): Writing[] {
  const codes = new Set(all.map(({ code }) => code));
  return texts.filter(({ owner }) => codes.has(lockFor(owner, name, word).code));
}

/** Only texts with no secret word open this way. */
export function openedByWords(texts: Writing[], all: Lock[], typed: string): Writing[] {
  const open = texts.filter((writing) => !isLocked(writing, all));
  return knownByWords(open, typed, (writing) => ({ text: textOf(writing), onScreen: wordingOf(writing.task) }));
}

/** Gives the text's owner, after moving a text of the first release, with its drafts, to a visitor of its own. */
export async function takeOver(database: Database, place: Place, writing: Writing): Promise<string> {
  if (writing.owner !== sharedOwner(place)) return writing.owner;
  const owner = newVisitor(place);
  const own = draftsOf(await database.all(drafts), writing.id);
  await Promise.all([
    ...own.map((draft) => database.put(drafts, { ...draft, owner })),
    database.put(writings, { ...writing, owner }),
  ]);
  return owner;
}
