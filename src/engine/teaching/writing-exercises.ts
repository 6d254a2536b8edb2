import lessons from '../../../content/lessons/writing.json' with { type: 'json' };
import { exerciseOf, type Exercise } from './exercises';

type ClosedTask =
  'paragraph' | 'mainIdea' | 'whichReason' | 'whichExample' | 'whichFormal' | 'whichCareful' | 'whichTrue';
type OpenTask =
  | ('combine' | 'addReason' | 'addExample' | 'next' | 'first' | 'last')
  | ('soften' | 'formal' | 'friendly' | 'overview' | 'compare');

/** A few figures to describe, which are made up. */
export interface Figures {
  title: string;
  bars: { label: string; value: number }[];
}

/** The learner writes a sentence of their own, so no list can hold every right answer. */
export interface Composition {
  shape: 'compose';
  /** Words that the answer must hold. */
  use?: string;
  /** Good answers, to compare with. */
  solutions: string[];
  solution: string;
}

export interface WritingExercise {
  /** Takes the place of a closed exercise's own instruction. */
  task?: ClosedTask | OpenTask;
  /** The English to start from. */
  given?: string;
  figures?: Figures;
  exercise: Exercise | Composition;
}

interface Entry extends Omit<WritingExercise, 'exercise'>, Pick<Composition, 'use'> {
  closed?: string;
  models?: string[];
}

function exerciseIn({ closed, models = [], use, ...shown }: Entry): WritingExercise {
  const solution = models[0] ?? '';
  return { ...shown, exercise: closed ? exerciseOf(closed) : { shape: 'compose', use, solutions: models, solution } };
}

/** The exercises of each lesson on writing itself, and two sentences that use the lesson. */
export const WRITING_EXERCISES = new Map(
  lessons.map(({ id, model, exercises }) => [id, { model, exercises: (exercises as Entry[]).map(exerciseIn) }]),
);
