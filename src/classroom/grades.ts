import { differencesOf, kindOf } from '../storage/facts';
import { isAnswered } from './class-set';
import type { PlatformIds } from './answer';
import { isLetterGrade, numberIn, rounded, totalOf } from './marks';
import { classAnswers } from './records';
import { namesOf, type Learner, type Roster } from './roster';
import { markOf } from './rubric';
import type { Work } from './work';

/** Why nothing goes to the gradebook for a learner. */
export type Reason =
  | 'no-answer'
  | 'other-task'
  | 'no-mark'
  | 'several-marks'
  | 'two-versions'
  | 'not-a-number'
  | 'no-maximum'
  | 'no-total'
  | 'out-of-range'
  | 'no-identifier'
  | 'not-in-file'
  | 'shared-row';

/** One learner, on the way back to a platform. */
export interface Grade {
  learner: Pick<Learner, 'id' | 'name' | 'number'>;
  /** The usual one first. */
  names: string[];
  platformIds: PlatformIds;
  /** As typed, or the rubric's total. */
  mark: string;
  comment: string;
  /** A newer draft has come since this mark was given. */
  isOfEarlierDraft?: boolean;
  reason?: Reason;
}

function lastMarkOf(works: Work[]): Pick<Grade, 'mark' | 'comment' | 'isOfEarlierDraft' | 'reason'> {
  const own = works.filter(({ isForOtherTask }) => !isForOtherTask);
  const marked = own.flatMap(({ drafts, answer, rubric }) => {
    const last = drafts.findLast((draft) => markOf(draft, rubric));
    if (!last) return [];
    const isOpen = differencesOf(classAnswers, last).some(({ shown }) =>
      ['mark', 'band', 'comment', 'learnerId'].includes(kindOf(shown.key)),
    );
    const reason = isOpen ? ('two-versions' as const) : undefined;
    return { mark: markOf(last, rubric), comment: last.comment, isOfEarlierDraft: last !== answer, reason };
  });
  if (marked.length > 1)
    return { mark: marked.map(({ mark }) => mark).join('; '), comment: '', reason: 'several-marks' };
  const isUnmarked = own.some(({ answer }) => isAnswered(answer));
  const reason = isUnmarked ? 'no-mark' : own.length < works.length ? 'other-task' : 'no-answer';
  return marked[0] ?? { mark: '', comment: '', reason };
}

/** Everyone in the class, with the last mark that they were given in this set. */
export function gradesOf({ learners }: Roster, works: Work[]): Grade[] {
  const worksBy = new Map(learners.map((learner): [Learner, Work[]] => [learner, []]));
  for (const work of works) worksBy.get(work.learner)?.push(work);
  return [...worksBy]
    .filter(([{ hasLeft }, own]) => !hasLeft || own.length > 0)
    .map(([learner, own]) => {
      const moodleParticipant = learner.answers
        .filter(({ setId }) => setId === own[0]?.answer.setId)
        .map(({ platformIds }) => platformIds.moodleParticipant)
        .findLast(Boolean);
      const platformIds = { ...learner.platformIds, moodleParticipant };
      return { learner, names: namesOf(learner), platformIds, ...lastMarkOf(own) };
    });
}

/** How marks become what one column of a gradebook takes. */
export interface Conversion {
  platform: 'moodle' | 'canvas';
  /** What the activity is out of on the platform. */
  maximum?: number;
  /** What a mark such as "7" is out of. */
  bareTotal?: number;
  /** The teacher says that the Canvas assignment is graded with letters. */
  takesLetters?: boolean;
}

const goingMarks = (grades: Grade[]): string[] => grades.flatMap(({ mark, reason }) => (reason ? [] : mark));

export const hasBareMarks = (grades: Grade[]): boolean =>
  goingMarks(grades).some((mark) => numberIn(mark)?.unit === '');
export const hasLetters = (grades: Grade[]): boolean => goingMarks(grades).some(isLetterGrade);

/** "7" is out of the activity's maximum, unless another mark says "7/10" where that is 20. */
export function usualBareTotal(grades: Grade[], maximum: number | undefined): number | undefined {
  return goingMarks(grades).every((mark) => (totalOf(mark) ?? maximum) === maximum) ? maximum : undefined;
}

/** Moodle stores 0 for a mark that is no number and skips one above the maximum, so neither is ever written. */
export function valueOf(mark: string, conversion: Conversion): { value: string } | { reason: Reason } {
  const { platform, maximum, bareTotal, takesLetters } = conversion;
  const number = numberIn(mark);
  if (!number) {
    const isTaken = platform === 'canvas' && takesLetters && isLetterGrade(mark);
    return isTaken
      ? { value: mark.normalize('NFKC').toUpperCase().replace(/[−–]/, '-').replace(/\s/g, '') }
      : { reason: 'not-a-number' };
  }
  const isPercentage = platform === 'canvas' && number.unit === '%';
  const [total, outOf] = [totalOf(mark) ?? bareTotal, isPercentage ? 100 : maximum];
  if (outOf === undefined) return { reason: 'no-maximum' };
  if (total === undefined) return { reason: 'no-total' };
  if (number.value < 0 || number.value > total || total === 0) return { reason: 'out-of-range' };
  return { value: `${Math.min(outOf, rounded((number.value * outOf) / total))}${isPercentage ? '%' : ''}` };
}
