import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_SENTENCE_TOKENS, splitSentences, wordsOf } from './sentences';
import { countWords, MAX_TOKEN_LENGTH, tokenise } from './tokens';

const words = (text) => tokenise(text).map((token) => token.text);
const sentences = (text) => splitSentences(text).map(({ start, end }) => text.slice(start, end));
const shape = (text) =>
  splitSentences(text).map((sentence) => [sentence.paragraph, sentence.isLabel, wordsOf(sentence)]);

describe('tokens', () => {
  it.each([
    ['go.Then', ['go', '.', 'Then']],
    ['morning,my', ['morning', ',', 'my']],
    ['yes，no', ['yes', ',', 'no']],
    ['the U.S.A. is big', ['the', 'U.S.A.', 'is', 'big']],
    ['£3.50 at 5:30pm', ['£', '3.50', 'at', '5:30pm']],
    ['see www.example.org/a.', ['see', 'www.example.org/a', '.']],
    ['ask me@example.org.', ['ask', 'me@example.org', '.']],
    ['won’t x-rays', ["won't", 'x-rays']],
    ['of\u00adﬁce', ['office']],
    ['I can;t, he won´t; tea', ['I', "can't", ',', 'he', "won't", ';', 'tea']],
    ['open plan.docx on shop.example.de', ['open', 'plan.docx', 'on', 'shop.example.de']],
    ['#bestday with @ana_k.', ['#bestday', 'with', '@ana_k', '.']],
    ['it is 2 km. away, or 3 km. Go', ['it', 'is', '2', 'km.', 'away', ',', 'or', '3', 'km', '.', 'Go']],
    ['so . . . yes', ['so', '...', 'yes']],
    ['a beau-\r\ntiful, well-\nknown, long-\ner road', ['a', 'beautiful', ',', 'well-known', ',', 'longer', 'road']],
    ['I was\n12. Then', ['I', 'was', '12', '.', 'Then']],
    ['A. Smith came', ['A.', 'Smith', 'came']],
    ['a👍🏽b', ['a', '👍🏽', 'b']],
    ['İt ıs а сat, not μm or кот', ['It', 'is', 'a', 'cat', ',', 'not', 'μm', 'or', 'кот']],
    ['¿Is it ١٢؟ l think itś', ['Is', 'it', '12', '?', 'I', 'think', "it's"]],
    ['on the 3. floor', ['on', 'the', '3.', 'floor']],
  ])('%s', (text, expected) => expect(words(text)).toEqual(expected));

  it.each([
    ['accents on one letter', `a${'\u0301\u0323'.repeat(2000)}`],
    ['a word broken at every line', `${'ab-\n'.repeat(1000)}ab`],
    ['one word', 'abcde'.repeat(1000)],
    ['one number', `${'1,'.repeat(2000)}1`],
    ['dots', '.'.repeat(4000)],
    ['joined emoji', `${'👩\u200d'.repeat(1000)}👩`],
  ])('cuts %s into short tokens, and loses nothing', (_, text) => {
    const pieces = tokenise(text).map(({ start, end }) => text.slice(start, end));
    expect(Math.max(...pieces.map((piece) => [...piece].length))).toBeLessThanOrEqual(MAX_TOKEN_LENGTH);
    expect(pieces.every((piece) => piece.isWellFormed())).toBe(true);
    expect(pieces.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
  });

  it('counts contractions, compounds and numbers as one word each, and marks as none', () => {
    expect(countWords("I won't pay 3.50 for x-rays - ever! 😀")).toBe(7);
    expect(countWords(' \n\ufeff')).toBe(0);
    expect(countWords('one two three', 2)).toBe(2);
  });
});

describe('sentences', () => {
  it.each([
    [['I like fruit, e.g. Spanish oranges.']],
    [['Mr. Smith met Dr. Jones.']],
    [['We meet at 5 p.m. on Monday.']],
    [['We meet at 5 p.m.', 'Please come.']],
    [['So do I.', 'We agree.']],
    [['J. K. Rowling lives in the U.K.', 'She writes.']],
    [['"Why?" he asked.', '"Because."', 'Then he left.']],
    [['i like it.', 'it is good.']],
    [['Wait... what?!', 'No.']],
    [['It was fun! 😀', 'We stayed.']],
    [['Bring fruit, esp. Spanish oranges, by Feb. 3 or so.']],
    [['I was . . . rather tired.']],
    [['Next year we are moving to\nCanada, and my father says\nI can have a dog.']],
    [['Last week we all visited\nRome with our teacher.']],
  ])('%j', (expected) => expect(sentences(expected.join(' '))).toEqual(expected));

  it('splits where the space after a stop is missing', () => {
    expect(sentences('I had to go.Then it rained.')).toEqual(['I had to go.', 'Then it rained.']);
  });

  it('keeps a title, a greeting and a sign-off as units of their own', () => {
    const units = splitSentences('My Holiday\nDear Sam,\nthanks for your letter.\nBest wishes,\nAli');
    expect(units.map(({ isLabel }) => isLabel)).toEqual([true, true, false, true, true]);
  });

  it.each([
    'A review of the new sports centre\nMany people use it every day.',
    'Advantages of public transport\nBuses are cheap and clean.',
    'Where I Come From\nI live in a small town.',
    'What we should think about\nThe price is too high.',
  ])('ends a heading at its line break: %j', (text) => expect(sentences(text)).toEqual(text.split('\n')));

  it('cuts a text with no punctuation into bounded pieces', () => {
    expect(splitSentences('word '.repeat(250)).map(({ tokens }) => tokens.length)).toEqual([
      MAX_SENTENCE_TOKENS,
      MAX_SENTENCE_TOKENS,
      10,
    ]);
  });
});

describe('another keyboard', () => {
  const text =
    "Dear Sam,\n\nI didn't find the office at first, so I asked a man from London where it was. He showed me the way and I was only five minutes late.\n\nLove, Ali";

  it.each([
    ['curly apostrophes', text.replaceAll("'", '’')],
    ['CRLF and a BOM', `\ufeff${text.replaceAll('\n', '\r\n')} \r\n`],
    ['no-break spaces', text.replaceAll(' ', '\u00a0')],
    ['two spaces after a stop', text.replaceAll('. ', '.  ')],
    ['ligatures and soft hyphens', text.replaceAll('fi', 'ﬁ').replace('minutes', 'min\u00adutes')],
    ['words hyphenated at the ends of lines', text.replace('office', 'of-\nfice').replace('showed', 'show-\ned')],
    ...[30, 40, 53, 60, 72, 80].map((width) => [
      `lines wrapped at ${width}`,
      text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, 'g'), '$1\n'),
    ]),
  ])('%s give the same sentences', (_, retyped) => expect(shape(retyped)).toEqual(shape(text)));
});

it.each([
  ['a)', 'b)'],
  ['(a)', '(b)'],
  ['A.', 'B.'],
  ['i.', 'ii.'],
  ['1.', '2.'],
  ['1)', '2)'],
  ['-', '-'],
  ['•', '•'],
])('reads a list marked %s and %s as its items alone', (first, second) => {
  const list = `Do this:\n${first} Buy milk\n${second} Go home.`;
  expect(shape(list)).toEqual(shape('Do this:\n\nBuy milk\n\nGo home.'));
  expect(countWords(list)).toBe(6);
});

it('puts every token of any text in exactly one sentence, in order', () => {
  const property = fc.property(
    fc.string({ unit: fc.oneof(fc.constantFrom(...'aI .\n"?,'), fc.string({ unit: 'binary', maxLength: 1 })) }),
    (text) => {
      const tokens = splitSentences(text).flatMap((sentence) => sentence.tokens);
      expect(tokens).toEqual(tokenise(text));
      tokens.forEach((token, index) => expect(token.start).toBeGreaterThanOrEqual(tokens[index - 1]?.end ?? 0));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
