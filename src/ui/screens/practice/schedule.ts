import { idFrom } from '../../../storage/collection';
import type { Card } from '../../../storage/records';
import type { Origin } from './mistakes';

/** Days until an exercise returns, after one right answer in a row, two, and so on. After the last, it is put away. */
const INTERVALS = [1, 3, 7, 16, 35];
const RETRY_MS = 10 * 60_000;

export interface Scheduled extends Origin {
  /** The learner's sentence as they wrote it, or the solution of one of our exercises. */
  sentence: string;
  /** Once it has been practised. */
  card: Card | undefined;
}

/** From the start of the day, so that "tomorrow" includes an earlier lesson tomorrow. */
function daysAfter(now: number, days: number): number {
  const day = new Date(now);
  return new Date(day.getFullYear(), day.getMonth(), day.getDate() + days).getTime();
}

/** `missed` is a wrong answer or a look at ours. `unsure` counts neither way. */
export type Outcome = 'right' | 'missed' | 'unsure' | 'put-away';

export function reschedule({ owner, writingId, sentence, card }: Scheduled, outcome: Outcome, now: number): Card {
  const before = card?.streak ?? 0;
  const streak = { right: before + 1, unsure: before, missed: 0, 'put-away': 0 }[outcome];
  const days = outcome === 'unsure' ? 1 : INTERVALS[streak - 1];
  const dueAt = outcome === 'missed' ? now + RETRY_MS : days ? daysAfter(now, days) : null;
  return { id: card?.id ?? idFrom(`${owner} ${sentence}`), owner, writingId, sentence, streak, dueAt, updatedAt: now };
}

/** Reviews come first, the longest overdue leading; then what is new, in the order given. */
export function dueNow<T extends Scheduled>(all: T[], now: number): T[] {
  const dueTime = ({ card }: T): number => card?.dueAt ?? Infinity;
  const reviews = all.filter((each) => dueTime(each) <= now).sort((a, b) => dueTime(a) - dueTime(b));
  return [...reviews, ...all.filter(({ card }) => !card)];
}

/** When the next exercise that is not yet due returns. */
export function nextDueTime(cards: Card[], now: number): number | null {
  const soonest = cards.reduce((least, { dueAt }) => (dueAt && dueAt > now ? Math.min(least, dueAt) : least), Infinity);
  return soonest === Infinity ? null : soonest;
}
