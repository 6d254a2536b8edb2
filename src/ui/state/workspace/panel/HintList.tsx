import { memo, useRef, useState, type ReactElement } from 'react';
import { Button } from '../../../shared/design/Button';
import { Choice } from '../../../shared/design/Field';
import { widened } from '../../../shared/feedback/context';
import { MarkedText } from '../../../shared/feedback/MarkedText';
import { useLanguage } from '../../../shared/language/useLanguage';
import { t } from '../../../shared/language/t';
import { hints } from '../../../shared/messages/hints';
import { useDocument, useEditor, useTutor } from '../../document/context';
import { isHint, standsAlone, type Note, type Review } from '../../document/notes';
import { isSkippedJob } from '../../document/planning';
import { locate } from '../../document/state';
import { changeSettings, showDismissed } from '../../document/transitions';
import { NoteCard, titleOf } from './NoteCard';
import { SureFixes } from './SureFixes';

const PAGE = 30;

/** A note's first step: where it is. */
function Place({ note, text }: { note: Note; text: string }): ReactElement {
  const { sentence } = note;
  const opening = { start: note.start, end: note.start };
  const part = isHint(note) ? widened(text, note, 3, sentence) : widened(text, opening, 7, sentence);
  return (
    <span dir="ltr" className={isHint(note) ? undefined : `mark-shade-${note.sentence.shade}`}>
      {sentence && part.start > sentence.start + 1 && '… '}
      <MarkedText text={text} hints={isHint(note) ? [note] : []} part={part} />
      {sentence && part.end < sentence.end - 1 && '\u00a0…'}
    </span>
  );
}

const Item = memo(function Item(props: { note: Note; text: string }): ReactElement {
  const { note } = props;
  useLanguage();
  const document = useDocument();
  const editor = useEditor();
  const item = useRef<HTMLLIElement>(null);
  const isOpen = useTutor(({ open }) => open?.id === note.id && open.where === 'list');

  function focusNeighbour(): void {
    const neighbour = item.current?.nextElementSibling ?? item.current?.previousElementSibling;
    (neighbour?.querySelector('button') ?? item.current?.closest<HTMLElement>('.hint-list'))?.focus();
  }

  return (
    <li ref={item} className="hint-item">
      <button
        type="button"
        className="hint-opener"
        aria-expanded={isOpen}
        onClick={() => document.set({ open: isOpen ? null : { id: note.id, where: 'list' } })}
      >
        <span className={`note-title of-${note.reach}`}>
          {titleOf(note)}{' '}
          {isHint(note) && note.isLessCertain && <span className="badge neutral">{t(hints.lessCertain)}</span>}
        </span>{' '}
        <Place {...props} />
      </button>
      {isOpen && (
        <NoteCard note={note} onLeave={focusNeighbour}>
          <Button
            small
            variant="quiet"
            onClick={() => editor?.focus({ on: locate(document.getState(), note, note.reach) ?? undefined })}
          >
            {t(hints.goTo)}
          </Button>
        </NoteCard>
      )}
    </li>
  );
});

/** Every hint, and then every shaded sentence that has none. */
export function HintList({ review }: { review: Review }): ReactElement {
  const document = useDocument();
  const list = useRef<HTMLDivElement>(null);
  const notes = useTutor((state) => state.shown)
    .filter(standsAlone)
    .sort((a, b) => Number(isHint(b)) - Number(isHint(a)));
  const dismissed = new Set(useTutor((state) => state.dismissed));
  const showLessCertain = useTutor((state) => state.settings.showLessCertain);
  const [most, setMost] = useState(PAGE);
  const hiddenCount =
    review.notes.filter(({ key }) => dismissed.has(key)).length + [...dismissed].filter(isSkippedJob).length;

  function restore(): void {
    list.current?.focus();
    document.act(showDismissed);
  }

  return (
    <div ref={list} className="hint-list stack tight" tabIndex={-1}>
      <p className="muted small">{t(notes.length > 0 ? hints.intro : hints.none)}</p>
      <SureFixes />
      <ul className="plain-list" aria-label={t(hints.list)}>
        {notes.slice(0, most).map((note) => (
          <Item key={note.id} note={note} text={review.text} />
        ))}
      </ul>
      {notes.length > most && <Button onClick={() => setMost(most + PAGE)}>{t(hints.showMore)}</Button>}
      <div className="row spread">
        <Choice
          label={t(hints.showLessCertain)}
          checked={showLessCertain}
          onChange={({ target }) => document.act(changeSettings, { showLessCertain: target.checked })}
        />
        {hiddenCount > 0 && (
          <Button small variant="quiet" onClick={restore}>
            {t(hints.restore, { count: hiddenCount })}
          </Button>
        )}
      </div>
    </div>
  );
}
