import { solutionFor } from '../../../engine/teaching/exercises';
import { splitSentences } from '../../../engine/text/sentences';
import { countWords, normalise } from '../../../engine/text/tokens';
import { hasWording, wordingOf } from '../../shared/feedback/wording';
import type { Question, Rewrite } from './question';

/**
 * `partly` means that the place of the mistake is right, and that other words were changed too. `compare` is for a
 * sentence of the learner's own making, which we cannot judge.
 */
export type Verdict = 'right' | 'partly' | 'wrong' | 'compare';

/** Why a composition is not yet an answer to its task. */
export type Shortfall = 'whole' | 'copied' | 'use' | 'one' | 'two';

const FEWEST_WORDS = 2;
const LONG_FORMS: [RegExp, string][] = [
  [/\b(c)an(?:'t|not)\b/gi, '$1an not'],
  [/\b(w)on't\b/gi, '$1ill not'],
  [/n't\b/gi, ' not'],
  [/'m\b/gi, ' am'],
  [/'re\b/gi, ' are'],
  [/'ve\b/gi, ' have'],
  [/'ll\b/gi, ' will'],
  [/\b(it|he|she|that|there)'s\b(?! (?:been|got)\b)/gi, '$1 is'],
];

/** Commas, the last stop and short forms make no difference, nor capitals unless they are the point. */
function plain(text: string, keepsCapitals = false): string {
  const full = LONG_FORMS.reduce((words, [short, long]) => words.replace(short, long), normalise(text));
  const words = full.replaceAll(',', ' ').replace(/[.!\s]+$/, '');
  return keepsCapitals ? words : words.toLowerCase();
}

function isSame(one: string, other: string, keepsCapitals = false): boolean {
  return wordingOf(plain(one, keepsCapitals)).join('') === wordingOf(plain(other, keepsCapitals)).join('');
}

function judgeRewrite({ before, wrong, right, after, solution }: Rewrite, given: string): Verdict {
  const keepsCapitals = wrong.toLowerCase() === right.toLowerCase();
  if (isSame(given, before + wrong + after, keepsCapitals)) return 'wrong';
  if (isSame(given, solution, keepsCapitals) || isSame(given, right, keepsCapitals)) return 'right';
  // The words on each side decide what is right here, so two of them must still stand before the place, and one after.
  const [left, next] = [/(\S+ ){0,2}$/.exec(before)?.[0] ?? '', /^\S* ?\S*/.exec(after)?.[0] ?? ''];
  const has = (words: string): boolean =>
    hasWording(plain(given, keepsCapitals), plain(left + words + next, keepsCapitals));
  if (has(wrong)) return 'compare';
  return has(right) ? 'partly' : 'compare';
}

export function shortfallOf({ exercise, task, given = '' }: Question, answer: string): Shortfall | undefined {
  if (exercise.shape === 'rewrite') return answer.trim() === '' ? 'whole' : undefined;
  if (exercise.shape !== 'compose') return undefined;
  if (countWords(answer) < FEWEST_WORDS) return 'whole';
  if (isSame(answer, given) || (task === 'twoNew' && isSame(answer, exercise.solution))) return 'copied';
  if (exercise.use && !hasWording(plain(answer), plain(exercise.use))) return 'use';
  const { length } = splitSentences(answer);
  if (task === 'combine' && length > 1) return 'one';
  return task === 'twoNew' && length < 2 ? 'two' : undefined;
}

/** The engine is not asked: it finds too few errors for its silence to mean anything. */
export function judge({ exercise, task }: Pick<Question, 'exercise' | 'task'>, given: string): Verdict {
  if (exercise.shape === 'rewrite') return judgeRewrite(exercise, given);
  if (exercise.shape !== 'compose') return solutionFor(exercise, given) === undefined ? 'wrong' : 'right';
  return task !== 'twoNew' && exercise.solutions.some((model) => isSame(model, given)) ? 'right' : 'compare';
}
