// The task's points: those that the tutor found, and those that the learner has pointed at.
import type { ChangeDesc } from '@codemirror/state';
import type { Span } from '../../../engine/text/span';
import type { PointPlace } from '../../../storage/result';
import type { Change, DocumentState } from './state';

/** The indexes of the points that are neither ticked nor pointed at. There are none without a scored result. */
export function openPoints({ review, pointed }: Pick<DocumentState, 'review' | 'pointed'>): number[] {
  const findings = review?.assessment.scores ? review.assessment.points : [];
  return findings.flatMap((sentence, index) =>
    sentence || pointed.some(({ point }) => point === index) ? [] : [index],
  );
}

/** `sentence` is a place in the present text. Null takes the choice back. */
export function pointAt({ pointed }: DocumentState, point: number, sentence: Span | null): Change {
  const others = pointed.filter((each) => each.point !== point);
  return { pointed: sentence ? [...others, { point, start: sentence.start, end: sentence.end }] : others };
}

/** A choice stays through edits inside its sentence, and goes when the sentence is deleted or written over. */
export function afterEdit(pointed: PointPlace[], made: ChangeDesc, text: string): PointPlace[] {
  if (pointed.length === 0) return pointed;
  return pointed.flatMap(({ point, start, end }) => {
    if (end > made.length) return [];
    let hasWordsLeft = false;
    made.iterGaps((from, to, length) => {
      const [first, last] = [Math.max(start, from), Math.min(end, from + length)];
      hasWordsLeft ||= first < last && /\p{L}/u.test(text.slice(first - from + to, last - from + to));
    });
    return hasWordsLeft ? [{ point, start: made.mapPos(start, 1), end: made.mapPos(end, -1) }] : [];
  });
}
