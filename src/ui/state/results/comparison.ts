import type { HintType } from '../../../engine/hint-types';
import { overlaps, type Span } from '../../../engine/text/span';
import { normalise } from '../../../engine/text/tokens';
import type { Draft } from '../../../storage/records';
import type { StoredHint } from '../../../storage/result';
import { latestOf, type ShownFix } from '../../../storage/shown-fixes';
import { textOf, widened, wordsAround } from '../../shared/feedback/context';
import { hasWording, withFixes, wordingOf } from '../../shared/feedback/wording';
import { hintsHelpedBy } from './helped-hints';
import { tracer, type Trace } from './trace';

export interface Checked {
  text: string;
  hints: StoredHint[];
  /** Those since the draft before; undefined where they were not recorded. */
  fixes?: ShownFix[];
}

export const checkedOf = ({ text, result, fixes }: Draft): Checked => ({ text, hints: result?.hints ?? [], fixes });

export interface Excerpt {
  text: string;
  place: Span;
}

export interface Mistake {
  /** The text that the hint's offsets are into. */
  text: string;
  hint: StoredHint;
  /** What its words became, if they changed. */
  now?: Excerpt;
}

export interface Comparison {
  /** The words became a fix that we had and the learner did not look at. */
  own: Mistake[];
  /** The learner took a fix, or typed one that they had looked at. */
  helped: Mistake[];
  /** The words became a fix that we had, in drafts that did not record who made it. */
  fixed: Mistake[];
  /** The hint went away, which proves nothing: most mistakes never draw one. */
  changed: Mistake[];
  /** The words were deleted or wholly rewritten, which is not a repair. */
  removed: Mistake[];
  /** In the later text, as are the two below. */
  remaining: Mistake[];
  /** On words that the earlier text had too, with no hint. */
  noticed: Mistake[];
  added: Mistake[];
}

/** Cutting this many words around an error avoids it. */
const AVOIDING_WORDS = 3;
/** Errors that cutting the word cannot repair, unless that is the suggested fix. */
const NEEDS_ITS_WORD: HintType[] = ['spelling', 'capitals', 'agreement', 'noun-number', 'word-form'];

const MENDED = ['own', 'helped', 'fixed'] as const;

const endOf = ({ hint, now }: Mistake): string => `${hint.type} ${now?.place.start}`;

function meet(a: Span, b: Span): boolean {
  const hasGap = a.start === a.end || b.start === b.end;
  return hasGap ? a.start <= b.end && b.start <= a.end : overlaps(a, b);
}

function isAvoided(hint: StoredHint, { cut }: Trace): boolean {
  return cut.around >= AVOIDING_WORDS || (cut.inside > 0 && hint.fix !== '' && NEEDS_ITS_WORD.includes(hint.type));
}

/** The hint's place with `words` in it, between its neighbours. A neighbour with a hint of its own may have changed. */
function phrasesFor({ text, hints }: Checked, hint: StoredHint, words: string): string[] {
  // A misspelling is put right wherever it stands.
  if (hint.type === 'spelling' && words.trim()) return [words];
  const near = widened(text, hint, 1);
  const wordingsOf = (side: Span, others: StoredHint[]): string[] => {
    const met = others.filter((other) => meet(other, side));
    const start = Math.min(side.start, met[0]?.start ?? Infinity);
    const whole = text.slice(start, Math.max(side.end, met.at(-1)?.end ?? 0));
    const shifted = met.map((other) => ({ start: other.start - start, end: other.end - start, fix: other.fix }));
    return [
      textOf(text, side),
      ...(met.length > 0 ? [withFixes(whole, shifted), ...(/\p{L}/u.test(words) ? [''] : [])] : []),
    ];
  };
  const at = hints.indexOf(hint);
  // The word beyond a stop belongs to a sentence that may have moved.
  const left = wordingsOf({ start: near.start, end: hint.start }, hints.slice(0, at)).map((side) =>
    side.replace(/^.*[.!?\n]/s, ''),
  );
  const right = wordingsOf({ start: hint.end, end: near.end }, hints.slice(at + 1)).map((side) =>
    side.replace(/(?<=[.!?\n]).*$/s, ''),
  );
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
  const [now, then] = [wordAt(after, hint), wordAt(before.text, traced.place)];
  if (!hasWording(then, now) || (!now && /\p{L}/u.test(then))) return false;
  if (now && hint.type !== 'agreement') return true;
  // A new subject makes a new mistake of an old verb, and a gap has no words of its own.
  const [subject, old] = [wordsAround(after, hint).before.at(-1), wordsAround(before.text, traced.place).before.at(-1)];
  return wordAt(after, subject) === wordAt(before.text, old) || before.hints.some((each) => old && overlaps(each, old));
}

/** What the words alone say of a hint. */
function outcomeOf(
  before: Checked,
  hint: StoredHint,
  after: string,
  traced: Trace | null,
): 'removed' | 'remaining' | 'fixed' | 'changed' {
  if (!traced) return 'removed';
  if (traced.isUntouched) return 'remaining';
  const was = textOf(before.text, hint);
  const has = (words: string): boolean => holds(before, hint, words, after, traced.place);
  const offered = hint.fix === null ? [] : [hint.fix, ...(hint.otherFixes ?? [])];
  if (isAvoided(hint, traced)) return 'removed';
  // Wordings cannot tell one kind of apostrophe from another.
  if (hint.fix === normalise(was))
    return textOf(after, widened(after, traced.place, 1)).includes(was) ? 'remaining' : 'fixed';
  // A fix that only cuts words is part of the old wording too.
  const isUncut = (fix: string): boolean =>
    fix !== '' && wordingOf(fix).length < wordingOf(was).length && hasWording(was, fix) && has(was);
  if (offered.some((fix) => has(fix) && !isUncut(fix))) return 'fixed';
  return has(was) ? 'remaining' : 'changed';
}

function asTaken(hint: ShownFix): Mistake {
  const { context } = hint;
  const place = { start: hint.start, end: hint.start + hint.fix.length };
  return { text: context, hint, now: { text: withFixes(context, [hint]), place } };
}

/** A fix that was taken is known from its record. Only what the learner typed has to be read from the words. */
function comparePair(before: Checked, after: Checked, fixes: ShownFix[], isRecorded: boolean): Comparison {
  const comparison: Comparison = {
    own: [],
    helped: [],
    fixed: [],
    changed: [],
    removed: [],
    remaining: [],
    noticed: [],
    added: [],
  };
  const helped = hintsHelpedBy(fixes, before);
  const trace = tracer(before.text, after.text, before.hints);
  const unclaimed = new Set(after.hints);

  for (const hint of before.hints) {
    const [traced, help] = [trace(hint), helped.get(hint)];
    const outcome = outcomeOf(before, hint, after.text, traced);
    const place = outcome === 'removed' ? undefined : traced?.place;
    const there = place ? [...unclaimed].filter((other) => meet(place, other)) : [];
    const isMended = outcome === 'fixed' || (help?.isTaken && !traced?.isUntouched);
    const again = there.find(({ type }) => type === hint.type) ?? (isMended ? undefined : there[0]);
    const isLeft = outcome === 'remaining' && !isMended;
    const mistake = { text: before.text, hint, now: place && { text: after.text, place } };
    if (again) unclaimed.delete(again);
    if (again || isLeft) comparison.remaining.push({ text: after.text, hint: again ?? { ...hint, ...place } });
    else if (!isMended) comparison[place ? 'changed' : 'removed'].push(mistake);
    else if (help) comparison.helped.push(help.isTaken ? asTaken(help) : mistake);
    else comparison[isRecorded ? 'own' : 'fixed'].push(mistake);
  }
  // One fix uncovers another, whose hint is in no draft.
  const claimed = new Set(helped.values());
  comparison.helped.push(...fixes.filter((fix) => fix.isTaken && !claimed.has(fix)).map(asTaken));

  const traceBack = tracer(after.text, before.text, after.hints);
  for (const hint of unclaimed) {
    const name = wasThere(hint, after.text, before, traceBack(hint)) ? 'noticed' : 'added';
    comparison[name].push({ text: after.text, hint });
  }
  return comparison;
}

/** What became of the mistakes of one of a text's drafts, which are oldest first, by the last of them. */
export function compareDrafts(drafts: Checked[], from = 0): Comparison | undefined {
  const [first, last] = [drafts[from], drafts.at(-1)];
  if (!first || !last) return undefined;
  const since = (at: number, before: Checked): Comparison => {
    // The learner may remember a fix that they met before this draft.
    const fixes = drafts.flatMap(({ fixes = [] }, index) =>
      index > at ? fixes : fixes.map((fix) => ({ ...fix, isTaken: false })),
    );
    return comparePair(
      before,
      last,
      latestOf(fixes),
      drafts.slice(at + 1).every((draft) => draft.fixes),
    );
  };
  const comparison = since(from, first);

  // A mistake that was found and put right on the way is in neither of the two drafts.
  drafts.slice(0, -1).forEach((draft, at) => {
    const previous = drafts[at - 1];
    if (at <= from || !previous) return;
    const { noticed, added } = comparePair(previous, draft, [], false);
    const fresh = new Set([...noticed, ...added].map(({ hint }) => hint));
    if (fresh.size === 0) return;
    const later = since(at, draft);
    const listed = new Set(
      MENDED.flatMap((name) => comparison[name])
        .filter(({ now }) => now?.text === last.text)
        .map(endOf),
    );
    for (const name of MENDED)
      comparison[name].push(...later[name].filter((each) => fresh.has(each.hint) && !listed.has(endOf(each))));
  });
  return comparison;
}
