import { history, historyKeymap, insertNewline, isolateHistory, standardKeymap } from '@codemirror/commands';
import type { Extension } from '@codemirror/state';
import { keymap } from '@codemirror/view';

export { undo } from '@codemirror/commands';

export const ownStep = isolateHistory.of('full');

/** The standard Enter would indent the new line, as for code. */
export const editing: Extension = [
  history(),
  keymap.of([{ key: 'Enter', run: insertNewline, shift: insertNewline }, ...standardKeymap, ...historyKeymap]),
];
