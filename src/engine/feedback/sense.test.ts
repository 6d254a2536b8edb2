import { expect, it } from 'vitest';
import { testEngine, testReader } from '../testing/engine';
import { withFixes } from '../testing/fixes';
import { casesIn, SENSE_CASES } from '../testing/sense-cases';

const engine = await testEngine();
const CASES = Object.values(SENSE_CASES).flatMap(casesIn);
const LEAST_SHARE = 0.85;

it.each([
  ['without the reader', undefined],
  ['with the reader', await testReader()],
])('fixes mistakes and leaves right English alone, %s, but for the known misses', (_, reader) => {
  const misses = CASES.filter(({ text, right, isRight }) => {
    const { hints } = engine.assess({ text }, reader);
    return isRight ? hints.length > 0 : !right.includes(withFixes(text, hints));
  });
  for (const isRight of [true, false]) {
    const count = (cases) => cases.filter((each) => each.isRight === isRight).length;
    expect(1 - count(misses) / count(CASES)).toBeGreaterThanOrEqual(LEAST_SHARE);
  }
  expect(misses.map(({ text }) => text)).toMatchSnapshot('known misses');
});
