import { expect, it } from 'vitest';
import { testEngine } from '../testing/engine';
import { splitSentences } from '../text/sentences';
import { linkingWords } from './linking-words';

const engine = await testEngine();
const typed = (text, spans) => spans.map(({ start, end }) => text.slice(start, end));

it('levels words, but not names, numbers or misspellings', () => {
  const text = 'Anna has 2 cats with a remarkable and unpredictible temperament.';
  const { words, vocabulary } = engine.assess({ text });
  expect(typed(text, words)).toEqual(['has', 'cats', 'with', 'a', 'remarkable', 'and', 'temperament']);
  expect(words[0].level).toBe('A1');
  expect(Object.values(vocabulary.shares).reduce((a, b) => a + b)).toBeCloseTo(1);
});

it('finds linking words by their longest form and their place', () => {
  const text = 'First of all, it was so cold. So we stayed in because of the snow.';
  const links = linkingWords(splitSentences(text));
  expect(links.map(({ places, purpose }) => [...typed(text, places), purpose])).toEqual([
    ['First of all', 'order'],
    ['So', 'result'],
    ['because of', 'reason'],
  ]);
});
