import { diffArrays, type ChangeObject } from 'diff';
import { tokenise } from '../../../engine/text/tokens';

export interface WordChange {
  kind: 'same' | 'removed' | 'added';
  text: string;
}

/** Texts further apart than this many words are shown as one replaced by the other, since the search is quadratic. */
const MAX_CHANGED_WORDS = 1500;
/** A longer match is no chance. */
const CHANCE_TOKENS = 2;

/** Each token with the space after it. */
function piecesOf(text: string): string[] {
  const tokens = tokenise(text);
  return tokens.map((token, index) => text.slice(token.start, tokens[index + 1]?.start ?? token.end));
}

/** A stretch of both texts, as the number of its tokens in each. */
interface Run {
  isSame: boolean;
  removed: number;
  added: number;
}

const sizeOf = (run: Run | undefined): number => (run && !run.isSame ? Math.max(run.removed, run.added) : 0);

/** Unrelated sentences share a "the" here and a "to" there. Such a match, between larger changes, joins them into one. */
function withoutChanceMatches(parts: ChangeObject<string[]>[]): Run[] {
  const runs: Run[] = [];
  const change = (removed: number, added: number): void => {
    const last = runs.at(-1)?.isSame === false ? runs.pop() : undefined;
    const run = { isSame: false, removed: removed + (last?.removed ?? 0), added: added + (last?.added ?? 0) };
    const [earlier, same] = [runs.at(-2), runs.at(-1)];
    const isChance = same && same.added <= CHANCE_TOKENS && Math.min(sizeOf(earlier), sizeOf(run)) > same.added;
    if (!isChance) return void runs.push(run);
    runs.pop();
    change(run.removed + same.removed, run.added + same.added);
  };
  for (const { added, removed, count } of parts) {
    if (added || removed) change(removed ? count : 0, added ? count : 0);
    else runs.push({ isSame: true, removed: count, added: count });
  }
  return runs;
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
  const take = (pieces: string[], end: number, count: number): string => pieces.slice(end - count, end).join('');
  return withoutChanceMatches(changes).flatMap(({ isSame, removed, added }): WordChange[] => {
    const [was, is] = [take(old, (oldAt += removed), removed), take(now, (newAt += added), added)];
    if (isSame) return [{ kind: 'same', text: is }];
    const both: WordChange[] = [
      { kind: 'removed', text: was },
      { kind: 'added', text: is },
    ];
    return both.filter(({ text }) => text);
  });
}
