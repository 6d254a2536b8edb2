import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { ModelError } from '../../engine/model-files';
import { TRAITS } from '../../engine/scales';
import { withAuthorship } from '../../engine/scoring/authorship';
import { jobsFor, mostReaders } from './assessor';
import { withAuthors } from './authors';
import { assessInOrder } from './in-order';
import { showProgress } from './progress';

const collect = (items) => Readable.from(items).toArray();
const essay = (text) => ({ id: text, input: { text } });
const scores = (level) => ({ cefr: level, exam: 3 * level, traits: Object.fromEntries(TRAITS.map((t) => [t, level])) });

test('10,000 texts that finish out of turn come out in order, and few are read ahead', async () => {
  let read = 0;
  async function* entries() {
    while (read < 10_000) yield essay(String(read++));
  }
  const uneven = async ({ text }) => {
    for (let turns = (Number(text) * 7) % 5; turns > 0; turns--) await nextTurn();
    return text;
  };
  let written = 0;
  let mostAhead = 0;
  for await (const { result } of withAuthors(assessInOrder(entries(), uneven, 4))) {
    expect(result).toBe(String(written++));
    mostAhead = Math.max(mostAhead, read - written);
  }
  expect(written).toBe(10_000);
  expect(mostAhead).toBeGreaterThanOrEqual(4);
  expect(mostAhead).toBeLessThan(100);
});

test('a text that breaks the engine gets an error line, but missing models stop the run', async () => {
  const failing = (error) => async (input) => (input.text === 'b' ? Promise.reject(error) : input.text);
  const entries = ['a', 'b', 'c'].map(essay);
  expect(await collect(assessInOrder(entries, failing(new Error('odd')), 1))).toEqual([
    { id: 'a', result: 'a' },
    { id: 'b', error: 'The text could not be assessed: odd' },
    { id: 'c', result: 'c' },
  ]);
  await expect(collect(assessInOrder(entries, failing(new ModelError('gone')), 1))).rejects.toThrow('gone');
});

test('texts by one author inform one another however far apart they are, and no others change', async () => {
  const outcomes = [
    { id: '1', result: { scores: scores(1) } },
    { id: '2', author: 'ana', result: { scores: scores(2) } },
    { id: '3', error: 'bad' },
    { id: '4', author: 'ana', result: { scores: null } },
    { id: '5', author: 'bo', result: { scores: scores(5) } },
    { id: '6', author: 'ana', result: { scores: scores(4) } },
  ];
  const expected = structuredClone(outcomes);
  expected[1].result.scores = withAuthorship(scores(2), [scores(4)]);
  expected[5].result.scores = withAuthorship(scores(4), [scores(2)]);
  expect(await collect(withAuthors(Readable.from(outcomes)))).toEqual(expected);
});

test('a tiny input gets no threads, and a large one the cores', () => {
  expect([jobsFor(0, 4), jobsFor(5000, 4), jobsFor(1e7, 4), jobsFor(1e7, 96)]).toEqual([1, 1, 4, 8]);
});

test('threads get a large reader each only as far as half of the memory holds them', () => {
  expect([1e9, 4e9, 16e9].map((bytes) => mostReaders(bytes))).toEqual([1, 3, 13]);
});

test('progress shows on a terminal and nowhere else', () => {
  const shownOn = (isTTY) => {
    let shown = '';
    showProgress({ isTTY, write: (text) => (shown += text) }, 3).advance();
    return shown;
  };
  expect(shownOn(true)).toMatch(/Assessed 1 of 3$/);
  expect(shownOn(false)).toBe('');
});
