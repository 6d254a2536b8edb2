import * as v from 'valibot';
import { fingerprintOf, type Feedback } from '../../../classroom/feedback-file';
import { returned } from '../../../classroom/records';
import { idOfCopy } from '../../../classroom/task-identity';
import { idFrom } from '../../../storage/collection';
import { blankWriting, writings } from '../../../storage/records';
import { revisionId } from '../../../storage/revision';
import { allows, TASK_LIMITS, TaskSchema } from '../../../storage/task';
import { navigate } from '../../shared/site/address';
import { database } from '../../state/saved/database';
import { overruledIn } from './overruled';

/** Makes a new text to revise, beside any that the learner has. The same feedback opens the same text again. */
export async function beginRevision(feedback: Feedback, owner: string): Promise<void> {
  const fingerprint = fingerprintOf(feedback);
  const known = (await database.all(returned)).find(
    (each) => each.owner === owner && fingerprintOf(each.feedback) === fingerprint,
  );
  const id = known?.writingId ?? revisionId(idFrom(owner + fingerprint));
  if (!(await database.all(writings)).some((writing) => writing.id === id)) {
    const title = feedback.title.slice(0, TASK_LIMITS.title);
    const given = feedback.task ?? v.parse(TaskSchema, { id, title, prompt: '' });
    // The tutor does not give away what the teacher left for the learner to work out.
    const help =
      (feedback.style ?? 'corrections') !== 'corrections' && allows(given.help, 'fixes') ? 'no-fixes' : given.help;
    const task = { ...given, help, id: idOfCopy(given, owner, []), title: given.title || title, minutes: null };
    const text = feedback.text.replace(/\r\n?/g, '\n');
    void database.put(writings, { ...blankWriting(owner, task), id, text, dismissed: overruledIn(feedback) });
  }
  void database.put(returned, { id, owner, updatedAt: Date.now(), writingId: id, feedback });
  navigate(`#/write?text=${id}`, { replace: true });
}
