import type { Extension } from '@codemirror/state';
import { EditorView, ViewPlugin } from '@codemirror/view';

/** With `isHeld`, taking the focus does not raise a phone's keyboard over the feedback. */
export function holdKeyboard({ contentDOM }: EditorView, isHeld: boolean): void {
  contentDOM.inputMode = isHeld && matchMedia('(pointer: coarse)').matches ? 'none' : '';
}

export const onScreenKeyboard: Extension = [
  EditorView.domEventHandlers({
    pointerdown(_, view) {
      if (view.contentDOM.inputMode !== 'none') return;
      holdKeyboard(view, false);
      // A keyboard rises only as the focus arrives.
      view.contentDOM.blur();
    },
  }),
  // A keyboard that rises must not hide the line that was tapped.
  ViewPlugin.define((view) => {
    let height = visualViewport?.height ?? 0;
    function keepCursorInView(): void {
      const before = height;
      height = visualViewport?.height ?? 0;
      // A browser's own toolbar takes less than this as the page scrolls.
      if (view.hasFocus && before - height > 120) view.dispatch({ scrollIntoView: true });
    }
    visualViewport?.addEventListener('resize', keepCursorInView);
    return { destroy: () => visualViewport?.removeEventListener('resize', keepCursorInView) };
  }),
];
