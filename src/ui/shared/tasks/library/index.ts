import * as v from 'valibot';
import { TaskSchema, type Task } from '../../../../storage/task';
import { EXAM_TASKS } from '../exams/tasks';
import { A1 } from './a1';
import { A2 } from './a2';
import { B1 } from './b1';
import { B2 } from './b2';
import { C1 } from './c1';
import { C2 } from './c2';

/** Links and stored texts name a prompt by its id, so an id never changes. The charts' figures are invented. */
export const LIBRARY: Task[] = [...A1, ...A2, ...B1, ...B2, ...C1, ...C2, ...EXAM_TASKS].map((task) =>
  v.parse(TaskSchema, task),
);
