import type { Hint } from '../assessment';
import { inflect, type Form } from '../lexicon/inflection';
import type { Lexicon } from '../lexicon/lexicon';
import { isAllCapitals } from '../text/casing';
import type { Sentence } from '../text/sentences';
import { replaceSpan } from '../text/span';
import { tagSentence } from '../text/tagger';
import { tokenise, type Token } from '../text/tokens';

export interface Word {
  text: string;
  lower: string;
  /** Whether it has any of these tags of compromise, in the corrected sentence. */
  is(...tags: string[]): boolean;
}

/** A hint's edit and its place in the sentence: all that a point is recognised by. */
export interface Site extends Pick<Hint, 'type' | 'action' | 'rule'> {
  /** The tokens that go and those that come, with their capitals, joined by spaces. */
  typed: string;
  fixed: string;
  /** The same in lower case. */
  was: string;
  now: string;
  /** The tokens on each side, the nearest first, and those that the fix brings. */
  before: Word[];
  after: Word[];
  added: Word[];
  /** The nearest token on each side in lower case, or "". */
  previous: string;
  next: string;
  /** The rest of the sentence on each side in lower case, with a space between tokens. */
  left: string;
  right: string;
  /** The hint's own characters, as they were typed. */
  marked: string;
  /** The hint's place as it was typed, with a word on each side. */
  around: string;
  lexicon: Lexicon;
  /** The fix is this form of the learner's word. */
  becomes(form: Form): boolean;
}

const REACH = 24;

const textOf = (tokens: { text: string }[]): string => tokens.map(({ text }) => text).join(' ');

/** Tags cost time and most points need none, so they are found only when asked for. */
function wordsOf(tokens: Token[]): Word[] {
  let tags: Set<string>[] | undefined;
  const tag = (): Set<string>[] =>
    tagSentence(tokens.map((each) => (isAllCapitals(each.text) ? { ...each, text: each.text.toLowerCase() } : each)));
  return tokens.map(({ text }, at) => ({
    text,
    lower: text.toLowerCase(),
    is: (...wanted) => wanted.some((name) => (tags ??= tag())[at]?.has(name)),
  }));
}

/** How many tokens at each end are the same in both. */
function sharedEnds(a: string[], b: string[]): [number, number] {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  while (head + tail < most && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return [head, tail];
}

function aroundOf({ start, end }: Hint, text: string, first: number, last: number): string {
  const before = /\S*\s*$/.exec(text.slice(Math.max(first, start - REACH), start))?.[0] ?? '';
  const after = /^\s*\S*/.exec(text.slice(end, Math.min(last, end + REACH)))?.[0] ?? '';
  return (before + text.slice(start, end) + after).replace(/\s+/g, ' ').trim();
}

/** `stretch` is the sentence that holds the hint, or the two that it joins. */
export function siteOf(hint: Hint, fix: string, text: string, stretch: Sentence[], lexicon: Lexicon): Site {
  const start = Math.min(hint.start, stretch[0]?.start ?? 0);
  const written = text.slice(start, Math.max(hint.end, stretch.at(-1)?.end ?? 0));
  const old = tokenise(written).map((token) => token.text);
  const words = wordsOf(tokenise(replaceSpan(written, { start: hint.start - start, end: hint.end - start }, fix)));
  // A capital that only follows from the edit is no part of it: "The life" → "Life" takes away "The".
  const onlyCase = old.join(' ').toLowerCase() === textOf(words).toLowerCase();
  const [head, tail] = sharedEnds(
    old.map((word) => (onlyCase ? word : word.toLowerCase())),
    words.map((word) => (onlyCase ? word.text : word.lower)),
  );
  const [leading, added, after] = [
    words.slice(0, head),
    words.slice(head, words.length - tail),
    words.slice(words.length - tail),
  ];
  const [typed, fixed] = [old.slice(head, old.length - tail).join(' '), textOf(added)];
  const [was, now] = [typed.toLowerCase(), fixed.toLowerCase()];
  return {
    type: hint.type,
    action: hint.action,
    rule: hint.rule,
    typed,
    fixed,
    was,
    now,
    before: leading.map((word, at) => ({ ...word, text: old[at] ?? word.text })).reverse(),
    after,
    added,
    previous: leading.at(-1)?.lower ?? '',
    next: after[0]?.lower ?? '',
    left: textOf(leading).toLowerCase(),
    right: textOf(after).toLowerCase(),
    marked: text.slice(hint.start, hint.end),
    around: aroundOf(hint, text, start, start + written.length),
    lexicon,
    becomes: (form) => was !== now && /^[a-z]+$/.test(was) && inflect(lexicon, was, form) === now,
  };
}
