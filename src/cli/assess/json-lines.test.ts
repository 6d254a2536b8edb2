import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_LINE_BYTES, readJsonLines, toJsonLine } from './json-lines';

const read = (...chunks) => Readable.from(readJsonLines(Readable.from(chunks.map((c) => Buffer.from(c))))).toArray();

test('a file as Windows saves it reads like a clean one', async () => {
  const saved =
    '\ufeff{"id": 7, "text": "Hi.", "prompt": null, "genre": "", "author": 12}\r\n \r\n{"text": ""}\r\n\r\n';
  expect(await read(saved)).toEqual([
    { id: '7', input: { text: 'Hi.' }, author: '12' },
    { id: '3', input: { text: '' } },
  ]);
});

test.each([
  ['{"text": "cut', '1', /not JSON/],
  ['["text"]', '1', /object with a "text"/],
  ['null', '1', /object with a "text"/],
  ['{"id": "a", "essay": "Hi."}', 'a', /object with a "text"/],
  ['{"id": 0, "text": 5}', '0', /"text" must be a string/],
  ['{"text": "Hi.", "prompt": []}', '1', /"prompt" must be a string/],
  ['{"text": "Hi.", "points": "Say hello"}', '1', /"points" must be a list of strings/],
  ['{"text": "Hi.", "points": [1]}', '1', /"points" must be a list of strings/],
  ['{"id": 12345678901234567890, "text": "Hi."}', '1', /"id" is too large/],
  [Buffer.from('{"text": "café"}', 'latin1'), '1', /Save the file as UTF-8/],
  [Buffer.from('{"text": "Hi."}', 'utf16le'), '1', /Save the file as UTF-8/],
])('the bad line %s names its cause and spoils no other', async (line, id, cause) => {
  expect(await read(line, '\n{"text": "Hi."}')).toEqual([
    { id, error: expect.stringMatching(cause) },
    { id: '2', input: { text: 'Hi.' } },
  ]);
});

test('a line past the limit is refused and the next is read', async () => {
  expect(await read(Buffer.alloc(MAX_LINE_BYTES, 'a'), 'a\n{"text": "Hi."}')).toEqual([
    { id: '1', error: 'The line is longer than 16 MB' },
    { id: '2', input: { text: 'Hi.' } },
  ]);
});

test('any texts come back exactly, wherever the chunks end', async () => {
  const property = fc.asyncProperty(fc.array(fc.string({ unit: 'binary' })), fc.nat(), async (texts, at) => {
    const file = Buffer.from(texts.map((text) => JSON.stringify({ text })).join('\n'));
    const cut = at % (file.length + 1);
    const entries = await read(file.subarray(0, cut), file.subarray(cut));
    expect(entries.map(({ input }) => input.text)).toEqual(texts);
  });
  await fc.assert(property, { seed: 1 });
});

test('an output line holds nothing that another program would take for a line end', () => {
  expect(toJsonLine({ id: 'a\u2028b\u0085' })).toBe('{"id":"a\\u2028b\\u0085"}\n');
});
