import type { Flag, Range } from '../engine/assessment';
import type { Span } from '../engine/text/span';
import { isSame } from '../storage/facts';
import type { PointPlace } from '../storage/result';
import { carried, sharedSentences } from './carry';
import { afterCuts, beforeCuts, recut, trimmed } from './cuts';
import type { DeskResult } from './desk-result';
import {
  inTextOrder,
  meets,
  NO_LEVEL,
  remarksOf,
  samePlace,
  shownEdits,
  withFixes,
  withoutHint,
  type Edits,
  type Remark,
} from './edits';
import { inStepWithCuts, type ClassAnswer } from './records';

/** An answer with the teacher's edits applied to its text, hints and level. Every screen, sheet and export is drawn from this. */
export interface EditedAnswer {
  text: string;
  remarks: Remark[];
  /** Our latest marking, before the teacher's edits. */
  result: DeskResult | null;
  cefr: number | null;
  /** Null for a level that the teacher gave. */
  range: Range | null;
  isTeachersLevel: boolean;
  /** Without those that the teacher removed. */
  flags: Flag[];
  pointsCovered: boolean[];
  /** The learner's own claims, which nothing has checked. */
  pointed: PointPlace[];
}

const cache = new WeakMap<ClassAnswer, EditedAnswer>();

/** Until a new marking comes, the last one is moved to fit the words that are now left out. */
function resultOf({ result: first, again, edits }: ClassAnswer): DeskResult | null {
  const [result, cuts] = [again?.result ?? first, again?.cuts ?? []];
  if (!result || isSame(cuts, edits.cuts)) return result;
  const moved = <T extends Span>(places: T[]): T[] => recut(places, cuts, edits.cuts);
  const { hints, wrongSentences, points = [], strayFigures = [] } = result;
  return {
    ...result,
    hints: moved(hints),
    wrongSentences: moved(wrongSentences),
    points: moved(points),
    strayFigures: moved(strayFigures),
    outline: undefined,
  };
}

export function asEdited(answer: ClassAnswer): EditedAnswer {
  const known = cache.get(answer);
  if (known) return known;
  const { edits } = answer;
  const { pointsCovered } = answer.again ?? answer;
  const result = resultOf(answer);
  const isTeachersLevel = edits.level !== null;
  const edited = {
    text: trimmed(answer.text, edits.cuts),
    remarks: remarksOf(result?.hints ?? [], edits),
    result,
    cefr: edits.level === NO_LEVEL ? null : (edits.level ?? result?.scores?.cefr ?? null),
    range: isTeachersLevel ? null : (result?.range ?? null),
    isTeachersLevel,
    flags: (result?.flags ?? []).filter((flag) => !answer.dismissed.includes(flag)),
    pointsCovered,
    pointed: (answer.pointed ?? []).flatMap((place) => afterCuts(place, edits.cuts) ?? []),
  };
  cache.set(answer, edited);
  return edited;
}

export function isMarkedByTeacher({ review, mark, comment, bands }: ClassAnswer): boolean {
  return review === 'done' || (review === 'none' && ((mark + comment).trim() !== '' || bands.length > 0));
}

const withCuts = (answer: ClassAnswer, cuts: Span[]): ClassAnswer =>
  inStepWithCuts({ ...answer, edits: { ...answer.edits, cuts: cuts.toSorted(inTextOrder) } });

/** Takes a space with the words where they leave two side by side, or one at an end. */
export function withCut(answer: ClassAnswer, { start, end }: Span): ClassAnswer {
  const { text } = asEdited(answer);
  const [before, after] = [text.slice(0, start), text.slice(end)];
  const spaceAfter = after.length - after.trimStart().length;
  let cut = { start, end };
  if (before.trim() === '') cut = { start: 0, end: end + spaceAfter };
  else if (after.trim() === '') cut = { start: before.trimEnd().length, end: text.length };
  else if (before.endsWith('\n')) cut = { start, end: end + spaceAfter };
  else if (before.endsWith(' ') && /^[\s.,;:!?]/.test(after)) cut = { start: start - 1, end };
  const { cuts } = answer.edits;
  return withCuts(answer, [...cuts, beforeCuts(cut, cuts)]);
}

/** `cut` is one of the answer's own. */
export function withoutCut(answer: ClassAnswer, cut: Span): ClassAnswer {
  return withCuts(
    answer,
    answer.edits.cuts.filter((other) => !samePlace(other, cut)),
  );
}

/** A later draft starts with what the teacher decided about the sentences that have not changed. */
export function withDecisionsOf(earlier: ClassAnswer, answer: ClassAnswer): ClassAnswer {
  const shared = sharedSentences(asEdited(earlier).text, asEdited(answer).text);
  return { ...answer, edits: carried(earlier.edits, shared, answer.edits) };
}

/**
 * Other models may put the same hint a word away, as "go" to "to go" where there was a gap for "to".
 * So a hint that has come up beside a place that the teacher has dealt with, and now has none, counts as that hint.
 */
function withoutMovedHints(answer: ClassAnswer, hints: Remark[]): Edits {
  const { text, result } = asEdited(answer);
  const { removed, own } = shownEdits(answer.edits);
  const isClear = (place: Span, others: Span[]): boolean => !others.some((other) => meets(other, place));
  const isBeside = (a: Span, b: Span): boolean =>
    text.slice(Math.min(a.end, b.end), Math.max(a.start, b.start)).trim() === '';
  const vacated = removed.filter((place) => isClear(place, hints));
  const fixed = new Set(own.filter(({ fix }) => fix !== null).map((remark) => withFixes(text, [remark])));
  return hints
    .filter((hint) => isClear(hint, [...(result?.hints ?? []), ...removed]))
    .filter(
      (hint) =>
        vacated.some((place) => isBeside(place, hint)) || (fixed.size > 0 && fixed.has(withFixes(text, [hint]))),
    )
    .reduce(withoutHint, answer.edits);
}

/** The first marking is kept. A later one that brings hints that the teacher has not seen asks for another look. */
export function withMarking(answer: ClassAnswer, result: DeskResult, pointsCovered: boolean[]): ClassAnswer {
  const { cuts } = answer.edits;
  const marked = {
    ...answer,
    ...(!answer.result && { result, pointsCovered }),
    again: answer.result || cuts.length > 0 ? { result, pointsCovered, isStale: false, cuts } : null,
    markedAt: Math.max(Date.now(), (answer.markedAt ?? 0) + 1),
    edits: withoutMovedHints(answer, result.hints),
  };
  const seen = asEdited(answer).remarks;
  const isSeen = (remark: Remark): boolean => seen.some((other) => meets(other, remark) && other.fix === remark.fix);
  const hadFinished = answer.review === 'done' || (answer.result !== null && isMarkedByTeacher(answer));
  return hadFinished && !asEdited(marked).remarks.every(isSeen) ? { ...marked, review: 'outdated' } : marked;
}
