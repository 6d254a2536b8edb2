import { hashText } from '../../../engine/maths/hashing';
import type { Exercise } from '../../../engine/teaching/exercises';
import type { Point } from '../../../engine/teaching/point';
import { differenceOf } from '../../shared/editor/difference';
import type { Repair } from './repair';
import type { Scheduled } from './schedule';

/** The learner mends their own sentence in an editor. */
export interface Rewrite extends Slot {
  shape: 'rewrite';
  solution: string;
}

export interface Question extends Scheduled {
  exercise: Exercise | Rewrite;
  point: Point | undefined;
  /** Set where the sentence is the learner's own. */
  repair?: Repair;
}

/** The whole words that differ, which are never empty, and the words on each side. */
export interface Slot {
  before: string;
  wrong: string;
  right: string;
  after: string;
}

export function slotOf({ wrong, right }: Pick<Repair, 'wrong' | 'right'>): Slot {
  const difference = differenceOf(wrong, right);
  let { start, endBefore, endAfter } = difference;
  if (start === Math.min(endBefore, endAfter)) start = wrong.lastIndexOf(' ', start - 2) + 1;
  while (/[.,!?;:]/.test(wrong.charAt(endBefore - 1)) && wrong[endBefore - 1] === right[endAfter - 1]) {
    endBefore--;
    endAfter--;
  }
  const [before, after] = [wrong.slice(0, start), wrong.slice(endBefore)];
  return { before, wrong: wrong.slice(start, endBefore), right: right.slice(start, endAfter), after };
}

const mixed = (items: string[], seed: string): string[] =>
  items.toSorted((a, b) => hashText(seed + a) - hashText(seed + b));

/** The shapes that suit a mistake, the easiest first. */
export function exercisesFor(repair: Repair): (Exercise | Rewrite)[] {
  const slot = slotOf(repair);
  const { before, wrong, right, after } = slot;
  const { type } = repair.hint;
  const common = { id: repair.wrong, solution: repair.right };
  const isOneWord = !wrong.includes(' ') && !right.includes(' ');
  const shapes: (Exercise | Rewrite)[] = [
    { ...common, shape: 'choose', before, after, options: mixed([wrong, right], repair.wrong), answers: [right] },
  ];
  // Where two words disagree, either of them could be called the wrong one.
  if (isOneWord && type !== 'agreement' && type !== 'noun-number') {
    const [words, wrongAt] = [repair.wrong.split(' '), before.split(' ').length - 1];
    shapes.push({ ...common, shape: 'find', words, wrongAt, answers: words.slice(wrongAt, wrongAt + 1) });
  }
  if (isOneWord && type !== 'capitals')
    shapes.push({ ...common, shape: 'gap', before, after, cue: wrong, answers: [right] });
  if (type === 'word-order') {
    const words = right.split(' ');
    const stop = /^\S*/.exec(after)?.[0] ?? '';
    const inOrder = [before.trim(), ...words.with(-1, words.at(-1) + stop), after.slice(stop.length).trim()].filter(
      Boolean,
    );
    const pieces = mixed(inOrder, repair.wrong);
    if (pieces.join(' ') === repair.right) pieces.reverse();
    shapes.push({ ...common, shape: 'order', pieces, answers: [inOrder.join(' ')] });
  }
  return [...shapes, { ...slot, shape: 'rewrite', solution: repair.right }];
}
