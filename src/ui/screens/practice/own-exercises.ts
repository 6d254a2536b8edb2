import { mixed, type Exercise } from '../../../engine/teaching/exercises';
import { differenceOf } from '../../shared/editor/difference';
import type { Repair, Rewrite, Slot } from '../../state/practice/question';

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

/**
 * The easier shape first. Nobody has listed every right way to mend a learner's sentence, so its only closed exercise
 * is the choice between the mistake and the fix.
 */
export function exercisesFor(repair: Repair): [Exercise, Rewrite] {
  const slot = slotOf(repair);
  const { before, wrong, right, after } = slot;
  const solution = repair.right;
  return [
    {
      id: repair.wrong,
      shape: 'choose',
      instruction: 'choose',
      before,
      after,
      options: mixed([wrong, right], repair.wrong),
      answers: [right],
      mistakes: [wrong],
      solutions: [solution],
      solution,
    },
    { ...slot, shape: 'rewrite', solution },
  ];
}
