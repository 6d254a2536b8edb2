import { useEffect, useRef, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '../../../shared/design/Button';
import { Notice } from '../../../shared/design/Notice';
import { t } from '../../../shared/language/t';
import { write } from '../../../shared/messages/write';
import { useDocument, useEditor, useTutor } from '../../document/context';
import { minutesFromNow } from '../../document/clock';
import { awaitsExam } from '../../document/state';
import { goOnAfterExam, seeExamEnd, setClock } from '../../document/transitions';

const words = write.exam;

/** The two moments at which the editor is locked: before a timed task starts, and when its time is up. */
export function ExamNotice(): ReactElement | null {
  const document = useDocument();
  const editor = useEditor();
  const minutes = useTutor((state) => (awaitsExam(state) ? state.task?.minutes : null));
  const isOver = useTutor((state) => state.isExamOver);
  const over = useRef<HTMLDivElement>(null);

  // The focus goes to the notice and not its button, which a learner who is still typing would press with a space.
  useEffect(() => over.current?.focus(), [isOver]);

  useEffect(() => {
    if (isOver) document.act(seeExamEnd);
  }, [isOver, document]);

  function unlock(change: () => void): void {
    flushSync(change);
    editor?.focus();
  }

  if (isOver) {
    const goOn = <Button onClick={() => unlock(() => document.act(goOnAfterExam))}>{t(words.goOn)}</Button>;
    return (
      <div ref={over} tabIndex={-1} role="status" className="exam-over">
        <Notice tone="success" title={t(words.over)} actions={goOn}>
          {t(words.overText)}
        </Notice>
      </div>
    );
  }
  if (!minutes) return null;
  const start = (
    <Button
      variant="primary"
      icon="clock"
      onClick={() => unlock(() => document.act(setClock, minutesFromNow(minutes)))}
    >
      {t(words.start)}
    </Button>
  );
  return (
    <Notice title={t(words.ready, { minutes })} actions={start}>
      {t(words.readyText)} {t(words.running)}
    </Notice>
  );
}
