import { expect, test } from 'vitest';
import { poolSize } from './pool';

test.each([
  ['both of two cores', 300, 2, 4, 2],
  ['all but one of four cores', 300, 4, undefined, 3],
  ['no more workers than gigabytes', 300, 8, 2, 2],
  ['one worker where memory is very short', 300, 4, 0.5, 1],
  ['one worker for a few answers', 5, 8, 8, 1],
])('marking uses %s', (_, answers, cores, gigabytes, workers) => {
  expect(poolSize(answers, cores, gigabytes)).toBe(workers);
});
