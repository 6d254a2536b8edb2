import type { Feedback } from '../../../classroom/feedback-file';
import { halfLevelOf } from '../../../engine/scales';
import { t } from '../language/t';
import { fromTeacher } from '../messages/from-teacher';

/** Says whose level it is. Empty where there is none. */
export function levelLine({ cefr, isTeachersLevel }: Feedback): string {
  const { teachersLevel, level } = fromTeacher;
  return cefr === null ? '' : t(isTeachersLevel ? teachersLevel : level, { level: halfLevelOf(cefr) });
}
