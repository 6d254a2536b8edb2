import './share.css';
import { lazy, useState, type ReactElement } from 'react';
import { classSets, setTasks } from '../../../../classroom/records';
import { setOfTask } from '../../../../classroom/filing';
import { TASK_FILE } from '../../../../classroom/task-file';
import { taskLink } from '../../../../storage/task-link';
import { isLocalAddress } from '../../../../lms/embed-address';
import type { Task } from '../../../../storage/task';
import { navigate, type ScreenProps } from '../../../shared/site/address';
import { Later } from '../../../state/recovery/Later';
import { Button } from '../../../shared/design/Button';
import { Dialog } from '../../../shared/design/Dialog';
import { TextField } from '../../../shared/design/Field';
import { Icon } from '../../../shared/design/Icon';
import { Loading } from '../../../shared/design/Loading';
import { Notice } from '../../../shared/design/Notice';
import { t } from '../../../shared/language/t';
import { changes } from '../../../shared/messages/changes';
import { genres } from '../../../shared/messages/prompts';
import { setTask } from '../../../shared/messages/set-task';
import { write } from '../../../shared/messages/write';
import { lengthLabel } from '../../../shared/tasks/length';
import { deskLink, titleOf, useDeskRecord, writer } from '../desk/desk';
import { DeleteButton, DeskPage, Missing } from '../desk/parts';
import { offerUndo } from '../desk/undo';
import { downloadSharedFile } from '../../../shared/files/shared-files';
import { SendLink } from '../../../shared/files/SendLink';
import { shell } from '../../../shared/messages/shell';
import { LINKED_SITE } from '../../../shared/site/linked-site';
import { useOwnRecords } from '../../../state/saved/profile';
import { HandIns } from './HandIns';
import { MAX_QR_CHARACTERS, QrCode } from './QrCode';

const ShareInLms = lazy(() => import('./ShareInLms'));

const words = setTask.share;

function Summary({ task }: { task: Task }): ReactElement {
  const facts = [
    task.level,
    t(genres[task.genre]),
    task.words && lengthLabel(task.words),
    task.minutes && t(write.task.minutes, { count: task.minutes }),
    t(setTask.help[task.help].name),
  ];
  return (
    <section className="card stack" aria-label={t(words.task)}>
      <h2>{t(words.task)}</h2>
      <p className="learner-text">{task.prompt}</p>
      {task.points.length > 0 && (
        <ul>
          {task.points.map((point, index) => (
            <li key={index}>{point}</li>
          ))}
        </ul>
      )}
      <p className="row">
        {facts.filter(Boolean).map((fact) => (
          <span key={fact} className="badge neutral">
            {fact}
          </span>
        ))}
      </p>
      <div className="row">
        <a className="button" href={deskLink('set-task', task.id)}>
          <Icon name="write" /> {t(words.edit)}
        </a>
        <DeleteButton
          name={task.title}
          text={t(words.remove)}
          onDelete={() => {
            navigate(deskLink(), { replace: true });
            offerUndo(t(changes.done.task), writer.remove(setTasks, [task.id]));
          }}
        />
      </div>
    </section>
  );
}

function Sharing({ task, link }: { task: Task; link: string }): ReactElement {
  const [isEnlarged, setEnlarged] = useState(false);
  const fitsQr = link.length <= MAX_QR_CHARACTERS;
  const saveFile = (
    <Button icon="download" onClick={() => downloadSharedFile(TASK_FILE, task.title, task)}>
      {t(words.file)}
    </Button>
  );
  if (!LINKED_SITE) {
    return (
      <section className="card stack" aria-label={t(words.title)}>
        <h2>{t(words.title)}</h2>
        <p>{t(words.noSite)}</p>
        <div>{saveFile}</div>
      </section>
    );
  }
  return (
    <section className="card stack" aria-label={t(words.title)}>
      <h2>{t(words.title)}</h2>
      {isLocalAddress(link) && <Notice tone="warning">{t(words.local)}</Notice>}
      <TextField
        readOnly
        label={t(words.link)}
        hint={t(words.linkHint)}
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <div className="share-ways">
        {fitsQr ? <QrCode text={link} label={t(words.qr)} /> : <p className="muted">{t(words.qrTooLong)}</p>}
        <div className="stack tight">
          <SendLink link={link} caption={task.title} copied={t(shell.copied)} />
          {fitsQr && (
            <Button icon="expand" onClick={() => setEnlarged(true)}>
              {t(words.enlarge)}
            </Button>
          )}
          {saveFile}
        </div>
      </div>
      {isEnlarged && (
        <Dialog wide title={task.title} onClose={() => setEnlarged(false)}>
          <QrCode text={link} label={t(words.qr)} />
        </Dialog>
      )}
    </section>
  );
}

/** A task's one page. Its link comes first until somebody has handed in. */
export default function TaskScreen({ path: [id] }: ScreenProps): ReactElement {
  const saved = useDeskRecord(setTasks, id);
  const [showsPlatforms, setShowsPlatforms] = useState(false);
  const sets = useOwnRecords(classSets);
  if (!saved || !sets) return saved === null ? <Missing /> : <Loading />;
  const { task } = saved;
  const link = taskLink(location.href, task);
  const parts = [
    <div key="task" className="desk-columns">
      <Sharing task={task} link={link} />
      <Summary task={task} />
    </div>,
    <HandIns key="hand-ins" saved={saved} sets={sets} />,
  ];
  return (
    <DeskPage
      title={titleOf(task)}
      actions={
        <a className="button" href={link}>
          <Icon name="person" /> {t(words.preview)}
        </a>
      }
    >
      {setOfTask(saved, sets) ? parts.toReversed() : parts}
      <details onToggle={({ currentTarget }) => setShowsPlatforms(currentTarget.open)}>
        <summary>{t(words.platform)}</summary>
        {showsPlatforms && (
          <Later>
            <ShareInLms task={task} />
          </Later>
        )}
      </details>
    </DeskPage>
  );
}
