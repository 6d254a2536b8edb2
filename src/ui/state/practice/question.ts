import type { Exercise } from '../../../engine/teaching/exercises';
import { pointOf } from '../../../engine/teaching/points';
import { WRITING_EXERCISES, type Composition, type WritingExercise } from '../../../engine/teaching/writing-exercises';
import type { StoredHint } from '../../../storage/result';

/** A sentence of the learner's with one mistake, and the same sentence put right. */
export interface Repair {
  wrong: string;
  right: string;
  /** Its offsets are into `wrong`. */
  hint: StoredHint;
}

/** The whole words that differ, which are never empty, and the words on each side. */
export interface Slot {
  before: string;
  wrong: string;
  right: string;
  after: string;
}

/** The learner mends their own sentence in an editor. */
export interface Rewrite extends Slot {
  shape: 'rewrite';
  solution: string;
}

export interface Question extends Omit<WritingExercise, 'exercise' | 'task'> {
  exercise: Exercise | Composition | Rewrite;
  task?: WritingExercise['task'] | 'twoNew';
  /** The id of its teaching point or writing lesson. */
  lesson: string | undefined;
  /** Finds its card: the learner's sentence as they wrote it, or the solution of one of our exercises. */
  sentence: string;
  /** The text that it comes from, or that showed the need for it. Its card is deleted with that text. */
  writingId?: string;
  /** Set where the sentence is the learner's own. */
  repair?: Repair;
}

/** Empty for a lesson that has no exercises. */
export function questionsOn(lesson: string): Question[] {
  const all = WRITING_EXERCISES.get(lesson)?.exercises ?? pointOf(lesson)?.exercises.map((exercise) => ({ exercise }));
  return (all ?? []).map((each) => ({ ...each, lesson, sentence: each.exercise.solution }));
}

/** The last question of a round, which takes the lesson back to the learner's own writing. */
export function closingQuestion(lesson: string): Question {
  const examples = pointOf(lesson)?.examples.map(({ right }) => right) ?? [];
  const solutions = [WRITING_EXERCISES.get(lesson)?.model ?? examples].flat();
  const solution = solutions.join(' ');
  return { task: 'twoNew', lesson, sentence: solution, exercise: { shape: 'compose', solutions, solution } };
}
