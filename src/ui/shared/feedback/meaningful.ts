import type { Genre, Task } from '../../../storage/task';

const EXAM_GENRES: Genre[] = ['email', 'formal-letter', 'story', 'article', 'review', 'report', 'essay'];

/** The 0–20 mark was learnt from answers to a B2 exam, and means nothing for other tasks. */
export function hasExamMark(task: Task | null | undefined): boolean {
  return task?.level === 'B2' && EXAM_GENRES.includes(task.genre);
}

/** The traits were learnt from whole essays. A shorter text holds too little of each. */
export const MIN_TRAIT_WORDS = 100;
