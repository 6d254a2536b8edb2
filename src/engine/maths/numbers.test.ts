import { expect, it } from 'vitest';
import { timesMatrix } from './numbers';

it('multiplies a vector by a matrix of whole numbers', () => {
  const matrix = Int8Array.from([1, 2, 3, 4, 5, 6, 7, 8, -1, 0, 1, 0, -2, 0, 2, 127]);
  expect([...timesMatrix(Float32Array.from([0.5, 2]), matrix, 8)]).toEqual([-1.5, 1, 3.5, 2, -1.5, 3, 7.5, 258]);
});
