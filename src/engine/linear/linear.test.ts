import { expect, it } from 'vitest';
import { fitRegression } from './regression';
import { predict } from './solver';
import { sparseOf } from '../maths/sparse';

const examples = (...rows) => rows.map((row) => ({ vector: sparseOf(row.slice(0, -1)), mark: row.at(-1) }));
const predictions = (model, some) => some.map(({ vector }) => predict(model, vector));

it('regression gives what LIBLINEAR gives', () => {
  const some = examples([1, 0, 0, 2], [0, 1, 0, 5], [0, 0, 1, 9], [1, 1, 0, 6], [0, 1, 1, 13], [1, 0, 1, 10]);
  const known = [4.31697, 6.71697, 9.91697, 5.39285, 10.99285, 8.59285];
  expect(predictions(fitRegression(some, 3, 1, 1e-9), some)).toEqual(known.map((mark) => expect.closeTo(mark, 4)));
});

it('an example that counts for nothing changes no order', () => {
  const some = [...examples([0, 0], [1, 10]), { vector: sparseOf([5]), mark: -100, importance: 0 }];
  expect(fitRegression(some, 1, 1).weights[0]).toBeGreaterThan(0);
});
