import type { Task } from '../../../storage/task';
import { t } from '../language/t';
import { drafts } from '../messages/drafts';

const TITLE_WORDS = 7;
const TITLE_CHARACTERS = 60;

/** The task's title, or the opening words of free writing. */
export function titleOf(task: Task | null, text: string): string {
  if (task?.title) return task.title;
  const line = text.trim().split('\n', 1)[0]?.trim() ?? '';
  const opening = [...line.split(/\s+/, TITLE_WORDS).join(' ')].slice(0, TITLE_CHARACTERS).join('');
  return opening ? opening + (opening.length < line.length ? '…' : '') : t(drafts.untitled);
}
