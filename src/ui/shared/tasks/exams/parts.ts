import parts from '../../../../../content/exams/parts.json' with { type: 'json' };
import type { Task } from '../../../../storage/task';

/** A kind of writing task in an exam. Its tasks' ids start with its own. */
export type ExamPart = (typeof parts)[number];

export const partsOf = (examId: string): ExamPart[] => parts.filter(({ id }) => id.startsWith(`exam-${examId}-`));

export const isInPart = (task: Pick<Task, 'id'>, part: Pick<ExamPart, 'id'>): boolean =>
  `${task.id}-`.startsWith(`${part.id}-`);
