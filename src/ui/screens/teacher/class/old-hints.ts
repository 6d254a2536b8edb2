import { isAnswered, needsMarking } from '../../../../classroom/class-set';
import type { ClassAnswer } from '../../../../classroom/records';
import { isMarkedByTeacher, asEdited } from '../../../../classroom/edited-answer';
import { HINTS_VERSIONS } from '../../../../engine/models-version';

/**
 * Whether marking the answer again, with hints of version `present`, would improve it. The large reader's hints are
 * never replaced by the small model's, and an answer that the teacher has finished is left as they saw it.
 */
export function hasOldHints(answer: ClassAnswer, present: string): boolean {
  const { result, flags } = asEdited(answer);
  if (!result || !isAnswered(answer) || needsMarking(answer) || isMarkedByTeacher(answer)) return false;
  const canHaveHints = !flags.includes('too-long') && !flags.includes('not-english');
  return canHaveHints && result.hintsVersion !== present && result.hintsVersion !== HINTS_VERSIONS.reader;
}
