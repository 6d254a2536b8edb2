import { LEVELS, levelOf } from '../../../engine/scales';
import type { Task } from '../../../storage/task';

/** A task not yet started, as near the learner's level as possible, in the genre that they have practised least. */
export function nextTask(library: Task[], started: Task[], cefr: number): Task | undefined {
  const level = LEVELS.indexOf(levelOf(cefr));
  // The quarter breaks a tie in favour of the harder task.
  const distance = (task: Task): number => Math.abs(LEVELS.indexOf(task.level ?? 'A1') - level - 0.25);
  const practice = (task: Task): number => started.filter(({ genre }) => genre === task.genre).length;
  const done = new Set(started.map(({ id }) => id));
  const open = library.filter(({ id }) => !done.has(id));
  return open.sort((a, b) => distance(a) - distance(b) || practice(a) - practice(b))[0];
}
