import { expect, it } from 'vitest';
import { sparseOf } from '../../engine/maths/sparse';
import { Domains } from './domains';
import { fitRanking, lineToMarks } from './ranking';

const examples = (...rows) => rows.map((row) => ({ vector: sparseOf(row.slice(0, -1)), mark: row.at(-1) }));

it('ranking compares texts only within their own exam', () => {
  const [easy, hard] = [examples([1, 18], [2, 19], [3, 20]), examples([7, 1], [8, 2], [9, 3])];
  expect(fitRanking([easy, hard], 1, 1).weights[0]).toBeGreaterThan(0);
  expect(fitRanking([[...easy, ...hard]], 1, 1).weights[0]).toBeLessThan(0);
});

it('a line takes ranking scores back to the marks', () => {
  expect(lineToMarks([-1, 0, 1], [10, 14, 18])(0.5)).toBeCloseTo(16);
});

it('FEDA gives a known prompt its own weighted block, and an unseen one the shared block alone', () => {
  const domains = new Domains([{ prompt: 'a' }, { prompt: 'b' }], 2);
  const entries = (prompt) => {
    const { indices, values } = domains.augment(sparseOf([2, 4]), { prompt }, 0.5);
    return Object.fromEntries(Array.from(indices, (index, at) => [index, values[at]]));
  };
  expect(entries('b')).toEqual({ 0: 2, 1: 4, 4: 1, 5: 2 });
  expect(entries('new')).toEqual({ 0: 2, 1: 4 });
});
