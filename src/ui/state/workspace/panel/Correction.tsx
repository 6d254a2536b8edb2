import { useId, useState, type ReactElement } from 'react';
import { announce } from '../../../shared/design/Announcer';
import { Button } from '../../../shared/design/Button';
import { useDocument, useEditor, useTutor } from '../../document/context';
import type { Note } from '../../document/notes';
import { correctedWith, correctionFor, seeFixes, takeCorrection } from '../../document/transitions';
import { ChangedText } from '../../../shared/feedback/ChangedText';
import { textOf } from '../../../shared/feedback/context';
import { t } from '../../../shared/language/t';
import { hints } from '../../../shared/messages/hints';

const words = hints.correction;

/** The note's whole sentence with every fix made. Like a single fix, it stays out of sight until it is asked for. */
export function Correction({ note, text }: { note: Note; text: string }): ReactElement | null {
  const document = useDocument();
  const editor = useEditor();
  const id = useId();
  const correction = useTutor((state) => correctionFor(state, note));
  const [isShown, setShown] = useState(false);
  if (correction === undefined || !note.sentence) return null;
  if (correction === null) return <p className="muted small">{t(words.none)}</p>;

  function show(): void {
    setShown(true);
    document.act((state) => seeFixes(state, correctedWith(state, note), text));
  }

  function take(): void {
    const { version } = document.getState();
    document.act(takeCorrection, note, text);
    editor?.focus({ withoutKeyboard: true });
    if (document.getState().version !== version) announce(t(hints.fix.done));
  }

  if (!isShown) {
    return (
      <div className="correction">
        <Button small icon="write" onClick={show}>
          {t(words.show)}
        </Button>
      </div>
    );
  }
  return (
    <div className="correction stack tight" role="group" aria-label={t(words.title)}>
      <div id={id} className="stack tight">
        <ChangedText before={textOf(text, note.sentence)} after={correction} />
        <p className="muted small">{t(words.caution)}</p>
      </div>
      <div>
        {/* The second half of a double click must not put in a sentence unseen. */}
        <Button small variant="primary" autoFocus aria-describedby={id} onClick={({ detail }) => detail < 2 && take()}>
          {t(words.take)}
        </Button>
      </div>
    </div>
  );
}
