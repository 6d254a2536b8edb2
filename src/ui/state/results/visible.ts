import { contains } from '../../../engine/text/span';
import type { Draft, Writing } from '../../../storage/records';
import type { Help } from '../../../storage/task';
import { dismissalKey } from '../../shared/feedback/dismissal';

export function isInExam(writing: Writing | undefined): boolean {
  return (writing?.examEndsAt ?? 0) > Date.now();
}

/** The feedback that may be shown on a text: what its task allows, and none while its exam is under way. */
export function helpOn(writing: Writing | undefined): Help {
  return isInExam(writing) ? 'none' : (writing?.task?.help ?? 'everything');
}

/** A hint that the learner has hidden is neither counted nor practised. */
export function withoutDismissed<T extends Draft>(draft: T, writing: Writing | undefined): T {
  const { text, result } = draft;
  if (!result || !writing?.dismissed.length) return draft;
  const hints = result.hints.filter((hint) => {
    const sentence = result.wrongSentences.find((each) => contains(each, hint));
    return !writing.dismissed.includes(dismissalKey(text, hint, sentence));
  });
  return { ...draft, result: { ...result, hints } };
}
