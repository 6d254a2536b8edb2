import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';

function markAt({ target }: Event): HTMLElement | null {
  return target instanceof Element ? target.closest('[data-mark]') : null;
}

/** Reports the id of the mark under a click or a tap, or null where there is none. */
export function picking(onPick: (id: number | null) => void): Extension {
  let isTouch = false;
  return EditorView.domEventHandlers({
    pointerdown(event) {
      isTouch = event.pointerType === 'touch';
    },
    // A phone's keyboard would cover the hint, so only a second tap on an underline places the cursor.
    mousedown: (event) => isTouch && markAt(event)?.matches('.mark-hint:not(.is-open)'),
    click(event, view) {
      const mark = markAt(event);
      const isSelecting = !isTouch && !view.state.selection.main.empty;
      onPick(mark && !isSelecting ? Number(mark.dataset.mark) : null);
    },
  });
}
