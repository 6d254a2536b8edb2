import EXAM_TASKS from '../../../../../content/exams/tasks.json' with { type: 'json' };
import type { Task } from '../../../../storage/task';
import { EXAMS, type Exam } from './exams';

/** A teacher's copy of an exam task has an id of its own, so the task is known by its words. */
export function examTaskOf(task: Pick<Task, 'prompt'> | null | undefined): { id: string; exam: Exam } | undefined {
  const id = EXAM_TASKS.find(({ prompt }) => prompt === task?.prompt)?.id ?? '';
  const exam = EXAMS.find((each) => id.startsWith(`exam-${each.id}-`));
  return exam && { id, exam };
}
