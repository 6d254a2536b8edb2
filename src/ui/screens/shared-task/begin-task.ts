import { idOfCopy } from '../../../classroom/task-identity';
import { ownPrompts, writings } from '../../../storage/records';
import type { Task } from '../../../storage/task';
import { navigate } from '../../shared/site/address';
import { database } from '../../state/saved/database';

/** The same task, mended or not, leads this learner back to the same text, and never to that of another on this computer. */
export async function beginTask(task: Task, owner: string): Promise<void> {
  const [texts, prompts] = await Promise.all([database.all(writings), database.all(ownPrompts)]);
  const answered = texts.filter((text) => text.owner === owner).sort((a, b) => b.updatedAt - a.updatedAt);
  const kept = [...answered.flatMap((text) => text.task ?? []), ...prompts.filter((prompt) => prompt.owner === owner)];
  const id = idOfCopy(task, owner, kept);
  void database.put(ownPrompts, { ...task, id, owner });
  navigate(`#/write?task=${id}`, { replace: true });
}
