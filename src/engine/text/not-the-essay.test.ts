import { expect, test } from 'vitest';
import { splitSentences, wordsOf } from './sentences';
import { writingIn } from './tokens';

const LINES = [
  'My town is small, but it has a very old castle on the hill.',
  'In summer, a great many people come by the slow train from',
  'London to see it, and they all buy ice cream by the river.',
  'I like it best in winter, when the streets are quiet and the',
  'lights are on.',
];
const ESSAY = LINES.join('\n');
const readingOf = (text: string) => splitSentences(text).map((sentence) => [sentence.paragraph, wordsOf(sentence)]);

test.each([
  'References\n\nBrill, T., & van Eck, R. (2018). Why we visit castles. Heritage Review, 4(2), 11–30.\n\nTown Council (2020). Visitor numbers.',
  'REFERENCES:\r\nBrill, T. (2018) Castles and their economic\r\nconsequences in small towns. Leeds: Hill\r\nPress.\r\n',
  'Works Cited\nBrill, Tom. Castles Are for Everyone. Hill Press, 2018.\n“Why We Travel.” Town News, 3 May 2021, p. 4.',
  '## Sources\n- https://town.example/castle\n- The school library\n- Wikipedia',
  'Bibliography\n[1] T. Brill, “Castles,” Heritage Review, vol. 4, 2018.',
  'Source: www.town.example',
  'Brill, T. (2018). Castles. Hill Press.\nEck, R. (n.d.). Trains. Hill Press.',
  `${'.'.repeat(80)}\n${'.'.repeat(80)}`,
  `${'…'.repeat(30)}..\n\n${'_'.repeat(60)}\n${'. '.repeat(30)}`,
])('%j below a text is not part of it', (below) => {
  expect(readingOf(`${ESSAY}\n\n${below}`)).toEqual(readingOf(ESSAY));
});

test('nor is the rest of a dotted line', () => {
  expect(readingOf(ESSAY.replace('from\n', `from${'.'.repeat(40)}\n`) + '.'.repeat(40))).toEqual(readingOf(ESSAY));
});

test('writing that follows the references is kept', () => {
  const after = 'I wrote this for the school magazine.';
  expect(writingIn(`${ESSAY}\nReferences\nBrill, T. (2018). Castles.\n${after}`)).toBe(`${ESSAY}\n\n${after}`);
});

test('nor are line numbers, on every line or every fifth', () => {
  expect(writingIn(LINES.map((line, at) => `${at + 1}  ${line}`).join('\n'))).toBe(ESSAY);
  const long = [...LINES, ...LINES, ...LINES, ...LINES];
  expect(writingIn(long.map((line, at) => (at % 5 === 4 ? `${at + 1}\t${line}` : line)).join('\n'))).toBe(
    long.join('\n'),
  );
});

test.each([
  'References\nMy last employer can give you one.\n\nYours faithfully,\nAna Ruiz',
  'References\nAvailable on request\nYours faithfully\nAna Ruiz',
  'Sources\nMost of our power came from coal in 2019, and some from wind.',
  'Sources: we asked fifty students in May 2024.',
  'Brill (2018) says that castles bring money.',
  'Brill, T. (2018) argues that castles bring money.',
  'And then.......... nothing. Fill the gap: I ______ there.',
  'We need:\n1 egg\n2 apples\n3 cups of flour',
])('%j below a text is writing', (below) => {
  expect(writingIn(`${ESSAY}\n\n${below}`)).toBe(`${ESSAY}\n\n${below}`);
});

test('numbered paragraphs are not numbered lines', () => {
  const text = [1, 2, 3, 4].map((number) => `${number} ${LINES.join(' ')}`).join('\n\n');
  expect(writingIn(text)).toBe(text);
});
