import type { HintType } from '../../../engine/hint-types';
import { contains, overlaps, type Span } from '../../../engine/text/span';
import type { StoredHint } from '../../../storage/result';
import { textOf, widened, wordsAround } from '../../shared/feedback/context';
import { tracer, type Trace } from './trace';
import { hasWording, withFixes, wordingOf } from '../../shared/feedback/wording';

export interface Checked {
  text: string;
  hints: StoredHint[];
}

/** A hint of the earlier text, with the place of its words in the later one. */
type Followed = StoredHint & { now: Span };

export interface Comparison {
  /** The words became a fix that was offered. */
  fixed: Followed[];
  /** The hint went away, which proves nothing: most mistakes never draw one. */
  changed: Followed[];
  /** Hints of the earlier text whose words were deleted or wholly rewritten, which is not a repair. */
  removed: StoredHint[];
  /** Hints of the later text, as are the two below. */
  remaining: StoredHint[];
  /** On words that the earlier text had too, with no hint. */
  noticed: StoredHint[];
  added: StoredHint[];
}

/** Cutting this many words around an error avoids it. */
const AVOIDING_WORDS = 3;
/** Errors that cutting the word cannot repair, unless that is the suggested fix. */
const NEEDS_ITS_WORD: HintType[] = ['spelling', 'capitals', 'agreement', 'noun-number', 'word-form'];
/** Errors that a change far off in the sentence can repair. */
const FAR_REACHING: HintType[] = ['agreement', 'verb-tense', 'pronoun', 'punctuation'];

function meet(a: Span, b: Span): boolean {
  const hasGap = a.start === a.end || b.start === b.end;
  return hasGap ? a.start <= b.end && b.start <= a.end : overlaps(a, b);
}

function isAvoided(hint: StoredHint, { cut }: Trace): boolean {
  return cut.around >= AVOIDING_WORDS || (cut.inside > 0 && hint.fix !== '' && NEEDS_ITS_WORD.includes(hint.type));
}

/** The hint's place with `words` in it, between its neighbours, each of which may have had its own fix or not. */
function phrasesFor({ text, hints }: Checked, hint: StoredHint, words: string): string[] {
  // A misspelling is put right wherever it stands.
  if (hint.type === 'spelling' && words.trim()) return [words];
  const near = widened(text, hint, 1);
  const sides = (side: Span): string[] => {
    const inside = hints.filter((other) => other !== hint && contains(side, other));
    const shifted = inside.map(({ start, end, fix }) => ({ start: start - side.start, end: end - side.start, fix }));
    return [textOf(text, side), withFixes(textOf(text, side), shifted)];
  };
  // The word beyond a stop belongs to a sentence that may have moved.
  const left = sides({ start: near.start, end: hint.start }).map((side) => side.replace(/^.*[.!?\n]/s, ''));
  const right = sides({ start: hint.end, end: near.end }).map((side) => side.replace(/(?<=[.!?\n]).*$/s, ''));
  return left.flatMap((before) => right.map((after) => before + words + after));
}

function holds(before: Checked, hint: StoredHint, words: string, after: string, place: Span): boolean {
  const reach = hint.type === 'spelling' ? 0 : 1 + wordingOf(words).length;
  const wide = reach > 0 ? widened(after, place, reach) : place;
  // One character more, for a stop after the last word.
  const there = after.slice(wide.start, wide.end + Math.min(reach, 1));
  return phrasesFor(before, hint, words).some((phrase) => phrase.trim() !== '' && hasWording(there, phrase));
}

/** Whether a later hint stands on words that the earlier text had in the same place. */
function wasThere(hint: StoredHint, after: string, before: Checked, traced: Trace | null): boolean {
  if (!traced || traced.isUntouched) return traced !== null;
  const wordAt = (text: string, place: Span | undefined): string => (place ? textOf(text, place).trim() : '');
  if (wordAt(after, hint) !== wordAt(before.text, traced.place)) return false;
  if (hint.start < hint.end && hint.type !== 'agreement') return true;
  // A new subject makes a new mistake of an old verb, and a gap has no words of its own.
  const [now, then] = [wordsAround(after, hint).before.at(-1), wordsAround(before.text, traced.place).before.at(-1)];
  return wordAt(after, now) === wordAt(before.text, then) || before.hints.some((old) => then && overlaps(old, then));
}

export function compareErrors(before: Checked, after: Checked): Comparison {
  const trace = tracer(before.text, after.text, before.hints);
  const comparison: Comparison = { fixed: [], changed: [], removed: [], remaining: [], noticed: [], added: [] };
  const unclaimed = new Set(after.hints);

  for (const hint of before.hints) {
    const traced = trace(hint);
    if (!traced || isAvoided(hint, traced)) {
      comparison.removed.push(hint);
      continue;
    }
    const { place, isUntouched } = traced;
    const has = (words: string): boolean => holds(before, hint, words, after.text, place);
    const offered = hint.fix === null ? [] : [hint.fix, ...(hint.otherFixes ?? [])];
    const there = [...unclaimed].filter((other) => meet(place, other));
    const again = there.find(({ type }) => type === hint.type) ?? there[0];
    if (again) unclaimed.delete(again);
    if (again || isUntouched) comparison.remaining.push(again ?? { ...hint, ...place });
    else if (offered.some(has)) comparison.fixed.push({ ...hint, now: place });
    else if (!FAR_REACHING.includes(hint.type) && has(textOf(before.text, hint)))
      comparison.remaining.push({ ...hint, ...place });
    else comparison.changed.push({ ...hint, now: place });
  }
  const traceBack = tracer(after.text, before.text, after.hints);
  for (const hint of unclaimed)
    comparison[wasThere(hint, after.text, before, traceBack(hint)) ? 'noticed' : 'added'].push(hint);
  return comparison;
}
