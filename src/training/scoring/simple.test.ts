import { expect, test } from 'vitest';
import { testEngine } from '../../engine/testing/engine';
import { modelAnswers, simpleTexts } from './simple';

const engine = await testEngine();
const levelOf = (text: string): number => engine.preview({ text }).scores!.cefr;

test.each(modelAnswers())('the model answer $name is placed within a level of its label', ({ text, cefr }) => {
  expect(Math.abs(Math.round(levelOf(text)) - cefr)).toBeLessThanOrEqual(1);
});

test('no correct A2 text that the fit has not met is placed above the middle of B2', () => {
  const texts = simpleTexts('dev').filter(({ cefr }) => cefr === 2);
  expect(texts.filter(({ text }) => levelOf(text) > 4)).toEqual([]);
});
