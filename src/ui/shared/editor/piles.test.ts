import { EditorState } from '@codemirror/state';
import { expect, it } from 'vitest';
import { accentPiles } from './piles';

function hiddenIn(state) {
  const spans = [];
  state.field(accentPiles).between(0, state.doc.length, (from, to) => void spans.push([from, to]));
  return spans;
}

it('draws only the first 30 accents of a pile, and keeps them all in the text', () => {
  const start = EditorState.create({ doc: 'Việt a'.normalize('NFD'), extensions: accentPiles });
  expect(hiddenIn(start)).toEqual([]);
  const piled = start.update({ changes: { from: 8, insert: '\u0301'.repeat(20_000) } }).state;
  expect(hiddenIn(piled)).toEqual([[38, 20_008]]);
  const moved = piled.update({ changes: { from: 0, insert: 'In ' } }).state;
  expect([hiddenIn(moved), moved.doc.length]).toEqual([[[41, 20_011]], 20_011]);
});
