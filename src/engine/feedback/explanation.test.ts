import { expect, it } from 'vitest';
import { testEngine } from '../testing/engine';

const engine = await testEngine();

function explained(text) {
  const { explanation } = engine.assess({ text, explain: true, ownWords: ['freind'] });
  return explanation.map(({ start, end, isGiven, by }) => [text.slice(start, end), isGiven, by]);
}

it('names the rule or the model behind each hint', () => {
  expect(explained('Now i live in a beatiful town.')).toEqual([
    ['i', true, 'rule:capital-i'],
    ['beatiful', true, 'model'],
  ]);
});

it.each([
  ['He is my freind.', 'freind', 'name'],
  ['The bakkie was parked outside.', 'bakkie', 'rare-word'],
])('says why a flagged word has no hint: %s', (text, word, by) => {
  expect(explained(text)).toContainEqual([word, false, by]);
});

it('explains every hint, and changes nothing else', () => {
  const text = 'Yesterday we goes to a old castle , it was realy big. My freind take many photo.';
  const { explanation, ...rest } = engine.assess({ text, explain: true });
  expect(rest).toEqual(engine.assess({ text }));
  const placeOf = ({ start, end }) => [start, end];
  expect(explanation.filter(({ isGiven }) => isGiven).map(placeOf)).toEqual(rest.hints.map(placeOf));
});
