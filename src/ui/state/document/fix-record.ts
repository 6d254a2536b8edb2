// What the learner did with our fixes, noted as it happens. Their words alone could not say whose a fix was.
import { latestOf, type ShownFix } from '../../../storage/shown-fixes';
import { textOf, widened } from '../../shared/feedback/context';
import type { HintNote } from './notes';

/** Enough words on each side to tell one mistake from another like it. */
const CONTEXT_WORDS = 4;
/** As many as the editor's own history keeps. */
export const MOST_STEPS = 100;

/** One edit that made some fixes, with the whole text on each side of it. */
export interface FixStep {
  before: string;
  after: string;
  fixes: ShownFix[];
}

/** `text` is the one that the note is for. */
export function recordOf(text: string, note: HintNote, fix: string, isTaken: boolean): ShownFix {
  const { start, end, type, point } = note;
  const context = widened(text, note, CONTEXT_WORDS);
  return {
    context: textOf(text, context),
    start: start - context.start,
    end: end - context.start,
    type,
    point,
    fix,
    isTaken,
  };
}

export function withRecords(fixes: ShownFix[], more: ShownFix[]): ShownFix[] {
  return more.length > 0 ? latestOf([...fixes, ...more]) : fixes;
}

/** Undo and redo lead back to the very texts that stood on each side of a fix. An undone fix has still been seen. */
export function afterUndo(fixes: ShownFix[], steps: FixStep[], text: string): ShownFix[] {
  const marked = (side: 'before' | 'after'): ShownFix[] =>
    steps.flatMap((step) =>
      step[side] === text ? step.fixes.map((fix) => ({ ...fix, isTaken: side === 'after' })) : [],
    );
  return withRecords(fixes, [...marked('after'), ...marked('before')]);
}
