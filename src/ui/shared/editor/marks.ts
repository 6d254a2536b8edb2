import { StateEffect, StateField, type Range } from '@codemirror/state';
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view';
import type { Span } from '../../../engine/text/span';
import { isTouched, type Reach } from './follow';

/** An empty span is drawn as a sign in the gap. */
export interface Mark extends Span {
  className: string;
  reach?: Reach;
  /** A mark with an id can be picked with a click or a tap. */
  id?: number;
}

class GapSign extends WidgetType {
  constructor(private readonly mark: Mark) {
    super();
  }

  override eq({ mark }: GapSign): boolean {
    return mark.id === this.mark.id && mark.className === this.mark.className;
  }

  override toDOM(): HTMLElement {
    const sign = document.createElement('span');
    sign.className = `${this.mark.className} mark-gap`;
    if (this.mark.id !== undefined) sign.dataset.mark = String(this.mark.id);
    return sign;
  }

  override ignoreEvent(): boolean {
    return false;
  }
}

function decorationOf(mark: Mark): Range<Decoration> {
  const { start, end, className, id, reach = 'word' } = mark;
  if (start === end) return Decoration.widget({ widget: new GapSign(mark), side: 1, reach }).range(start);
  const attributes = id === undefined ? undefined : { 'data-mark': String(id) };
  return Decoration.mark({ class: className, attributes, reach }).range(start, end);
}

export const setMarks = StateEffect.define<Mark[]>();

function layer(holds: (mark: Mark) => boolean): StateField<DecorationSet> {
  return StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(decorations, { changes, effects }) {
      const marks = effects.findLast((effect) => effect.is(setMarks))?.value as Mark[] | undefined;
      if (marks) return Decoration.set(marks.filter(holds).map(decorationOf), true);
      let kept = decorations;
      changes.iterChangedRanges((from, to) => {
        kept = kept.update({
          filterFrom: from - 1,
          filterTo: to + 1,
          filter: (start, end, { spec }) => !isTouched({ start, end }, changes, spec.reach),
        });
      });
      return kept.map(changes);
    },
    provide: (field) => EditorView.decorations.from(field),
  });
}

/** Marks move with the text, and an edit removes those that it touches. Words' marks nest inside sentences'. */
export const markLayers = [layer((mark) => mark.reach !== 'sentence'), layer((mark) => mark.reach === 'sentence')];
