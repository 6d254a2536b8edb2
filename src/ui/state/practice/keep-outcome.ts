import { cards } from '../../../storage/records';
import { database } from '../saved/database';
import { useProfileStore } from '../saved/profile';
import type { Question } from './question';
import { reschedule, type Outcome } from './schedule';

/** Sets when the question returns for the learner who is using this tab. */
export async function keepOutcome(question: Question, outcome: Outcome): Promise<void> {
  const owner = useProfileStore.getState().profile?.id;
  if (!owner) return;
  const card = (await database.all(cards)).find((each) => each.owner === owner && each.sentence === question.sentence);
  await database.put(cards, reschedule(owner, question, card, outcome, Date.now()));
}
