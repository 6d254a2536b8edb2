import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react';
import { isAnswered } from '../../../../classroom/class-set';
import type { ClassAnswer } from '../../../../classroom/records';
import { isMarkedByTeacher } from '../../../../classroom/edited-answer';
import { browserNotes } from '../../../../storage/notes';
import { Notice } from '../../../shared/design/Notice';
import { t } from '../../../shared/language/t';
import { deskBackup as words } from '../../../shared/messages/desk-backup';
import { ExportButton } from '../../../state/saved/ExportButton';
import { useLastBackup } from '../../../state/saved/last-backup';
import { usePersistence, type Persistence } from '../../../state/saved/persistence';

/** A teacher who marks in the table may still be typing the last mark or its comment. */
const PAUSE_MS = 8000;

interface SetBackupProps {
  setId: string;
  /** Those that count, in the order in which they are marked. */
  answers: ClassAnswer[];
}

/** Downloads once for each `stage` of the marking, so that a corrected mark does not fill the downloads. */
function useAutomaticBackup(setId: string, stage: string, changedAt: number, isDue: boolean): void {
  const save = useEffectEvent(() => {
    const note = `backed-up.${setId}`;
    if (!isDue || browserNotes.get(note) === stage) return;
    browserNotes.set(note, stage);
    import('../../../state/saved/download-backup')
      .then(({ downloadBackup }) => downloadBackup())
      .catch(() => browserNotes.remove(note));
  });
  const changedBefore = useRef(changedAt);
  useEffect(() => {
    const timer = setTimeout(() => save(), changedAt === changedBefore.current ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [changedAt, isDue]);
  useEffect(() => () => save(), []);
}

function Reminder({ setId, answers, risk }: SetBackupProps & { risk: Exclude<Persistence, 'kept'> }): ReactElement {
  const answered = answers.filter(isAnswered);
  const marked = answered.filter(isMarkedByTeacher).length;
  const isLastDone = answers.at(-1)?.review === 'done';
  // Marks that came in the class's file are no sign that the teacher has finished.
  const hasBegun = answered.some(({ facts }) => facts !== undefined);
  const isFinished = isLastDone || (hasBegun && marked === answered.length);
  const changedAt = Math.max(0, ...answers.map(({ updatedAt }) => updatedAt));
  const isSaved = useLastBackup() >= changedAt;
  useAutomaticBackup(setId, `${marked} ${isLastDone}`, changedAt, isFinished && !isSaved);
  const next = isFinished ? words.changed : words.whenDone;
  return (
    <div className="no-print" aria-live="polite">
      <Notice
        tone={isSaved ? 'success' : 'info'}
        title={t(isSaved ? words.saved : words.due)}
        actions={<ExportButton small />}
      >
        {t(isSaved ? words.keep : next)} {t(words.risks[risk])}{' '}
        {risk === 'seven-days' && <a href="#/settings">{t(words.install)}</a>}
      </Notice>
    </div>
  );
}

/** Wherever the browser has not promised to keep the desk, marking a set ends with a backup. */
export function SetBackup(props: SetBackupProps): ReactElement | null {
  const persistence = usePersistence();
  return persistence && persistence !== 'kept' ? <Reminder {...props} risk={persistence} /> : null;
}
