import { isRightAnswer } from '../../../engine/teaching/exercises';
import { hasWording, wordingOf } from '../../shared/feedback/wording';
import type { Question, Rewrite } from './question';

/** `partly` means that the place of the mistake is right, and that other words were changed too. */
export type Verdict = 'right' | 'partly' | 'wrong' | 'unsure';

/** Commas are left out, and capitals too unless they are the point. */
function plain(text: string, keepsCapitals: boolean): string {
  const words = text.replaceAll(',', ' ').replace(/[.!\s]+$/, '');
  return keepsCapitals ? words : words.toLowerCase();
}

function judgeRewrite({ before, wrong, right, after, solution }: Rewrite, given: string): Verdict {
  const keepsCapitals = wrong.toLowerCase() === right.toLowerCase();
  const answer = plain(given, keepsCapitals);
  if (wordingOf(answer).join('') === wordingOf(plain(solution, keepsCapitals)).join('')) return 'right';
  // The words on each side decide what is right here, so two of them must still stand before the place, and one after.
  const [left, next] = [/(\S+ ){0,2}$/.exec(before)?.[0] ?? '', /^\S* ?\S*/.exec(after)?.[0] ?? ''];
  const has = (words: string): boolean => hasWording(answer, plain(left + words + next, keepsCapitals));
  const isUnchanged = wordingOf(answer).join('') === wordingOf(plain(before + wrong + after, keepsCapitals)).join('');
  if (isUnchanged) return 'wrong';
  return has(right) && !has(wrong) ? 'partly' : 'unsure';
}

/**
 * Only a known answer is right, and only a known mistake is wrong. The engine is not asked: it finds too few errors
 * for its silence to mean anything. For "find the wrong word", `given` is the word's index.
 */
export function judge({ exercise, repair }: Pick<Question, 'exercise' | 'repair'>, given: string): Verdict {
  if (exercise.shape === 'rewrite') return judgeRewrite(exercise, given);
  if (exercise.shape === 'find') return Number(given) === exercise.wrongAt ? 'right' : 'wrong';
  if (isRightAnswer(exercise, given)) return 'right';
  if (exercise.shape === 'choose') return 'wrong';
  const known = exercise.shape === 'gap' ? exercise.cue : repair?.wrong;
  const sameAs = (text: string): boolean =>
    wordingOf(plain(text, false)).join('') === wordingOf(plain(given, false)).join('');
  return known && sameAs(known) ? 'wrong' : 'unsure';
}
