import type { HintType } from '../hint-types';
import type { Level } from '../scales';
import type { Example, Exercise } from './exercises';
import type { Wording } from './wording';

/** One rule of English, with its lesson. docs/teaching.md describes each field. */
export interface Point {
  /** Stored with learners' drafts and printed by the command, so it never changes. */
  id: string;
  level: Level;
  kind: HintType;
  name: Wording;
  /** Ways to say what is wrong with the learner's words. None gives the fix, which a teacher may withhold. */
  why: Wording[];
  lesson: Wording;
  examples: Example[];
  exercises: Exercise[];
}
