import { useEffect, useEffectEvent, type ReactElement } from 'react';
import type { Writing } from '../../storage/records';
import { announce } from '../shared/design/Announcer';
import { Notice } from '../shared/design/Notice';
import { t } from '../shared/language/t';
import { write } from '../shared/messages/write';
import { useSettings } from '../state/saved/profile';
import { markUnattended } from './mark-unattended';
import { TimeLeft } from '../state/workspace/exam/TimeLeft';

const words = write.exam;
/** A tab that has the text open goes first, since only it has the last keystrokes. */
const GRACE_MS = 2000;

/** A test whose text is not on this screen: its clock and the way back, and then its end. */
export default function TestElsewhere({ writing }: { writing: Writing }): ReactElement {
  const { id, examEndsAt, task } = writing;
  const settings = useSettings();
  const end = useEffectEvent(() => {
    announce(t(words.overElsewhere));
    void markUnattended(writing, settings);
  });

  useEffect(() => {
    if (examEndsAt === null) return;
    const timer = setInterval(() => {
      if (Date.now() < examEndsAt + GRACE_MS) return;
      clearInterval(timer);
      end();
    }, GRACE_MS / 4);
    return () => clearInterval(timer);
  }, [examEndsAt]);

  const isRunning = examEndsAt !== null;
  const actions = (
    <>
      {isRunning && <TimeLeft endsAt={examEndsAt} />}
      <a className="button small primary" href={`#/write?text=${encodeURIComponent(id)}`}>
        {t(isRunning ? words.back : words.seeAnswer)}
      </a>
    </>
  );
  return (
    <Notice
      tone={isRunning ? 'warning' : 'info'}
      title={t(isRunning ? words.elsewhere : words.overElsewhere)}
      actions={actions}
    >
      {task?.title}
    </Notice>
  );
}
