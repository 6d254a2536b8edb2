import { diffChars } from 'diff';
import { LRUCache } from 'lru-cache';

/** Letters that Unicode does not take apart, as a keyboard without them types them. */
const PLAIN = new Map(Object.entries({ ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ð: 'd', þ: 'th', ı: 'i' }));
/** A shorter name that is one letter out is usually another name. */
const SHORTEST_MISTYPED = 4;

/** Vowel signs in Indic and other scripts are marks too, but they tell names apart, so only accents go. */
function folded(word: string): string {
  return word
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\u064b-\u0652'’ʼ`]/g, '')
    .replace(/[ßæœøłđðþı]/g, (letter) => PLAIN.get(letter) ?? letter)
    .normalize('NFC');
}

/** A class's names are compared again at every keystroke of a mark. */
const knownParts = new LRUCache<string, readonly string[]>({
  max: 5000,
  memoMethod: (name) => folded(name.replace(/@.*/s, '')).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [],
});

export const partsOfName = (name: string): readonly string[] => knownParts.memo(name);

/** The same for a name in any order, case or accents; empty for no name. */
export const nameKey = (name: string): string => partsOfName(name).toSorted().join(' ');

/** Like `nameKey`, but it tells "Li Wei" from "Wei Li". "Li, Wei" is the second. */
export const orderedKey = (name: string): string => name.split(',').toReversed().flatMap(partsOfName).join(' ');

function isMistyped(a: string, b: string): boolean {
  if (Math.max(a.length, b.length) < SHORTEST_MISTYPED || /\d/.test(a + b)) return false;
  return Math.abs(a.length - b.length) <= 1 && diffChars(a, b, { maxEditLength: 2 }) !== undefined;
}

/** Canvas writes "garciaana". */
function isRunTogether([joined = '', ...more]: readonly string[], parts: readonly string[]): boolean {
  if (more.length > 0) return false;
  const rest = parts.toSorted((a, b) => b.length - a.length).reduce((left, part) => left.replace(part, '-'), joined);
  return rest === '-'.repeat(parts.length);
}

/** Whether two names could be one person's: a part left out, shortened or mistyped, or the spaces lost. */
export function couldBeSameName(a: string, b: string): boolean {
  const [fewer = [], more = []] = [partsOfName(a), partsOfName(b)].sort((x, y) => x.length - y.length);
  if (fewer.length === 0) return false;
  if (isRunTogether(fewer, more) || fewer.join('') === more.join('')) return true;
  const left = more.filter((part) => !fewer.includes(part));
  const changed = fewer.filter((part) => !more.includes(part));
  const isShortened = (x: string, y: string): boolean => !/\d/.test(x + y) && (x.startsWith(y) || y.startsWith(x));
  const isVariant = (part: string): boolean =>
    left.some((other) => isMistyped(part, other) || (fewer.length > 1 && isShortened(part, other)));
  return changed.length === 0 || (changed.length === 1 && changed.every(isVariant));
}
