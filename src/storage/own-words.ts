// Where nobody signs in, a learner shows that a stored text is theirs by giving some of its words.
import { countsAsWord, tokenise } from '../engine/text/tokens';
import type { Task } from './task';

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

export const plain = (typed: string): string => typed.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

interface Written {
  text: string;
  /** What anyone can read beside it, and so proves nothing. */
  onScreen: string;
}

export function wordingOf(task: Task | null | undefined): string {
  return task ? [task.title, task.prompt, ...task.points, ...task.phrases].join('\n\n') : '';
}

function wordsIn(text: string): string[] {
  const words = tokenise(text).filter(countsAsWord);
  return [...new Set(words.flatMap((word) => plain(word.text).split(/['’-]/)))].filter(Boolean);
}

/** How many of the given words speak for this text: none if too few do, and Infinity if they are all that it has. */
function wordsRight({ text, onScreen }: Written, given: string[]): number {
  const shown = new Set(wordsIn(onScreen));
  const isOwn = (word: string): boolean => !COMMON_WORDS.has(word) && !shown.has(word);
  const all = wordsIn(text);
  const hasOwn = all.filter(isOwn).length >= FEW_WORDS;
  const known = new Set(hasOwn ? all.filter(isOwn) : all);
  const tried = hasOwn ? given.filter(isOwn) : given;
  const right = tried.filter((word) => known.has(word)).length;
  if (right === 0 || right < SHARE_RIGHT * tried.length) return 0;
  if (right === known.size) return Infinity;
  return right >= (hasOwn ? FEW_WORDS : MORE_WORDS) ? right : 0;
}

/** A few words that two of the texts share open neither. */
export function knownByWords<T>(texts: T[], typed: string, read: (each: T) => Written): T[] {
  const given = wordsIn(typed);
  const found = texts.map((each) => ({ each, right: wordsRight(read(each), given) })).filter(({ right }) => right > 0);
  return found.filter(({ right }) => found.length === 1 || right >= MORE_WORDS).map(({ each }) => each);
}
