import '../../../shared/editor/marks.css';
import './answer.css';
import { standardKeymap } from '@codemirror/commands';
import { Compartment, EditorState, type Range } from '@codemirror/state';
import { Decoration, drawSelection, EditorView, keymap, WidgetType } from '@codemirror/view';
import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react';
import { isComment, samePlace, type Marked } from '../../../../classroom/edits';
import type { Span } from '../../../../engine/text/span';
import { tokenise } from '../../../../engine/text/tokens';
import { classes } from '../../../shared/design/classes';

class Sign extends WidgetType {
  constructor(
    readonly className: string,
    readonly text = '',
  ) {
    super();
  }

  override eq(other: Sign): boolean {
    return other.className === this.className && other.text === this.text;
  }

  toDOM(): HTMLElement {
    const element = document.createElement(this.text ? 'sup' : 'span');
    return Object.assign(element, { className: this.className, textContent: this.text });
  }
}

function decorationsOf(marks: Marked[], lit: Span | undefined): Range<Decoration>[] {
  const ring = lit && lit.start < lit.end ? [Decoration.mark({ class: 'is-open' }).range(lit.start, lit.end)] : [];
  const numbered = marks.flatMap((mark, index) => {
    const gap = classes('mark-hint mark-gap', lit && samePlace(lit, mark) && 'is-open');
    const place =
      mark.start === mark.end
        ? Decoration.widget({ widget: new Sign(gap) }).range(mark.start)
        : Decoration.mark({ tagName: 'mark', class: classes('mark-hint', isComment(mark) && 'mark-comment') }).range(
            mark.start,
            mark.end,
          );
    return [place, Decoration.widget({ widget: new Sign('mark-number', `${index + 1}`), side: 1 }).range(mark.end)];
  });
  return [...numbered, ...ring];
}

/** Whole words and marks: those that are selected, or the one at the caret. */
function pickedIn({ doc, selection: { main } }: EditorState): Span | undefined {
  const picked = tokenise(doc.toString()).filter(({ start, end }) =>
    main.empty ? start <= main.from && main.from <= end : start < main.to && main.from < end,
  );
  const [first, last] = [picked[0], main.empty ? picked[0] : picked.at(-1)];
  return first && last && { start: first.start, end: last.end };
}

interface PickableTextProps {
  label: string;
  text: string;
  /** In text order. */
  marks: Marked[];
  lit?: Span;
  onPick(words: Span | undefined): void;
  onEnter?(): void;
  onDelete?(): void;
}

const marking = new Compartment();

/** A text that cannot be typed in, but whose words can be picked by mouse, finger or keyboard. */
export function PickableText({ label, text, marks, lit, onPick, onEnter, onDelete }: PickableTextProps): ReactElement {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const pick = useEffectEvent(onPick);
  const press = useEffectEvent((key: string): boolean => {
    (key === 'Enter' ? onEnter : onDelete)?.();
    return true;
  });

  useEffect(() => {
    const keys = ['Enter', 'Delete', 'Backspace'].map((key) => ({ key, run: () => press(key) }));
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      extensions: [
        EditorState.readOnly.of(true),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': label, inputmode: 'none' }),
        drawSelection(),
        keymap.of([...keys, ...standardKeymap]),
        marking.of([]),
        EditorView.updateListener.of(({ selectionSet, state }) => selectionSet && pick(pickedIn(state))),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [label]);

  useEffect(() => {
    const doc = view.current?.state.doc.toString() ?? '';
    // CodeMirror would count CRLF as one unit, and move every later place.
    const shown = text.replace(/\r\n?/g, (end) => '\n'.padStart(end.length));
    view.current?.dispatch({
      changes: doc === shown ? undefined : { from: 0, to: doc.length, insert: shown },
      effects: marking.reconfigure(
        EditorView.decorations.of(
          Decoration.set(decorationsOf(marks, lit && lit.end <= text.length ? lit : undefined), true),
        ),
      ),
    });
  }, [label, text, marks, lit]);

  return <div ref={parent} className="pickable-text" />;
}
