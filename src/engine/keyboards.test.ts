import { describe, expect, it } from 'vitest';
import { testEngine } from './testing/engine';
import { withFixes } from './testing/fixes';

const engine = await testEngine();
const ESSAY = `Is it wise to live in a big city? I think it is, although life there isn't always simple. In my opinion, cities give their citizens chances which villages simply can't provide.

First, it is easier to find an interesting job. My sister, for instance, finished her training in 2021 and was hired within 3 weeks. Second, there is always something exciting going on, like film festivals or exhibitions.

However, I admit that the air is dirty and that prices are high. If I had children, I might think twice. Still, I believe that the benefits outweigh the drawbacks.`;

describe.each([
  ['Turkish ı and İ', ESSAY.replaceAll('i', 'ı').replaceAll('I', 'İ')],
  ['Cyrillic letters', ESSAY.replace(/[aceop]/g, (letter) => 'асеор'['aceop'.indexOf(letter)])],
  ['Greek ο', ESSAY.replaceAll('o', 'ο')],
  ['a small L for I', ESSAY.replace(/\bI\b/g, 'l')],
  ['an accent for an apostrophe', ESSAY.replaceAll("'", '΄')],
  ['Chinese marks', ESSAY.replaceAll(', ', '，').replace(/\. ?/g, '。').replace('? ', '？')],
  [
    'Arabic marks and digits',
    ESSAY.replaceAll(',', '،')
      .replace('?', '؟')
      .replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]),
  ],
  ['Hindi full stops', ESSAY.replaceAll('.', '।')],
  ['inverted marks', `¿${ESSAY}`],
])('an essay typed with %s', (_, text) => {
  const clean = engine.assess({ text: ESSAY });

  it('keeps its scores', () => {
    expect(clean.scores).not.toBeNull();
    expect(engine.assess({ text }).scores).toEqual(clean.scores);
  });

  it('has the slip marked in only a few sentences', () => {
    const slips = engine.assess({ text }).hints.filter(({ point }) => point?.id.startsWith('english-'));
    expect(slips.length).toBeGreaterThan(0);
    expect(slips.length).toBeLessThan(20);
  });

  it('is corrected by taking the hints, and then those that follow', () => {
    let fixed = text;
    for (let round = 0; round < 10; round++)
      fixed = withFixes(
        fixed,
        engine.assess({ text: fixed }).hints.filter(({ rule }) => rule),
      );
    expect(fixed).toBe(ESSAY);
  });
});

it('accepts a word that the learner has added, as it was typed', () => {
  const text = 'We ate a bıg cake.';
  expect([[], ['bıg']].map((ownWords) => engine.assess({ text, ownWords }).hints.length)).toEqual([1, 0]);
});

it('still finds a mistake in a word whose slip is no longer marked', () => {
  const text = `${ESSAY} She lıke thıs cıty.`.replaceAll('i', 'ı');
  expect(engine.assess({ text }).hints.at(-1).suggestions[0]).toBe('likes');
});

it.each([
  'My friend Pınar lives in Kadıköy with her brother Akın.',
  'My grandmother makes the best mantı in İzmir.',
  'We had phở for breakfast.',
  'In Russian we say спасибо to thank people.',
])('leaves the names and foreign words of %j alone', (text) => expect(engine.assess({ text }).hints).toEqual([]));

it.each([
  ['after common words', (word) => word, ['the', 'is', 'and', 'to', 'my', 'of', 'in']],
  ['with capitals', (word) => word[0].toUpperCase() + word.slice(1), ESSAY.split(/\s+/)],
])('flags a text as nonsense when every second word is random letters %s', (_, cased, words) => {
  let seed = 1;
  const letter = () => String.fromCharCode(97 + ((seed = (seed * 48271) % 2147483647) % 26));
  const pair = (_, at) => `${words[at % words.length]} ${cased(Array.from({ length: 20 }, letter).join(''))}`;
  const text = Array.from({ length: 40 }, pair).join(' ');
  expect(engine.assess({ text })).toMatchObject({ flags: ['nonsense'], scores: null });
});
