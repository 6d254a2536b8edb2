import { strFromU8, unzipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';
import { expect, test } from 'vitest';
import { writeWordFile } from './word-file';

test('a Word file anchors each comment to its words, and keeps any text as text', () => {
  const text = 'He go <b>&\u0001 home.\r\nBye';
  const places = [{ start: 3, end: 5, author: 'Your "teacher"', lines: ['Use <goes>', 'Why?\nAsk me.'] }];
  const files = unzipSync(writeWordFile({ title: 'T', header: 'José', opening: [], text, places, closing: '' }));
  const xml = (part: string) => strFromU8(files[`word/${part}.xml`]!);
  const paragraphs = (part: string) =>
    DomUtils.getElementsByTagName('w:p', parseDocument(xml(part), { xmlMode: true })).map(DomUtils.textContent);
  expect(paragraphs('document').filter(Boolean)).toEqual(['T', 'He go <b>& home.', 'Bye']);
  expect(paragraphs('comments')).toEqual(['Use <goes>', 'Why?', 'Ask me.']);
  expect(paragraphs('header')).toEqual(['José']);
  expect(xml('document')).toMatch(
    /<w:commentRangeStart w:id="0"\/><w:r><w:rPr><w:u [^>]*><\/w:rPr><w:t [^>]*>go<\/w:t><\/w:r><w:commentRangeEnd w:id="0"\/>/,
  );
});
