import * as v from 'valibot';
import { overlaps, replaceSpan, type Span } from '../engine/text/span';
import { OffsetSchema, SpanSchema, StoredHintSchema } from '../storage/result';
import { afterCuts, beforeCuts, lengthOf } from './cuts';

const hint = StoredHintSchema.entries;

/** A hint as the teacher lets it stand: one of ours, or their own. */
export const RemarkSchema = v.object({
  ...SpanSchema.entries,
  /** Null for a teacher's remark of no kind, which may be praise. */
  type: v.nullable(hint.type),
  action: hint.action,
  point: hint.point,
  /** Replaces the span; "" deletes it. */
  fix: hint.fix,
  /** The teacher's words, in place of our explanation. */
  note: v.optional(v.string()),
  isOwn: v.optional(v.boolean()),
});
export type Remark = v.InferOutput<typeof RemarkSchema>;

export const OwnRemarkSchema = v.object({
  ...RemarkSchema.entries,
  /** The length of the words that the teacher saw there. A fix does not fit once a cut has changed them. */
  length: OffsetSchema,
  /** Where two fixes meet, the one of higher rank stands, and the other waits under it. */
  rank: OffsetSchema,
  isRemoved: v.optional(v.boolean()),
});
export type OwnRemark = v.InferOutput<typeof OwnRemarkSchema>;

/** As a teacher's level, it takes ours away and gives none in its place. */
export const NO_LEVEL = 0;

/** A1 is 1 and C2 is 6. */
export const LevelSchema = v.pipe(v.number(), v.finite());

/**
 * What a teacher did to a text. It is kept by place and apart from our hints, so it outlives a new marking.
 * Its places are in the text as handed in, which never changes. The functions here take and give places in the text
 * that the cuts leave.
 */
export const EditsSchema = v.object({
  cuts: v.array(SpanSchema),
  /** Places where a hint of ours is not wanted. */
  removed: v.array(SpanSchema),
  /** The teacher's own remarks, at most one for each span. */
  own: v.array(OwnRemarkSchema),
  level: v.nullable(LevelSchema),
});
export type Edits = v.InferOutput<typeof EditsSchema>;

export const NO_EDITS: Edits = { cuts: [], removed: [], own: [], level: null };

export const samePlace = (a: Span, b: Span): boolean => a.start === b.start && a.end === b.end;
export const meets = (a: Span, b: Span): boolean => overlaps(a, b) || samePlace(a, b);
export const inTextOrder = (a: Span, b: Span): number => a.start - b.start || a.end - b.end;

export const isError = ({ type, fix }: Remark): boolean => type !== null || fix !== null;

export type Marked = Span & Partial<Pick<Remark, 'isOwn' | 'fix'>>;

/** It changes no words, so it may lie over hints and over other comments. */
export const isComment = ({ isOwn, fix }: Marked): boolean => isOwn === true && fix === null;

const displaces = (own: Remark, other: Remark): boolean =>
  samePlace(own, other) || (!isComment(own) && !isComment(other) && meets(own, other));

interface ShownEdits {
  removed: Span[];
  /** Those that stand, the oldest first. */
  own: Remark[];
  /** Those that were removed, or lie under a later fix. */
  setAside: Remark[];
}

/** What lies in words that are left out is not shown, and comes back with them. */
export function shownEdits({ cuts, removed, own }: Edits): ShownEdits {
  const shown: ShownEdits = {
    removed: removed.flatMap((place) => afterCuts(place, cuts) ?? []),
    own: [],
    setAside: [],
  };
  for (const stored of own.toSorted((a, b) => b.rank - a.rank)) {
    const remark = afterCuts({ ...v.parse(RemarkSchema, stored), isOwn: true }, cuts);
    if (!remark || (!isComment(remark) && lengthOf(remark) !== stored.length)) continue;
    const stands = !stored.isRemoved && !shown.own.some((later) => displaces(later, remark));
    (stands ? shown.own : shown.setAside).unshift(remark);
  }
  return shown;
}

export function remarksOf(hints: Remark[], edits: Edits): Remark[] {
  const { removed, own } = shownEdits(edits);
  const isTaken = (hint: Remark): boolean =>
    removed.some((place) => meets(place, hint)) || own.some((remark) => !isComment(remark) && meets(remark, hint));
  return [...hints.filter((hint) => !isTaken(hint)), ...own].sort(inTextOrder);
}

function isAt({ cuts }: Edits, stored: Span, place: Span): boolean {
  const shown = afterCuts(stored, cuts);
  return shown !== undefined && samePlace(shown, place);
}

export function withoutHint(edits: Edits, { start, end }: Span): Edits {
  if (edits.removed.some((place) => isAt(edits, place, { start, end }))) return edits;
  return { ...edits, removed: [...edits.removed, beforeCuts({ start, end }, edits.cuts)] };
}

/** The teacher's own is kept, so that it can be brought back. */
export function withoutRemark(edits: Edits, remark: Remark): Edits {
  if (!remark.isOwn) return withoutHint(edits, remark);
  return { ...edits, own: edits.own.map((own) => (isAt(edits, own, remark) ? { ...own, isRemoved: true } : own)) };
}

/** `instead` is the remark that this one is a change of. A hint of ours that was changed does not come back. */
export function withRemark(edits: Edits, remark: Remark, instead?: Remark): Edits {
  const there = edits.own.find((own) => isAt(edits, own, remark));
  const { start, end } = there ?? beforeCuts(remark, edits.cuts);
  // A fix and a note on the very same words are one remark, unless the teacher is changing that remark.
  const kept =
    there && !there.isRemoved && !instead?.isOwn
      ? { fix: remark.fix ?? there.fix, type: remark.type ?? there.type, note: remark.note ?? there.note }
      : {};
  const rank = Math.max(-1, ...edits.own.map((own) => own.rank)) + 1;
  const added = { ...v.parse(RemarkSchema, remark), ...kept, start, end, isOwn: true, length: lengthOf(remark), rank };
  const others = edits.own.filter((own) => !samePlace(own, added) && !(instead?.isOwn && isAt(edits, own, instead)));
  const next = { ...edits, own: [...others, added] };
  return instead && !instead.isOwn ? withoutHint(next, instead) : next;
}

export function withRemarkBack(edits: Edits, remark: Remark): Edits {
  if (remark.isOwn) return withRemark(edits, remark);
  const hides = (stored: Span): boolean => {
    const place = afterCuts(stored, edits.cuts);
    return place !== undefined && meets(place, remark);
  };
  return { ...edits, removed: edits.removed.filter((place) => !hides(place)) };
}

/** What can be brought back: the teacher's own, and our hints that they removed and put nothing in the place of. */
export function removedRemarks(hints: Remark[], edits: Edits): Remark[] {
  const { removed, own, setAside } = shownEdits(edits);
  const ours = hints.filter(
    (hint) => removed.some((place) => meets(place, hint)) && !own.some((remark) => displaces(remark, hint)),
  );
  return [...ours, ...setAside].sort(inTextOrder);
}

/** `remarks` are in text order. */
export function withFixes(text: string, remarks: Pick<Remark, 'start' | 'end' | 'fix'>[]): string {
  return remarks.reduceRight(
    (corrected, hint) => (hint.fix === null ? corrected : replaceSpan(corrected, hint, hint.fix)),
    text,
  );
}

/** Gives typed words the spaces that they need at a place. Deleting a word takes a space with it. */
export function fixAt(text: string, { start, end }: Span, typed: string): Span & { fix: string } {
  const [words, fix] = [text.slice(start, end), typed.trim()];
  const isWord = (character = ''): boolean => /[\p{L}\p{N}]/u.test(character);
  if (fix === '') {
    const isBare = words !== '' && words === words.trim();
    if (isBare && text[start - 1] === ' ' && !isWord(text[end])) return { start: start - 1, end, fix };
    return { start, end: isBare && start === 0 && text[end] === ' ' ? end + 1 : end, fix };
  }
  const isGap = words.trim() === '';
  const before = isGap ? /\S/.test(text[start - 1] ?? '') : /^\s/.test(words);
  const after = isGap ? isWord(text[end]) : /\s$/.test(words);
  return { start, end, fix: (before && isWord(fix[0]) ? ' ' : '') + fix + (after ? ' ' : '') };
}

/** The remarks inside a part of a text, counted from that part's start. */
export function within<T extends Span>(part: Span, remarks: T[]): T[] {
  return remarks
    .filter(({ start, end }) => part.start <= start && end <= part.end)
    .map((remark) => ({ ...remark, start: remark.start - part.start, end: remark.end - part.start }));
}

/** A stretch of plain text, or of a remark's place. */
export interface Piece<T> extends Span {
  remark?: T;
}

/** Cuts a span at the remarks, which are in text order and do not overlap. */
export function piecesOf<T extends Span>(span: Span, remarks: T[]): Piece<T>[] {
  const pieces: Piece<T>[] = [];
  let start = span.start;
  for (const remark of remarks) {
    if (start < remark.start) pieces.push({ start, end: remark.start });
    pieces.push({ start: remark.start, end: Math.min(remark.end, span.end), remark });
    start = remark.end;
  }
  return start < span.end ? [...pieces, { start, end: span.end }] : pieces;
}
