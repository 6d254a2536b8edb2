import { isSame } from '../storage/facts';
import { isAnswered, isForOtherTask } from './class-set';
import { NO_EDITS } from './edits';
import type { ClassAnswer, ClassSet } from './records';
import type { Learner, Roster } from './roster';
import { rubricOf, type Rubric } from './rubric';
import { partsOfRulings } from './rulings';

/** One learner's answer to one task, through all the times that they handed it in. */
export interface Work {
  learner: Learner;
  /** The one that counts: the last to be handed in. */
  answer: ClassAnswer;
  /** Oldest first, ending with `answer`. */
  drafts: ClassAnswer[];
  isForOtherTask: boolean;
  /** Its set's. */
  rubric?: Rubric;
  /** The blank that a late answer took the place of, if the teacher had written on it. It is no draft. */
  blank?: ClassAnswer;
}

const isTouched = ({ mark, comment, review, edits, ...rulings }: ClassAnswer): boolean =>
  Boolean(mark || comment) || partsOfRulings(rulings).length > 0 || review !== 'none' || !isSame(edits, NO_EDITS);

/** The same words sent twice are one draft, and the copy that the teacher has worked on stands for both. */
function withoutRepeats(written: ClassAnswer[]): ClassAnswer[] {
  return written.filter((answer, at) => {
    const copies = [written[at - 1], written[at + 1]].map((other) => (other?.text === answer.text ? other : undefined));
    return isTouched(answer) || !(copies[0] || (copies[1] && isTouched(copies[1])));
  });
}

/** A blank gives way to a late answer, and so does what the teacher wrote about there being none. */
function inOrder(answers: ClassAnswer[]): ClassAnswer[] {
  const blanks = answers.filter((answer) => !isAnswered(answer));
  const written = answers.filter(isAnswered);
  const areTimed = written.every(({ handedInAt }) => handedInAt !== null);
  written.sort((a, b) => (areTimed ? Number(a.handedInAt) - Number(b.handedInAt) : 0) || a.number - b.number);
  return written.length === 0 ? blanks : withoutRepeats(written);
}

/** `answers` are the set's, in the order of their numbers. */
export function worksOf(set: ClassSet, answers: ClassAnswer[], { writers }: Roster): Work[] {
  const groups = new Map<string, ClassAnswer[]>();
  for (const answer of answers) {
    const otherTask = isForOtherTask(set, answer) && answer.ownTask?.prompt;
    const key = JSON.stringify([writers.get(answer.id)?.id, answer.part, otherTask]);
    groups.set(key, [...(groups.get(key) ?? []), answer]);
  }
  const rubric = rubricOf(set);
  return [...groups.values()].flatMap((group) => {
    const drafts = inOrder(group);
    const answer = drafts.at(-1);
    const learner = writers.get(answer?.id ?? '');
    const blank = group.findLast((other) => !drafts.includes(other) && !isAnswered(other) && isTouched(other));
    return answer && learner
      ? { learner, answer, drafts, blank, rubric, isForOtherTask: isForOtherTask(set, answer) }
      : [];
  });
}

export const countsForSet = (work: Work): boolean => isAnswered(work.answer) && !work.isForOtherTask;

export function notHandedIn({ learners }: Roster, works: Work[]): Learner[] {
  const handedIn = new Set(works.filter(countsForSet).map(({ learner }) => learner));
  return learners.filter((learner) => !learner.hasLeft && !handedIn.has(learner));
}
