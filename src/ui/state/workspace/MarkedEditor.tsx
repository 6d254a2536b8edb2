import { lazy, useCallback, useDeferredValue, useLayoutEffect, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { shallow, useShallow } from 'zustand/shallow';
import { Later } from '../recovery/Later';
import { Editor } from '../../shared/editor/Editor';
import type { TextEditor } from '../../shared/editor/text-editor';
import { useDocument, useEditor, useTutor } from '../document/context';
import { marksOf } from '../document/marks';
import { awaitsExam, locate } from '../document/state';
import { edit } from '../document/transitions';

const NotePopover = lazy(() => import('./panel/NotePopover'));

interface MarkedEditorProps {
  label: string;
  placeholder?: string;
  isLocked?: boolean;
  onReady(editor: TextEditor | null): void;
  onSubmit(): void;
}

/** A view of the document: its text and marks, and the open hint floating under its words. */
export function MarkedEditor({
  label,
  placeholder,
  isLocked = false,
  onReady,
  onSubmit,
}: MarkedEditorProps): ReactElement {
  const document = useDocument();
  const editor = useEditor();
  const [opening] = useState(() => document.getState().text);
  const [element] = useState(() => window.document.createElement('div'));
  const readOnly = useTutor((state) => state.isExamOver || awaitsExam(state)) || isLocked;
  // The editor itself drops the marks that an edit touches. Fading the others need not hold up the keystroke.
  const faded = useDeferredValue(useTutor(useShallow(({ marked, doubtful }) => [marked, doubtful])));
  const floating = useTutor(({ open, shown }) =>
    open?.where === 'text' ? shown.find((note) => note.id === open.id) : undefined,
  );
  const hasNotes = useTutor((state) => state.shown.length > 0);
  const { start, end } = (floating && locate(document.getState(), floating, floating.reach)) ?? {};
  const drawMarks = useCallback(() => editor?.setMarks(marksOf(document.getState())), [editor, document]);

  useLayoutEffect(() => {
    const show = (text: string): void => editor?.show(text, { isStep: document.getState().source === 'tutor' });
    return document.subscribe(({ text }) => text, show, { fireImmediately: true });
  }, [editor, document]);
  // Ahead of React's changes to the page, since the editor reads its selection, which would force a layout of them.
  useLayoutEffect(
    () =>
      document.subscribe(({ review, plan, open, tab, spotlight }) => [review, plan, open, tab, spotlight], drawMarks, {
        equalityFn: shallow,
      }),
    [document, drawMarks],
  );
  useLayoutEffect(() => drawMarks(), [drawMarks, faded]);
  useLayoutEffect(
    () => editor?.setPopover(start === undefined || end === undefined ? null : { place: { start, end }, element }),
    [editor, element, start, end],
  );

  return (
    <>
      <Editor
        text={opening}
        label={label}
        placeholder={readOnly ? undefined : placeholder}
        readOnly={readOnly}
        onReady={onReady}
        onChange={(text, changes, isOwn) => isOwn && document.act(edit, text, changes)}
        onSubmit={onSubmit}
        onPick={(id) => document.set({ open: id === null ? null : { id, where: 'text' } })}
        onRefuse={() => document.set({ problem: 'refused' })}
      />
      {hasNotes &&
        createPortal(
          <Later>
            <NotePopover note={floating} />
          </Later>,
          element,
        )}
    </>
  );
}
