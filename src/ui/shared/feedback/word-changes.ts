import { diffArrays } from 'diff';
import { tokenise } from '../../../engine/text/tokens';

export interface WordChange {
  kind: 'same' | 'removed' | 'added';
  text: string;
}

/** Texts further apart than this many words are shown as one replaced by the other, since the search is quadratic. */
const MAX_CHANGED_WORDS = 1500;

/** Each token with the space after it. */
function piecesOf(text: string): string[] {
  const tokens = tokenise(text);
  return tokens.map((token, index) => text.slice(token.start, tokens[index + 1]?.start ?? token.end));
}

export function wordChanges(before: string, after: string): WordChange[] {
  const [old, now] = [piecesOf(before), piecesOf(after)];
  const [oldWords, newWords] = [old.map((piece) => piece.trimEnd()), now.map((piece) => piece.trimEnd())];
  const changes = diffArrays(oldWords, newWords, { maxEditLength: MAX_CHANGED_WORDS });
  if (!changes) {
    return [
      { kind: 'removed', text: `${before}\n\n` },
      { kind: 'added', text: after },
    ];
  }
  let [oldAt, newAt] = [0, 0];
  return changes.map(({ added, removed, count }) => {
    if (!added) oldAt += count;
    if (!removed) newAt += count;
    const pieces = removed ? old.slice(oldAt - count, oldAt) : now.slice(newAt - count, newAt);
    return { kind: removed ? 'removed' : added ? 'added' : 'same', text: pieces.join('') };
  });
}
