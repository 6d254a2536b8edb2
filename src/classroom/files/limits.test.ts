import { expect, test } from 'vitest';
import { MAX_CHARACTERS } from '../../engine/assessment';
import { answersIn, causesIn, packageOf, wordFile } from '../testing/documents';
import { textFile } from '../testing/files';
import { LIMITS } from '../input/limits';
import { entryOf, readSources, type NamedBytes } from './read';

/** Changes the unpacked size that a zip declares for its last entry. */
function declaring(size: number, file: NamedBytes) {
  const view = Buffer.from(file.bytes.buffer);
  view.writeUInt32LE(size, view.lastIndexOf('PK\x01\x02') + 24);
  return file;
}

test('a file that declares too much is refused unopened, and one that holds more than it declares is damaged', async () => {
  const { document, workbook } = LIMITS.unpackedBytes;
  expect(await causesIn(declaring(document + 1, wordFile('')))).toEqual(['document-too-big']);
  expect(await causesIn(declaring(workbook + 1, packageOf('a.xlsx', { 'xl/workbook.xml': '' })))).toEqual([
    'workbook-too-big',
  ]);
  expect(await causesIn(declaring(LIMITS.fileBytes + 1, packageOf('a.zip', { 'a.txt': '' })))).toEqual(['too-big']);
  expect(await causesIn(declaring(5, packageOf('a.zip', { 'a.txt': 'cat '.repeat(100) })))).toEqual(['damaged']);
});

test('what is unpacked counts across the upload, and nothing is read past the limit', async () => {
  const half = { name: 'a.txt', size: LIMITS.upload.bytes / 2 - 100, read: async () => new Uint8Array() };
  const inner = wordFile(' '.repeat(1000));
  const unread = { ...half, name: 'c.txt', read: () => expect.unreachable() };
  const { problems } = await readSources([half, half, entryOf(inner), unread]);
  expect(problems).toEqual([{ file: 'a.docx', cause: 'upload-too-big' }]);
});

test('a document is read only until it is too long to mark', async () => {
  const [answer] = await answersIn(wordFile(`<w:p><w:r><w:t>${'a '.repeat(50)}</w:t></w:r></w:p>`.repeat(3000)));
  expect(answer!.text.length).toBeGreaterThan(MAX_CHARACTERS);
  expect(answer!.text.length).toBeLessThan(MAX_CHARACTERS + 200);
});

test('empty cells count, but not the empty rows below the last answer', async () => {
  const commas = LIMITS.upload.cells + 1;
  expect(await causesIn(textFile('a.csv', ','.repeat(commas)))).toEqual(['too-many-cells']);
  expect(await answersIn(textFile('a.csv', `Name,Essay\nAna,Hello.\n${',,,,\n'.repeat(commas / 5 + 1)}`))).toHaveLength(
    1,
  );
});

test('nesting has a limit', async () => {
  expect(await causesIn(textFile('a.html', '<div>'.repeat(LIMITS.depth + 1)))).toEqual(['too-deep']);
});
