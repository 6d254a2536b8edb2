import type { AssessInput } from '../../../engine/assessment';
import type { Settings } from '../../../storage/records';
import { askedBy, type Task } from '../../../storage/task';

export function inputFor(text: string, task?: Task | null, settings?: Partial<Settings>): AssessInput {
  return {
    text,
    ...(task && askedBy(task)),
    variety: settings?.variety,
    ownWords: settings?.ownWords,
  };
}
