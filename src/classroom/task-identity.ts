import { diffChars } from 'diff';
import * as v from 'valibot';
import { idFrom } from '../storage/collection';
import { COPY_JOINT, TaskSchema, type Task } from '../storage/task';
import { sharedWords } from './alike';

const LONGEST_KEPT_ID = 150;
/** How many letters may be added or removed by correcting a typo or two. "Last" to "next" takes six. */
const TYPO_LETTERS = 4;
/** Under one id, a prompt that keeps less than this is a new task typed over the old one. */
const LEAST_KEPT = 0.5;

/** The teacher's own id, from the task or from a learner's copy of it. */
export const sourceOf = ({ id }: Task): string => id.slice(id.lastIndexOf(COPY_JOINT) + 1).slice(-LONGEST_KEPT_ID);

/**
 * The id of a learner's copy of a teacher's task. It stays the same when the teacher mends the task, differs between
 * the learners of one computer, and carries the teacher's id into the hand-in. `kept` are the learner's tasks so far.
 */
export function idOfCopy(task: Task, owner: string, kept: Task[]): string {
  // The first release named a copy by its contents, from which its source can still be proved.
  const isCopy = (copy: Task): boolean =>
    copy.id.endsWith(COPY_JOINT + sourceOf(task)) ||
    copy.id === idFrom(JSON.stringify([owner, v.parse(TaskSchema, { ...copy, id: task.id })]));
  return kept.find(isCopy)?.id ?? idFrom(owner) + COPY_JOINT + sourceOf(task);
}

/** Whether a hand-in answers the task, perhaps as it stood before a change. */
export function isSameTask(task: Task, handedIn: Task): boolean {
  if (task.prompt === handedIn.prompt) return true;
  if (sourceOf(task) === sourceOf(handedIn)) return sharedWords(task.prompt, handedIn.prompt) >= LEAST_KEPT;
  if (handedIn.id.includes(COPY_JOINT) && task.title !== '') return false;
  return diffChars(task.prompt.trim(), handedIn.prompt.trim(), { maxEditLength: TYPO_LETTERS }) !== undefined;
}
