import { describe, expect, it } from 'vitest';
import { loadLexicon } from '../lexicon/lexicon';
import { withOtherEndings, withVowels } from '../lexicon/relatives';
import { testEngine, testModels, testReader } from '../testing/engine';
import { withFixes } from '../testing/fixes';
import { riskOf } from './meaning';

const [engine, lexicon] = [await testEngine(), await loadLexicon(testModels)];

it.each([
  ['go', 'went', 'none'],
  ['in', 'on', 'none'],
  ['healthy', 'health', 'none'],
  ['dont', "don't", 'none'],
  ['the', '', 'none'],
  ['make', 'take', 'other-word'],
  ['month', '', 'lost-word'],
  ['could', 'could not', 'negation'],
  ['never', 'ever', 'negation'],
])('%s to %s risks %s', (written, fixed, risk) => {
  const words = (text) => text.split(' ').filter(Boolean);
  expect(riskOf(words(written), words(fixed), lexicon)).toBe(risk);
});

it('finds the word behind a wrong ending, or behind its consonants', () => {
  expect(withOtherEndings('arrivement', lexicon)).toContain('arrival');
  expect(withVowels('ppl', lexicon)).toContain('people');
  expect(withVowels('apple', lexicon)).toEqual([]);
});

describe.each([
  ['without the reader', undefined],
  ['with the reader', await testReader()],
])('%s', (_, reader) => {
  const assess = (text) => engine.assess({ text }, reader);
  const fixed = (text) => withFixes(text, assess(text).hints);

  it.each([
    ['In comparation with my town, London is huge.', 'In comparison with my town, London is huge.'],
    ['She alway comes late.', 'She always comes late.'],
    ['The refusement of my visa made me sad.', 'The refusal of my visa made me sad.'],
    ['Send me the photo, plz.', 'Send me the photo, please.'],
  ])('keeps the meaning of %s', (wrong, right) => expect(fixed(wrong)).toBe(right));

  it('gives the word that fits, or none', () => {
    expect(['I wish I could fly.', 'I wich I could fly.']).toContain(fixed('I wich I could fly.'));
  });

  it.each([
    ['He earns two lakh rupees a year.', 'lakh'],
    ["We drove to the farm in my uncle's bakkie.", 'bakkie'],
    ['The farmer keeps his cattle in a boma.', 'boma'],
  ])('leaves a rare word alone: %s', (text, word) => {
    expect(assess(text).hints.map(({ start, end }) => text.slice(start, end))).not.toContain(word);
  });

  it('breaks a run-on that has no capitals', () => {
    expect(fixed('my name is ali i am 12 years old i live in cairo.')).toBe(
      'My name is Ali. I am 12 years old. I live in Cairo.',
    );
  });

  it("breaks a run-on before a clause that has a rule's hint", () => {
    expect(fixed('I have a sister she live in Madrid.')).toBe('I have a sister. She lives in Madrid.');
  });

  it('corrects a sentence that its fixes put right, and not one that needs more or has no hint', () => {
    const text = 'She like a intresting book. Because for the me is thing of much making the happy not. We read it.';
    expect(assess(text).sentences.map(({ correction }) => correction)).toEqual([
      'She likes an interesting book.',
      undefined,
      undefined,
    ]);
  });
});
