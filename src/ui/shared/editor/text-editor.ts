import { Compartment, EditorState, StateEffect, Transaction, type ChangeDesc, type Extension } from '@codemirror/state';
import { EditorView, keymap, placeholder, showTooltip, tooltips } from '@codemirror/view';
import type { Span } from '../../../engine/text/span';
import { changesBetween, withPlainLineBreaks } from './changes';
import { FloatingCard, makeRoomBeside, visibleSpace } from './floating';
import { holdKeyboard, onScreenKeyboard } from './keyboard';
import { lengthLimit } from './limit';
import { markLayers, setMarks, type Mark } from './marks';
import { picking } from './picking';
import { accentPiles } from './piles';

export interface EditorEvents {
  /** `isOwn` is false when the change only shows a text that was given. */
  onChange(text: string, changes: ChangeDesc, isOwn: boolean): void;
  /** Ctrl+Enter, or Cmd+Enter on a Mac. */
  onSubmit?(): void;
  /** A click or tap on a mark; null for one elsewhere, and for Escape. */
  onPick?(id: number | null): void;
  /** An edit was refused because the text would be too big. */
  onRefuse?(): void;
}

export interface EditorLook {
  label: string;
  placeholder?: string;
  readOnly?: boolean;
}

/** CodeMirror, set up for prose. Offsets are those of the plain text. */
export class TextEditor {
  readonly #view: EditorView;
  readonly #look = new Compartment();
  readonly #popover = new Compartment();
  #text: string;
  #card: FloatingCard | undefined;
  #commands: typeof import('./commands') | undefined;

  constructor(parent: HTMLElement, text: string, events: () => EditorEvents) {
    this.#text = withPlainLineBreaks(text);
    this.#view = new EditorView({ parent, doc: this.#text, extensions: this.#extensions(events) });
    // The browser's own keys serve until these arrive, which keeps their code off the way to the first keystroke.
    void import('./commands').then((commands) => {
      this.#commands = commands;
      this.#redraw(StateEffect.appendConfig.of(commands.editing));
    });
  }

  /** True while an input method, such as a Japanese keyboard, is in the middle of a word. */
  get isComposing(): boolean {
    return this.#view.compositionStarted;
  }

  setLook({ label, placeholder: prompt, readOnly = false }: EditorLook): void {
    const look = [
      // Grammarly and its like would send the text away, and draw over our own marks.
      EditorView.contentAttributes.of({ 'aria-label': label, 'data-gramm': 'false', tabindex: '0' }),
      EditorState.readOnly.of(readOnly),
      EditorView.editable.of(!readOnly),
      prompt ? placeholder(prompt) : [],
    ];
    this.#view.dispatch({ effects: this.#look.reconfigure(look) });
  }

  /** Shows a text that was not typed here. The marks outside the change stay. Undo takes back a `step` as a whole. */
  show(given: string, { isStep = false } = {}): void {
    if (given === this.#text) return;
    const changes = changesBetween(this.#text, withPlainLineBreaks(given));
    if (changes.empty) return;
    let end = 0;
    changes.iterChangedRanges((_from, _to, _start, last) => (end = last));
    const history = isStep ? this.#commands?.ownStep : Transaction.addToHistory.of(false);
    this.#view.dispatch({
      changes,
      selection: isStep ? { anchor: end } : undefined,
      annotations: [Transaction.remote.of(true), ...(history ? [history] : [])],
      filter: false,
    });
  }

  undo(): void {
    this.#commands?.undo(this.#view);
  }

  setMarks(marks: Mark[]): void {
    this.#redraw(setMarks.of(marks));
  }

  /** Floats `element` beside a place in the text; null takes it away. */
  setPopover(popover: { place: Span; element: HTMLElement } | null): void {
    if (popover && popover.element !== this.#card?.dom) this.#card = new FloatingCard(popover.element);
    const tooltip = (popover && this.#card?.at(popover.place)) ?? null;
    this.#redraw(this.#popover.reconfigure(showTooltip.of(tooltip)));
    if (popover) makeRoomBeside(this.#view, popover.place);
  }

  get cursor(): number {
    return this.#view.state.selection.main.head;
  }

  reveal(position: number): void {
    this.#view.dispatch({ effects: EditorView.scrollIntoView(position, { y: 'nearest', yMargin: 80 }) });
  }

  /** Takes the focus, with `on` selected if it is given. A phone's keyboard can be left down until the next tap. */
  focus({ on, withoutKeyboard = false }: { on?: Span; withoutKeyboard?: boolean } = {}): void {
    if (on) this.#view.dispatch({ selection: { anchor: on.start, head: on.end } });
    if (!this.#view.hasFocus) holdKeyboard(this.#view, withoutKeyboard);
    this.#view.focus();
    this.reveal(this.cursor);
  }

  destroy(): void {
    this.#view.destroy();
  }

  /** A redraw writes CodeMirror's selection into the page, so it must first hear of one that was made a moment ago. */
  #redraw(effects: StateEffect<unknown>): void {
    if (this.#view.hasFocus && !this.isComposing) document.dispatchEvent(new Event('selectionchange'));
    this.#view.dispatch({ effects });
  }

  #extensions(events: () => EditorEvents): Extension {
    const submit = (): boolean => {
      events().onSubmit?.();
      return true;
    };
    const putAway = (): boolean => {
      events().onPick?.(null);
      return false;
    };
    return [
      this.#look.of([]),
      this.#popover.of([]),
      EditorView.lineWrapping,
      // Keeps the cursor clear of a bar that sticks to the bottom of the window.
      EditorView.cursorScrollMargin.of({ x: 5, y: 90 }),
      tooltips({ tooltipSpace: visibleSpace }),
      onScreenKeyboard,
      keymap.of([
        { key: 'Mod-Enter', run: submit },
        { key: 'Escape', run: putAway },
      ]),
      markLayers,
      accentPiles,
      lengthLimit(() => events().onRefuse?.()),
      picking((id) => events().onPick?.(id)),
      EditorView.updateListener.of(({ docChanged, state, changes, transactions }) => {
        if (!docChanged) return;
        this.#text = state.doc.toString();
        events().onChange(this.#text, changes.desc, !transactions.every((each) => each.annotation(Transaction.remote)));
      }),
    ];
  }
}
