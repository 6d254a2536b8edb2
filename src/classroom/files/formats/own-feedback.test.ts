import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { t } from '../../../ui/shared/language/t';
import { fromTeacher } from '../../../ui/shared/messages/from-teacher';
import { textOf, wordFile } from '../../testing/documents';
import { textFile } from '../../testing/files';
import { writeWordFile } from '../../word-file';

const TEXT = 'My town is small.\n\nHe goes there often.';
const CLOSING =
  'A computer made the hints that do not say “Your teacher”, and it can be wrong. Ask if you are not sure.';
const paragraph = (text: string, style?: string) =>
  `<w:p>${style ? `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>` : ''}<w:r><w:t>${text}</w:t></w:r></w:p>`;

describe('our Word file, once a learner has revised it, gives only their text', () => {
  function revised(opening: string[], change = (body: string) => body) {
    const places = [{ start: 22, end: 24, author: 'Redraft', lines: ['Use “goes”.'] }];
    const text = TEXT.replace('goes', 'go');
    const file = writeWordFile({
      title: 'My town',
      header: 'Ana',
      opening,
      text,
      places,
      closing: t(fromTeacher.note),
    });
    const [, body] = /<w:body>(.*)<\/w:body>/.exec(strFromU8(unzipSync(file)['word/document.xml']!))!;
    return wordFile(change(body!.replace('>go<', '>goes<')));
  }
  const comment = t(fromTeacher.comment, {
    comment: 'A promising start.\n\nElaborate considerably.\nRevise the verbs.',
  });

  test.each([
    [[t(fromTeacher.level, { level: 'A2+' }), t(fromTeacher.mark, { mark: '7/10' }), comment]],
    [[t(fromTeacher.teachersLevel, { level: 'B1' })]],
    [[comment]],
    [[]],
  ])('under %j', async (opening) => {
    expect(await textOf(revised(opening))).toBe(TEXT);
  });

  test('with the empty line above it deleted', async () => {
    const file = revised([comment], (body) =>
      body.replace('<w:p><w:pPr><w:pStyle w:val="Opening"/></w:pPr></w:p>', ''),
    );
    expect(await textOf(file)).toBe(TEXT);
  });

  test('with what they added below the closing note', async () => {
    const file = revised([comment], (body) => body + paragraph('Come soon.', 'Note'));
    expect((await textOf(file)).split(/\n+/)).toEqual([...TEXT.split(/\n+/), 'Come soon.']);
  });
});

describe('so does a file that was given out with a paragraph for each line of the comment', () => {
  const given = (comment: string[], style?: string) => [
    paragraph('My town', 'Title'),
    ...['Redraft’s estimate of your level: A2+', 'Your teacher’s mark: 7', ...comment, ''].map((line) =>
      paragraph(line, style),
    ),
    ...TEXT.split('\n').map((line) => paragraph(line)),
    paragraph('', 'Note'),
    paragraph(CLOSING, 'Note'),
  ];
  const COMMENT = 'Your teacher’s comment: A promising start.';

  test('as it was written', async () => {
    expect(await textOf(wordFile(given([COMMENT, '', 'Elaborate.'], 'Normal').join('')))).toBe(TEXT);
  });

  test('as Word saves it', async () => {
    expect(await textOf(wordFile(given([COMMENT, 'Elaborate.']).join('')))).toBe(TEXT);
  });

  test('saved as text', async () => {
    const lines = given([COMMENT, 'Elaborate.']).map((xml) => xml.replace(/<[^>]*>/g, ''));
    expect(await textOf(textFile('a.txt', lines.join('\r\n')))).toBe(TEXT);
  });
});

test('a learner’s own title stays', async () => {
  expect(await textOf(wordFile(paragraph('My town', 'Title') + paragraph('') + paragraph('It is small.')))).toBe(
    'My town\n\nIt is small.',
  );
});
