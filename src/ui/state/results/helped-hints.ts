import type { Span } from '../../../engine/text/span';
import type { StoredHint } from '../../../storage/result';
import type { ShownFix } from '../../../storage/shown-fixes';
import { textOf, wordsAround } from '../../shared/feedback/context';

const REACH = 4;
/** Of a fix's surrounding words, the share that must be around a hint for it to be the same mistake. */
const LEAST_SHARED = 0.4;

/** The nearest first on each side. */
function sidesOf(text: string, place: Span): string[][] {
  const { before, after } = wordsAround(text, place);
  return [before.toReversed(), after].map((side) =>
    side.slice(0, REACH).map((word) => textOf(text, word).toLowerCase()),
  );
}

/** Neighbours may have been fixed meanwhile, so the words need only be near. Those in the same places settle a tie. */
function sharedBy(ours: string[][], theirs: string[][]): number {
  const scores = ours.flatMap((words, side) =>
    words.map((word, at) => (theirs[side]?.[at] === word ? 1 : theirs[side]?.includes(word) ? 0.9 : 0)),
  );
  return scores.length > 0 ? scores.reduce<number>((sum, score) => sum + score, 0) / scores.length : 1;
}

/** For each of a draft's hints whose fix was shown, the last record of that. */
export function hintsHelpedBy(
  fixes: ShownFix[],
  { text, hints }: { text: string; hints: StoredHint[] },
): Map<StoredHint, ShownFix> {
  const helped = new Map<StoredHint, ShownFix>();
  for (const fix of fixes) {
    const [words, sides] = [textOf(fix.context, fix).trim(), sidesOf(fix.context, fix)];
    // A later check may draw the same hint wider or narrower.
    const isAlike = (other: string): boolean =>
      other === words || ` ${other} `.includes(` ${words} `) || ` ${words} `.includes(` ${other} `);
    const [best] = hints
      .filter((hint) => (hint.type === fix.type && hint.fix === fix.fix) || isAlike(textOf(text, hint).trim()))
      .map((hint) => ({ hint, shared: sharedBy(sides, sidesOf(text, hint)), isFree: !helped.get(hint)?.isTaken }))
      .filter(({ shared }) => shared >= LEAST_SHARED)
      .sort((a, b) => b.shared - a.shared || Number(b.isFree) - Number(a.isFree));
    if (best) helped.set(best.hint, fix);
  }
  return helped;
}
