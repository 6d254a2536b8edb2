import { StateField, type Text } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';

/** Unicode's own limit for text that can be streamed. No language puts so many marks on a letter. */
const MOST_DRAWN = 30;
const PILE = new RegExp(String.raw`\p{M}[\p{M}\u200c\u200d]{${MOST_DRAWN},}`, 'gu');
const HIDDEN = Decoration.replace({});

function excessIn(doc: Text): DecorationSet {
  const piles = [...doc.toString().matchAll(PILE)];
  return Decoration.set(
    piles.map(({ 0: pile, index }) =>
      HIDDEN.range(index + [...pile].slice(0, MOST_DRAWN).join('').length, index + pile.length),
    ),
  );
}

/** A browser takes seconds to draw thousands of accents on one letter. They stay in the text, and are not drawn. */
export const accentPiles = StateField.define<DecorationSet>({
  create: ({ doc }) => excessIn(doc),
  update(hidden, { changes, newDoc }) {
    let mayPile = hidden.size > 0 && !changes.empty;
    changes.iterChangedRanges((_from, _to, start, end) => {
      mayPile ||= /\p{M}/u.test(newDoc.sliceString(Math.max(0, start - 2), end + 2));
    });
    return mayPile ? excessIn(newDoc) : hidden;
  },
  provide: (field) => [
    EditorView.decorations.from(field),
    EditorView.atomicRanges.of(({ state }) => state.field(field)),
  ],
});
