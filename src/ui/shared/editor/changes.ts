import { ChangeSet, type ChangeSpec } from '@codemirror/state';
import { diffArrays } from 'diff';
import { differenceOf } from './difference';

/** The search is quadratic, so texts that are further apart count as one replaced by the other. */
const MOST_CHANGED_PIECES = 800;

/** The editor keeps every line break as one character. */
export function withPlainLineBreaks(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** Edits of whole words that lead from one text to another. */
export function changesBetween(before: string, after: string): ChangeSet {
  const { start, endBefore, endAfter } = differenceOf(before, after);
  const [old, now] = [before.slice(start, endBefore), after.slice(start, endAfter)];
  const piecesOf = (text: string): string[] => text.match(/\S+|\s+/g) ?? [];
  const parts = diffArrays(piecesOf(old), piecesOf(now), { maxEditLength: MOST_CHANGED_PIECES });
  if (!parts) return ChangeSet.of({ from: start, to: endBefore, insert: now }, before.length);
  let at = start;
  const edits = parts.flatMap(({ added, removed, value }): ChangeSpec[] => {
    const [from, words] = [at, value.join('')];
    if (added) return [{ from, insert: words }];
    at += words.length;
    return removed ? [{ from, to: at }] : [];
  });
  return ChangeSet.of(edits, before.length);
}
