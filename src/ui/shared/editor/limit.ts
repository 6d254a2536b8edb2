import { EditorState, type Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { MAX_CHARACTERS } from '../../../engine/assessment';

/** Refuses any edit that would take the text past the limit, and keeps the text as it was. */
export function lengthLimit(onRefuse: () => void): Extension {
  function refuses(length = 0): boolean {
    if (length > MAX_CHARACTERS) onRefuse();
    return length > MAX_CHARACTERS;
  }
  return [
    // These run before the browser or the editor has spent any time on a huge text.
    EditorView.domEventHandlers({
      paste: (event) => refuses(event.clipboardData?.getData('text/plain').length),
      beforeinput: (event) => refuses(event.data?.length),
      drop: ({ dataTransfer }) =>
        refuses(dataTransfer?.getData('text/plain').length) ||
        [...(dataTransfer?.files ?? [])].some((file) => refuses(file.size)),
    }),
    EditorState.changeFilter.of(({ changes }) => changes.newLength <= changes.length || !refuses(changes.newLength)),
  ];
}
