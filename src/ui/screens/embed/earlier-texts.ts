// How a frame's visitor shows that an earlier text is theirs.
import { countsAsWord, tokenise } from '../../../engine/text/tokens';
import { idFrom } from '../../../storage/collection';
import type { Database } from '../../../storage/database';
import { draftsOf } from '../../../storage/drafts';
import { drafts, writings, type Lock, type Writing } from '../../../storage/records';
import { newVisitor, sharedOwner, type Place } from './visit';

const MIN_SECRET_LENGTH = 3;
/** How many of a text's own words open it: alone, and where other texts have them too or it has only common ones. */
const FEW_WORDS = 4;
const MORE_WORDS = 8;
/** Of the words given. It forgives a slip, but not a list of guesses. */
const SHARE_RIGHT = 0.8;

/** Any classmate's text may have these, so they prove nothing. */
const COMMON_WORDS = new Set(
  `a an the this that these those some any all many much more most every other no not yes one two
  i me my you your he him his she her it its we us our they them their there here who what when where why how which
  m s t d ll re ve don didn am is are was were be been have has had do does did can could will would should
  and but or so because if then than also too very really as at by for from in into of on to up with about after before
  go goes went get got like likes love want think see make play live good nice big happy best favourite favorite
  name year years old day time people friend friends family school home lot first last hello hi dear`.split(/\s+/),
);

const plain = (typed: string): string => typed.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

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

function wordsIn(text: string): string[] {
  const words = tokenise(text).filter(countsAsWord);
  return [...new Set(words.flatMap((word) => plain(word.text).split(/['’-]/)))].filter(Boolean);
}

/** How many of the given words speak for this text: none if too few do, and Infinity if they are all that it has. */
function wordsRight(writing: Writing, given: string[]): number {
  const { title = '', prompt = '', points = [], phrases = [] } = writing.task ?? {};
  const onScreen = new Set(wordsIn([title, prompt, ...points, ...phrases].join('\n\n')));
  const isOwn = (word: string): boolean => !COMMON_WORDS.has(word) && !onScreen.has(word);
  const all = wordsIn(textOf(writing));
  const hasOwn = all.filter(isOwn).length >= FEW_WORDS;
  const known = new Set(hasOwn ? all.filter(isOwn) : all);
  const tried = hasOwn ? given.filter(isOwn) : given;
  const right = tried.filter((word) => known.has(word)).length;
  if (right === 0 || right < SHARE_RIGHT * tried.length) return 0;
  if (right === known.size) return Infinity;
  return right >= (hasOwn ? FEW_WORDS : MORE_WORDS) ? right : 0;
}

/** Only texts with no secret word open this way. A few words that two visitors' texts share open neither. */
export function openedByWords(texts: Writing[], all: Lock[], typed: string): Writing[] {
  const given = wordsIn(typed);
  const found = texts
    .filter((writing) => !isLocked(writing, all))
    .map((writing) => ({ writing, right: wordsRight(writing, given) }))
    .filter(({ right }) => right > 0);
  return found.filter(({ right }) => found.length === 1 || right >= MORE_WORDS).map(({ writing }) => writing);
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
