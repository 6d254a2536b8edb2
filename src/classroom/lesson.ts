import { splitSentences } from '../engine/text/sentences';
import type { Span } from '../engine/text/span';
import { isComment, type Remark } from './edits';

/** A sentence, widened to hold its remarks, which may lie in the space beside it. */
export interface Reach extends Span {
  remarks: Remark[];
}

/** Sentences that one fix spans count as one. A comment on several is shown with the first. */
export function reachesOf(text: string, remarks: Remark[]): Reach[] {
  const sentences = splitSentences(text);
  const waiting = remarks.toReversed();
  const reaches: Reach[] = [];
  sentences.forEach(({ start, end }, index) => {
    const last = reaches.at(-1);
    const reach = last && last.end > start ? last : { start, end, remarks: [] };
    if (reach !== last) reaches.push(reach);
    reach.end = Math.max(reach.end, end);
    const next = sentences[index + 1]?.start ?? Infinity;
    const isHere = (remark: Remark): boolean => remark.start < next || remark.end === end;
    for (let remark = waiting.at(-1); remark && isHere(remark); waiting.pop(), remark = waiting.at(-1)) {
      reach.remarks.push(remark);
      reach.start = Math.min(reach.start, remark.start);
      if (!isComment(remark) || remark.start >= reach.end) reach.end = Math.max(reach.end, remark.end);
    }
  });
  return reaches;
}

/** One press of the clicker. `line` is an index. */
export type Step =
  | { show: 'guess' | 'nothing-found'; line: number }
  | { show: 'place' | 'kind' | 'fix'; line: number; remark: Remark }
  | { show: 'whole' };

/** For each line the class guesses; then each of its remarks' place, kind and fix appear in turn. */
export function stepsOf(lines: Remark[][]): Step[] {
  const steps = lines.flatMap((remarks, line): Step[] => {
    const reveals = remarks.flatMap((remark) => {
      const hasKind = remark.type !== null || Boolean(remark.note);
      const shows = hasKind ? (['place', 'kind', 'fix'] as const) : (['place', 'fix'] as const);
      return shows.map((show) => ({ show, line, remark }));
    });
    return [{ show: 'guess', line }, ...(reveals.length > 0 ? reveals : [{ show: 'nothing-found' as const, line }])];
  });
  return [...steps, { show: 'whole' }];
}

/** The remarks whose fixes have been shown by step `at`. */
export function fixedBy(steps: Step[], at: number): Remark[] {
  return steps.slice(0, at + 1).flatMap((step) => (step.show === 'fix' && step.remark.fix !== null ? step.remark : []));
}
