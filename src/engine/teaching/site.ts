import type { Hint } from '../assessment-parts';
import { wordsFrom, type Word } from '../grammar/phrases';
import { inflect, type Form } from '../lexicon/inflection';
import type { Lexicon } from '../lexicon/lexicon';
import type { Sentence } from '../text/sentences';
import { replaceSpan } from '../text/span';
import { tokenise } from '../text/tokens';

/** A hint's edit and its place in the sentence: all that a point is recognised by. */
export interface Site extends Pick<Hint, 'type' | 'sure'> {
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
  /** The hint's place as it was typed, with a word on each side. */
  around: string;
  /** The hint's confidence, or 0 if it offers more than one fix. */
  certainty: number;
  lexicon: Lexicon;
  /** The fix is this form of the learner's word. */
  becomes(form: Form): boolean;
}

/**
 * Tests for teaching points, by id. One that fits returns true, or the words that its explanation quotes. If no
 * explanation can be filled in from those, the point does not fit after all.
 */
export type Recognisers = Record<string, (site: Site) => boolean | undefined | Record<string, string | undefined>>;

const REACH = 24;

const textOf = (tokens: { text: string }[]): string => tokens.map(({ text }) => text).join(' ');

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
  const words = wordsFrom(
    tokenise(replaceSpan(written, { start: hint.start - start, end: hint.end - start }, fix)),
    lexicon,
  );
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
    sure: hint.sure,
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
    around: aroundOf(hint, text, start, start + written.length),
    certainty: hint.suggestions.length > 1 ? 0 : hint.confidence,
    lexicon,
    becomes: (form) => was !== now && /^[a-z]+$/.test(was) && inflect(lexicon, was, form) === now,
  };
}
