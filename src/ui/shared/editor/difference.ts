import { countsAsWord, tokenise, writingIn } from '../../../engine/text/tokens';

/** `before.slice(start, endBefore)` became `after.slice(start, endAfter)`. */
export interface Difference {
  start: number;
  endBefore: number;
  endAfter: number;
}

const isBreak = (character: string | undefined): boolean => character === ' ' || character === '\n';

/** The one stretch outside which two texts are the same, widened so that it splits no word. */
export function differenceOf(before: string, after: string): Difference {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before.charCodeAt(start) === after.charCodeAt(start)) start++;
  while (start > 0 && !isBreak(before[start - 1])) start--;
  let [endBefore, endAfter] = [before.length, after.length];
  while (Math.min(endBefore, endAfter) > start && before.charCodeAt(endBefore - 1) === after.charCodeAt(endAfter - 1)) {
    endBefore--;
    endAfter--;
  }
  while (endBefore < before.length && !isBreak(before[endBefore])) {
    endBefore++;
    endAfter++;
  }
  return { start, endBefore, endAfter };
}

/** A list's marker, or a word that is hyphenated at a line's end, lies within this many characters of the line break. */
const LAYOUT_REACH = 24;

const wordsIn = (stretch: string): number => tokenise(stretch).filter(countsAsWord).length;

/** Counts only the words that changed, so that a keystroke in a long text costs no more than in a short one. */
export function recountWords(before: string, count: number, after: string): number {
  const [old, now] = [writingIn(before), writingIn(after)];
  const { start, endBefore, endAfter } = differenceOf(old, now);
  const near = old.slice(start - LAYOUT_REACH, endBefore + LAYOUT_REACH) + now.slice(start, endAfter);
  if (start >= LAYOUT_REACH && !/[\r\n]/.test(near)) {
    // The comma keeps the stretch from being read as the start of a line.
    return count - wordsIn(`, ${old.slice(start, endBefore)}`) + wordsIn(`, ${now.slice(start, endAfter)}`);
  }
  // Near a line break, what counts as a word depends on the lines around it, so whole paragraphs are counted.
  const from = Math.max(0, old.lastIndexOf('\n\n', start - 2));
  const gap = old.indexOf('\n\n', endBefore);
  const rest = gap < 0 ? 0 : old.length - gap;
  return count - wordsIn(old.slice(from, old.length - rest)) + wordsIn(now.slice(from, now.length - rest));
}
