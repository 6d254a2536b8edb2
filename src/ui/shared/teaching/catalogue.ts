import { ADVICE_NOTES } from '../../../engine/teaching/advice/advice';
import { CHECKS } from '../../../engine/teaching/advice/checklist';
import { STRUCTURES } from '../../../engine/teaching/advice/structure-list';
import { POINTS } from '../../../engine/teaching/points';
import type { Wording } from '../../../engine/teaching/wording';
import { answerNotes, examPractice, exercises, guidance } from '../messages/teaching';

/** Every teaching message that a language translates. No screen imports this: each takes only its own. */
export const TEACHING_MESSAGES: Wording[] = [
  ...POINTS.flatMap(({ name, why, lesson }) => [name, ...why, lesson]),
  ...Object.values(CHECKS).flatMap(({ name, tip }) => [name, tip]),
  ...STRUCTURES.map(({ name }) => name),
  ...[ADVICE_NOTES, answerNotes, examPractice, exercises, guidance].flatMap((table) => Object.values(table)),
];
