import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { testEngine } from '../testing/engine';
import { withFixes } from '../testing/fixes';
import { overlaps, replaceSpan } from '../text/span';

const engine = await testEngine();
const hintsOn = (text, settings = {}) => engine.assess({ text, ...settings }).hints;
const fixed = (text, settings) => withFixes(text, hintsOn(text, settings));

describe('this becomes that', () => {
  it.each([
    ['spelling', 'I recieved your letter.', 'I received your letter.'],
    ['spelling', 'Unfortunatly, it rained.', 'Unfortunately, it rained.'],
    ['spelling', 'I LIKE THIS BEATIFUL CITY.', 'I LIKE THIS BEAUTIFUL CITY.'],
    ['spelling', '😀 It was intresting.', '😀 It was interesting.'],
    ['punctuation', 'I had to go.Then it rained.', 'I had to go. Then it rained.'],
    ['punctuation', 'In the morning,my sister reads.', 'In the morning, my sister reads.'],
    ['punctuation', 'In the morning，my sister reads.', 'In the morning, my sister reads.'],
    ['punctuation', 'For example we can go by train.', 'For example, we can go by train.'],
    ['capitals', 'Now i live here.', 'Now I live here.'],
    ['capitals', 'I speak english at school.', 'I speak English at school.'],
    ['article', 'She is very good teacher.', 'She is a very good teacher.'],
    ['preposition', 'It depends of the weather.', 'It depends on the weather.'],
    ['preposition', 'I am good in maths.', 'I am good at maths.'],
    ['preposition', 'We discussed about the plan.', 'We discussed the plan.'],
    ['agreement', 'My brother like football.', 'My brother likes football.'],
    ['agreement', 'One of my teachers come from Ireland.', 'One of my teachers comes from Ireland.'],
    ['agreement', 'She like music.', 'She likes music.'],
    ['verb-form', 'I look forward to hear from you.', 'I look forward to hearing from you.'],
    ['noun-number', 'I have many friend at school.', 'I have many friends at school.'],
  ])('%s: %s', (type, wrong, right) => {
    expect(hintsOn(wrong).map((hint) => hint.type)).toEqual([type]);
    expect(fixed(wrong)).toBe(right);
    expect(hintsOn(right)).toEqual([]);
  });

  it('puts a comma after "However"', () => {
    expect(fixed('However it was too late.')).toBe('However, it was too late.');
  });

  it.each([
    'I feed the cat. After that I walk to school and meet my friends.',
    'I make my bed. After that I walk to school and meet my friends.',
  ])('leaves a text of habits in the present, though a word ends in -ed: %s', (text) => {
    const { hints, explanation } = engine.assess({ text, explain: true });
    expect(hints).toEqual([]);
    expect(explanation.map(({ by }) => by)).toContain('habit');
  });

  it('gives irregular forms', () => {
    expect(fixed('She teached me well. I buyed a new bike. The childs are happy.')).toBe(
      'She taught me well. I bought a new bike. The children are happy.',
    );
  });

  it.each([
    ['My uncle is a teacher. He go to school by bus. It is far.', 'agreement', 'goes'],
    ['My uncle was late. He go to school by bus. It was far.', 'verb-tense', 'went'],
  ])('takes its tense from the sentences around: %s', (text, type, fix) => {
    expect(hintsOn(text).map((hint) => [hint.type, hint.suggestions[0]])).toEqual([[type, fix]]);
  });

  it('holds to one spelling when asked', () => {
    const text = 'My favourite color is green.';
    expect(fixed(text, { variety: 'british' })).toBe('My favourite colour is green.');
    expect(fixed(text, { variety: 'american' })).toBe('My favorite color is green.');
  });
});

describe('stays silent', () => {
  it.each([
    'My favourite colour is grey. My favorite color is gray.',
    'We organise a party every year. We organize a party every year.',
    'I paid £3.50 for it in the U.S.A. last year.',
    'You can read more at www.example.org if you like.',
    'I met Nguyen, Oluwaseun and Małgorzata in Szczecin.',
    'Xiaoming is my best friend.',
    'Dear Sam,\n\nThank you for your letter.\n\nBest wishes,\nAli',
  ])('%s', (text) => expect(hintsOn(text)).toEqual([]));

  it("on the learner's own words", () => {
    const text = 'We ate some pierogy for lunch.';
    expect(hintsOn(text)).toHaveLength(1);
    expect(hintsOn(text, { ownWords: ['Pierogy'] })).toEqual([]);
  });
});

describe('on any text', () => {
  const parts = [
    'He',
    'go',
    'the',
    'a',
    'recieve',
    'i',
    'peoples',
    'is',
    'to',
    'school',
    "don't",
    '.',
    ',',
    '?',
    ' ',
    ' ',
    ' ',
    ' ',
    '\n',
    '😀',
    'e\u0301',
    '"',
  ];
  const anyText = fc.oneof(
    fc.array(fc.constantFrom(...parts), { maxLength: 25, size: 'max' }).map((some) => some.join('')),
    fc.array(fc.constantFrom(...parts), { maxLength: 12, size: 'max' }).map((some) => some.join(' ')),
    fc.string({ unit: 'binary', maxLength: 20 }),
    fc.string({ unit: 'grapheme', maxLength: 20 }),
  );
  const holds = (check) =>
    fc.assert(
      fc.property(anyText, (text) => void check(text, engine.assess({ text }))),
      { seed: 1, numRuns: 120 },
    );

  it('every span lies inside the text and splits no character', () => {
    holds((text, { hints, lessCertainHints, sentences, words }) => {
      for (const { start, end } of [...hints, ...lessCertainHints, ...sentences, ...words]) {
        expect(0 <= start && start <= end && end <= text.length).toBe(true);
        for (const at of [start, end]) expect(text.slice(0, at).isWellFormed()).toBe(true);
      }
    });
  });

  it('hints never overlap, and a fix changes its span but no line break', () => {
    holds((text, { hints, lessCertainHints }) => {
      const all = [...hints, ...lessCertainHints];
      for (const hint of all) {
        expect(all.filter((other) => other !== hint && overlaps(hint, other))).toEqual([]);
        for (const suggestion of hint.suggestions) {
          expect(suggestion).not.toBe(text.slice(hint.start, hint.end));
          expect(replaceSpan(text, hint, suggestion).split('\n\n')).toHaveLength(text.split('\n\n').length);
        }
      }
    });
  });

  it('every shaded sentence has a next step, and the preview has the same scores', () => {
    holds((text, result) => {
      for (const { shade, nextStep } of result.sentences) expect(nextStep !== null).toBe(shade > 0);
      expect(engine.preview({ text }).scores).toEqual(result.scores);
    });
  });
});
