import { idFrom } from '../../../storage/collection';
import type { Card } from '../../../storage/records';
import type { Question } from './question';

/** Days until an exercise returns, after one right answer in a row, two, and so on. After the last, it is put away. */
const INTERVALS = [1, 3, 7, 16, 35];
const RETRY_MS = 10 * 60_000;
/** The `writingId` of a card that no text of the learner's led to. */
const NO_TEXT = 'lessons';

/** From the start of the day, so that "tomorrow" includes an earlier lesson tomorrow. */
function daysAfter(now: number, days: number): number {
  const day = new Date(now);
  return new Date(day.getFullYear(), day.getMonth(), day.getDate() + days).getTime();
}

/** `missed` is a wrong answer or a look at ours. `unsure` counts neither way. */
export type Outcome = 'right' | 'missed' | 'unsure' | 'put-away';

function nextTurn(card: Card | undefined, outcome: Outcome, now: number): Pick<Card, 'streak' | 'dueAt'> {
  const { streak = 0, dueAt = now } = card ?? {};
  if (outcome === 'missed') return { streak: 0, dueAt: now + RETRY_MS };
  if (outcome === 'put-away') return { streak: 0, dueAt: null };
  // An answer given again before its time shows nothing about what has stuck.
  if (dueAt === null || (dueAt > now && streak > 0)) return { streak, dueAt };
  if (outcome === 'unsure') return { streak, dueAt: daysAfter(now, 1) };
  const days = INTERVALS[streak];
  return { streak: streak + 1, dueAt: days ? daysAfter(now, days) : null };
}

/** A free composition has no answer to remember, so it never returns as a review. */
export function reschedule(
  owner: string,
  question: Question,
  card: Card | undefined,
  outcome: Outcome,
  now: number,
): Card {
  const { sentence, lesson, exercise, writingId = NO_TEXT } = question;
  return {
    ...(card ?? { id: idFrom(`${owner} ${sentence}`), owner, writingId, sentence }),
    ...nextTurn(card, exercise.shape === 'compose' ? 'put-away' : outcome, now),
    point: lesson,
    firstAt: card?.firstAt ?? (outcome === 'put-away' ? undefined : now),
    updatedAt: now,
  };
}

/** The longest overdue first. */
export function dueCards(cards: Card[], now: number): Card[] {
  const dueTime = ({ dueAt }: Card): number => dueAt ?? Infinity;
  return cards.filter((card) => dueTime(card) <= now).sort((a, b) => dueTime(a) - dueTime(b));
}

/** When the next exercise that is not yet due returns. */
export function nextDueTime(cards: Card[], now: number): number | null {
  const soonest = cards.reduce((least, { dueAt }) => (dueAt && dueAt > now ? Math.min(least, dueAt) : least), Infinity);
  return soonest === Infinity ? null : soonest;
}
