import * as v from 'valibot';
import EXAM_TASKS from '../../../../content/exams/tasks.json' with { type: 'json' };
import A1 from '../../../../content/tasks/a1.json' with { type: 'json' };
import A2 from '../../../../content/tasks/a2.json' with { type: 'json' };
import B1 from '../../../../content/tasks/b1.json' with { type: 'json' };
import B2 from '../../../../content/tasks/b2.json' with { type: 'json' };
import C1 from '../../../../content/tasks/c1.json' with { type: 'json' };
import C2 from '../../../../content/tasks/c2.json' with { type: 'json' };
import { TaskSchema, type Task } from '../../../storage/task';

/** Links and stored texts name a prompt by its id, so an id never changes. The charts' figures are invented. */
export const LIBRARY: Task[] = [...A1, ...A2, ...B1, ...B2, ...C1, ...C2, ...EXAM_TASKS].map((task) =>
  v.parse(TaskSchema, task),
);
