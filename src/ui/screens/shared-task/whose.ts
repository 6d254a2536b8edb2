import type { Feedback } from '../../../classroom/feedback-file';
import { nameKey } from '../../../classroom/name-match';
import { sourceOf } from '../../../classroom/task-identity';
import { grewFrom } from '../../../storage/drafts';
import type { Profile, Writing } from '../../../storage/records';

/** The text on this device that a hand-in or a feedback is about, even if it has been revised or trimmed since. */
export function writingOf({ task, text }: Pick<Feedback, 'task' | 'text'>, all: Writing[]): Writing | undefined {
  const answers = all.filter((writing) => !task || (writing.task && sourceOf(writing.task) === sourceOf(task)));
  return all.find((writing) => text !== '' && writing.text === text) ?? answers.find((one) => grewFrom(one.text, text));
}

/** The learner on this device whom a feedback is for: by the name on it, or else by its text. */
export function addresseeOf(feedback: Feedback, everyone: Profile[], all: Writing[]): Profile | undefined {
  const named = everyone.find(({ name }) => nameKey(name) !== '' && nameKey(name) === nameKey(feedback.name));
  const owner = writingOf(feedback, all)?.owner;
  return named ?? everyone.find(({ id }) => id === owner);
}
