import { TaskSchema, type Task } from './task';
import { pack, unpack, type PackedFormat, type PackedProblem } from './packed';

export const TASK_CODE: PackedFormat<Task> = { version: 1, schema: TaskSchema, maxJsonBytes: 600_000 };

export type DecodedTask = { task: Task } | { problem: PackedProblem };

/** Safe in a URL as it is. Keep it after the `#`, which no server is sent. */
export function encodeTask(task: Task): string {
  return pack(TASK_CODE, task);
}

export function decodeTask(code: string): DecodedTask {
  const unpacked = unpack(TASK_CODE, code);
  return 'value' in unpacked ? { task: unpacked.value } : unpacked;
}

/** `site` is any address of the page. */
export function taskLink(site: string, task: Task): string {
  return new URL(`#/task?t=${encodeTask(task)}`, site).href;
}
