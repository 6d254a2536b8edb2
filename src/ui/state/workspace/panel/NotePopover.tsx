import './panel.css';
import { useEffect, useRef, type ReactElement } from 'react';
import { Button } from '../../../shared/design/Button';
import { useDocument, useEditor, useTutor } from '../../document/context';
import type { Note } from '../../document/notes';
import { locate } from '../../document/state';
import { stepHint } from '../../document/transitions';
import { LANGUAGES } from '../../../shared/language/language';
import { t } from '../../../shared/language/t';
import { useLanguage } from '../../../shared/language/useLanguage';
import { hints } from '../../../shared/messages/hints';
import { shell } from '../../../shared/messages/shell';
import { write } from '../../../shared/messages/write';
import { NoteCard, titleOf } from './NoteCard';

const words = write.hintSteps;

function Steps({ note }: { note: Note }): ReactElement | null {
  const document = useDocument();
  const notes = useTutor((state) => state.steps);
  if (notes.length < 2 || !notes.includes(note)) return null;
  const step = (by: 1 | -1) => () => document.act(stepHint, by, 0);
  return (
    <>
      <Button small variant="quiet" icon="left" aria-label={t(words.previous)} onClick={step(-1)} />
      <span className="muted small">{t(words.position, { number: notes.indexOf(note) + 1, all: notes.length })}</span>
      <Button small variant="quiet" icon="right" aria-label={t(words.next)} onClick={step(1)} />
    </>
  );
}

function OpenPopover({ note }: { note: Note }): ReactElement {
  const document = useDocument();
  const editor = useEditor();
  const element = useRef<HTMLDivElement>(null);
  const { tag, dir } = LANGUAGES[useLanguage()];
  const takesFocus = useTutor((state) => state.open?.takesFocus);

  useEffect(() => {
    // A learner who is pressing "Next hint" keeps their place on it.
    if (takesFocus && !element.current?.querySelector('.note-steps :focus'))
      element.current?.focus({ preventScroll: true });
  }, [takesFocus, note.id]);

  function backToText(): void {
    const place = locate(document.getState(), note, note.reach);
    editor?.focus({ on: place ? { start: place.end, end: place.end } : undefined, withoutKeyboard: true });
  }

  function close(): void {
    backToText();
    document.set({ open: null });
  }

  return (
    <div
      ref={element}
      className="note-popover"
      // The editor around it is English in every language.
      lang={tag}
      dir={dir}
      role="dialog"
      aria-label={t(hints.card)}
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      <div className="note-head">
        <strong className={`note-title of-${note.reach}`} aria-live="polite">
          {titleOf(note)}
        </strong>
        <div className="note-steps">
          <Steps note={note} />
          <Button small variant="quiet" icon="close" aria-label={t(shell.close)} onClick={close} />
        </div>
      </div>
      <NoteCard key={note.id} note={note} onLeave={backToText} />
    </div>
  );
}

/** Rendered with no note too, so that it is downloaded before the first click. */
export default function NotePopover({ note }: { note: Note | undefined }): ReactElement | undefined {
  return note && <OpenPopover note={note} />;
}
