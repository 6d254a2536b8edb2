import pairExercises from '../../../../content/lessons/pairs.json' with { type: 'json' };
import { exerciseOf, type Exercise } from '../../../engine/teaching/exercises';
import { pointOf, POINTS } from '../../../engine/teaching/points';
import { WRITING_EXERCISES, type Composition, type WritingExercise } from '../../../engine/teaching/writing-exercises';
import type { StoredHint } from '../../../storage/result';
import { PAIRS } from '../../shared/lessons/pairs';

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
  /** The id of its teaching point, word pair or writing lesson. */
  lesson: string | undefined;
  /** Finds its card: the learner's sentence as they wrote it, or the solution of one of our exercises. */
  sentence: string;
  /** The text that it comes from, or that showed the need for it. Its card is deleted with that text. */
  writingId?: string;
  /** Set where the sentence is the learner's own. */
  repair?: Repair;
}

const PAIR_EXERCISES = new Map(Object.entries(pairExercises));

/** Every lesson that has exercises. */
export const PRACTISED = [...POINTS.map(({ id }) => id), ...WRITING_EXERCISES.keys(), ...PAIR_EXERCISES.keys()];

/** Empty for a lesson that has no exercises. */
export function questionsOn(lesson: string): Question[] {
  const closed = pointOf(lesson)?.exercises ?? PAIR_EXERCISES.get(lesson)?.map(exerciseOf) ?? [];
  const all = WRITING_EXERCISES.get(lesson)?.exercises ?? closed.map((exercise) => ({ exercise }));
  return all.map((each) => ({ ...each, lesson, sentence: each.exercise.solution }));
}

/** The last question of a round, which takes the lesson back to the learner's own writing. */
export function closingQuestion(lesson: string): Question {
  const examples =
    pointOf(lesson)?.examples.map(({ right }) => right) ??
    PAIRS.get(lesson)?.words.map(({ example }) => example.replace(/[[\]]/g, ''));
  const solutions = examples ?? [WRITING_EXERCISES.get(lesson)?.model ?? ''];
  const solution = solutions.join(' ');
  return { task: 'twoNew', lesson, sentence: solution, exercise: { shape: 'compose', solutions, solution } };
}
