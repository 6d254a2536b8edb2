import type { AssessInput } from '../../../engine/assessment';
import type { Settings } from '../../../storage/records';
import type { Task } from '../../../storage/task';

export function inputFor(text: string, task?: Task | null, settings?: Partial<Settings>): AssessInput {
  return {
    text,
    prompt: task?.prompt || undefined,
    points: task?.points,
    given: task ? [task.title, ...task.phrases] : undefined,
    chart: task?.chart ?? undefined,
    genre: task?.genre,
    variety: settings?.variety,
    ownWords: settings?.ownWords,
  };
}
