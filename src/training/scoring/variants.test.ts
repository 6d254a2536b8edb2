import { expect, it } from 'vitest';
import { openingOf, sentencesIn, withAdded, withoutOneSentence, withSentencesShuffled, withTypo } from './variants';

const TEXT =
  'My town\n\nRain falls daily. Shops close early. Buses arrive late.\n\nNobody minds much. Friends drink juice. We love it.';
const sorted = (items) => [...items].sort();

it('a typo swaps two neighbouring letters, and the same two each time', () => {
  const changed = withTypo(TEXT);
  const [first, ...others] = [...TEXT].flatMap((letter, at) => (letter === changed[at] ? [] : at));
  expect(others).toEqual([first + 1]);
  expect(sorted(changed)).toEqual(sorted(TEXT));
  expect(withTypo(TEXT)).toBe(changed);
});

it('an opening ends with the sentence that reaches the number of words', () => {
  expect(openingOf(TEXT, 6)).toBe('My town\n\nRain falls daily. Shops close early.');
  expect(openingOf(TEXT, 100)).toBe(TEXT);
});

it('shuffling moves the sentences, and leaves the heading and the paragraphs', () => {
  const changed = withSentencesShuffled(TEXT);
  expect(changed).not.toBe(TEXT);
  expect(sorted(sentencesIn(changed))).toEqual(sorted(sentencesIn(TEXT)));
  expect(changed).toMatch(/^My town\n\n([^.\n]+\.){3}\n\n([^.\n]+\.){3}$/);
});

it('taking a sentence out leaves the others whole', () => {
  const left = sentencesIn(withoutOneSentence(TEXT));
  expect(left).toHaveLength(6);
  expect(sentencesIn(TEXT)).toEqual(expect.arrayContaining(left));
});

it('added sentences never split one that was there', () => {
  const additions = ['Cats sleep a lot.', 'The moon is far away.', 'Tea is hot.'];
  expect(sorted(sentencesIn(withAdded(TEXT, additions)))).toEqual(sorted([...sentencesIn(TEXT), ...additions]));
});
