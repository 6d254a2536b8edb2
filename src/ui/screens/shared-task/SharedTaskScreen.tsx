import { useEffect, useMemo, type ReactElement } from 'react';
import { FEEDBACK_FILE } from '../../../classroom/feedback-file';
import { TASK_FILE } from '../../../classroom/task-file';
import { idOfCopy } from '../../../classroom/task-identity';
import { decodeTask } from '../../../storage/task-link';
import { ownPrompts, writings } from '../../../storage/records';
import type { Task } from '../../../storage/task';
import { navigate, type ScreenProps } from '../../shared/site/address';
import { Loading } from '../../shared/design/Loading';
import { Notice } from '../../shared/design/Notice';
import { Page } from '../../shared/design/Page';
import { t } from '../../shared/language/t';
import { fromTeacher } from '../../shared/messages/from-teacher';
import { returned } from '../../shared/messages/returned';
import { database } from '../../state/saved/database';
import { useProfile } from '../../state/saved/profile';
import { beginRevision } from './revision';
import { OpenFile } from '../../shared/files/OpenFile';

const words = fromTeacher.task;

/** The same task, mended or not, leads this learner back to the same text, and never to that of another on this computer. */
async function begin(task: Task, owner: string): Promise<void> {
  const [texts, prompts] = await Promise.all([database.all(writings), database.all(ownPrompts)]);
  const answered = texts.filter((text) => text.owner === owner).sort((a, b) => b.updatedAt - a.updatedAt);
  const kept = [...answered.flatMap((text) => text.task ?? []), ...prompts.filter((prompt) => prompt.owner === owner)];
  const id = idOfCopy(task, owner, kept);
  void database.put(ownPrompts, { ...task, id, owner });
  navigate(`#/write?task=${id}`, { replace: true });
}

/** Where a learner opens a teacher's link, `#/task?t=…`, a task file or a feedback file. */
export default function SharedTaskScreen({ query }: ScreenProps): ReactElement {
  const owner = useProfile()?.id;
  const code = query.get('t');
  const decoded = useMemo(() => (code === null ? undefined : decodeTask(code)), [code]);
  useEffect(() => {
    if (owner && decoded && 'task' in decoded) void begin(decoded.task, owner);
  }, [decoded, owner]);
  if (!owner || (decoded && 'task' in decoded)) return <Loading />;
  return (
    <Page narrow title={t(words.title)}>
      {decoded && <Notice tone="error">{t(words.problems[decoded.problem])}</Notice>}
      <div className="card stack">
        <p>{t(words.lead)}</p>
        <OpenFile format={TASK_FILE} label={t(words.file)} onOpen={(task) => void begin(task, owner)} />
      </div>
      <div className="card stack">
        <p>{t(returned.lead)}</p>
        <OpenFile
          format={FEEDBACK_FILE}
          label={t(returned.open)}
          onOpen={(feedback) => void beginRevision(feedback, owner)}
        />
      </div>
    </Page>
  );
}
