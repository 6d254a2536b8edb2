import { expect, it } from 'vitest';
import { seededRandom } from '../maths/random';
import { sparseOf } from '../maths/sparse';
import { markOnScale } from './second-stage';
import { trainScale } from './train-scale';

/** Each "text" is its own level. */
const inputOf = (text) => (text === '' ? null : { scores: { cefr: Number(text) }, vector: sparseOf([1]) });
const marked = (count, markOf) =>
  Array.from({ length: count }, (_, at) => 1 + (5 * at) / count).map((level) => ({
    text: `${level}`,
    mark: markOf(level),
  }));
const trained = (texts) => trainScale(texts, inputOf, 'models');

it("learns a teacher's percentages, and stays within them", () => {
  const scale = trained([...marked(25, (level) => 15 * level), { text: '', mark: 40 }]);
  expect(scale.agreement).toMatchObject({ texts: 25, skipped: 1, isBetter: true });
  expect(Math.abs(markOnScale(scale, inputOf('3')) - 45)).toBeLessThan(3);
  expect(markOnScale(scale, inputOf('-9'))).toBe(15);
});

it('says that marks given at random cannot be learnt', () => {
  expect(trained(marked(30, seededRandom(1))).agreement.isBetter).toBe(false);
});

it.each([
  ['too-few-texts', marked(19, (level) => level)],
  ['too-many-texts', marked(1001, (level) => level)],
  ['marks-all-equal', marked(20, () => 7)],
  ['mark-not-a-number', marked(20, () => NaN)],
])('refuses with %s', (problem, texts) => expect(() => trained(texts)).toThrow(problem));
