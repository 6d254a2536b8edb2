import { useEffect, type ReactElement } from 'react';
import type { Task } from '../../../storage/task';
import type { ScreenProps } from '../../shared/site/address';
import { Loading } from '../../shared/design/Loading';
import { Notice } from '../../shared/design/Notice';
import { t } from '../../shared/language/t';
import { write } from '../../shared/messages/write';
import { useTask } from './useTask';
import { useSavedDocument } from '../../state/saved/useSavedDocument';
import { WritingPage } from './WritingPage';

function StoredWriting({ task, id }: { task: Task | null; id?: string }): ReactElement {
  const open = useSavedDocument({ task, id });
  const openId = open?.id;

  // After "New text" a reload must not bring the old one back. This raises no event, so the editor stays as it is.
  useEffect(() => {
    if (id && openId) history.replaceState(null, '', `#/write?text=${openId}`);
  }, [id, openId]);

  return open ? <WritingPage key={openId} {...open} /> : <Loading />;
}

/** `#/write` is free writing, `?task=ID` answers a prompt, and `?text=ID` opens a saved text. */
export default function WriteScreen({ query }: ScreenProps): ReactElement {
  const taskId = query.get('task');
  const task = useTask(taskId);
  if (task === undefined) return <Loading />;
  return (
    <div className="stack">
      {taskId && !task && <Notice tone="warning">{t(write.screen.noTask)}</Notice>}
      <StoredWriting task={task} id={query.get('text') ?? undefined} />
    </div>
  );
}
