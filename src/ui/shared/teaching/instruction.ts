import type { Exercise } from '../../../engine/teaching/exercises';
import { t } from '../language/t';
import { exercises } from '../messages/teaching';

/** A gap says how many words it takes, which rules out most other tenses. */
export function instructionOf({ instruction, answers: [model = ''] }: Exercise): string {
  if (instruction === 'rightForm') return t(exercises.rightForm, { count: model.split(' ').length });
  return t(exercises[instruction]);
}
