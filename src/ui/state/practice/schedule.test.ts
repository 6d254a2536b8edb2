import { expect, test } from 'vitest';
import { questionsOn } from './question';
import { dueCards, reschedule } from './schedule';

const DAY = 86_400_000;
const [question] = questionsOn('passive');
const answer = (card, outcome, now) => reschedule('ana', question, card, outcome, now);

test('a right answer comes back at growing intervals, and then ends', () => {
  const start = new Date(2026, 0, 1).getTime();
  const gaps = [];
  let card = answer(undefined, 'right', start);
  for (; card.dueAt !== null; card = answer(card, 'right', card.dueAt))
    gaps.push(Math.round((card.dueAt - card.updatedAt) / DAY));
  expect(gaps).toEqual([1, 3, 7, 16, 35]);
  expect(card).toMatchObject({ point: 'passive', firstAt: start });
});

test('a wrong answer starts again, and an unsure one counts neither way', () => {
  const card = answer(undefined, 'right', 0);
  const missed = answer(card, 'missed', 2 * DAY);
  expect([missed.streak, dueCards([missed], 2 * DAY + 3_600_000)]).toEqual([0, [missed]]);
  expect(answer(card, 'unsure', 2 * DAY).streak).toBe(1);
});

test('the same round done again at once does not put its questions off', () => {
  const card = answer(undefined, 'right', 0);
  expect(answer(card, 'right', 1)).toEqual({ ...card, updatedAt: 1 });
});

test('a composition counts as practice, and never returns', () => {
  const [composition] = questionsOn('joining-sentences');
  expect(reschedule('ana', composition, undefined, 'unsure', 5)).toMatchObject({ dueAt: null, firstAt: 5 });
});
