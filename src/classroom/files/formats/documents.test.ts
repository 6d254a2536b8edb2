import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { answersIn, causesIn, packageOf, relationsXml, textOf, wordFile } from '../../testing/documents';
import { textFile, zipFile } from '../../testing/files';

const r = (text: string, format = '') => `<w:r><w:rPr>${format}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
const p = (runs: string, format = '') => `<w:p><w:pPr>${format}</w:pPr>${runs}</w:p>`;
const field = (step: string) => `<w:r><w:fldChar w:fldCharType="${step}"/></w:r>`;
const code = (text: string) => `<w:r><w:instrText>${text}</w:instrText></w:r>`;
const box = (text: string) => `<w:txbxContent>${p(r(text))}</w:txbxContent>`;
const STYLES = `<w:styles>
  <w:style w:styleId="Secret"><w:rPr><w:vanish/></w:rPr></w:style>
  <w:style w:styleId="Child"><w:basedOn w:val="Secret"/></w:style>
  <w:style w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style></w:styles>`;

describe('a Word file gives what the teacher sees', () => {
  test.each([
    ['hidden text', r('very ', '<w:vanish/>')],
    ['text hidden by a style', r('very ', '<w:rStyle w:val="Child"/>')],
    ['crossed-out words', r('very ', '<w:strike/>') + r('very ', '<w:dstrike w:val="1"/>')],
    ['white or tiny letters', r('very ', '<w:color w:val="FFFFFF"/>') + r('very ', '<w:sz w:val="2"/>')],
    ['a deleted word', '<w:del><w:r><w:delText>very </w:delText></w:r></w:del>'],
    ['a word that was moved away', `<w:moveFrom>${r('very ')}</w:moveFrom>`],
    ['a footnote', '<w:r><w:footnoteReference w:id="1"/></w:r>'],
    [
      'a placeholder',
      `<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>${r('Click here')}</w:sdtContent></w:sdt>`,
    ],
    ["a field's code", field('begin') + code('MACROBUTTON x Type here') + field('end')],
  ])('without %s', async (_, unseen) => {
    const file = wordFile(p(r('I like ') + unseen + r('cats.')), { 'word/styles.xml': STYLES });
    expect(await textOf(file)).toBe('I like cats.');
  });

  test.each([
    ['a word that is unhidden', r('like', '<w:rStyle w:val="Secret"/><w:vanish w:val="0"/>')],
    ['a word that was hidden once', r('like', '<w:rPrChange><w:rPr><w:vanish/></w:rPr></w:rPrChange>')],
    ['white on black', r('like', '<w:color w:val="FFFFFF"/><w:shd w:fill="000000"/>')],
    ['a style that is based on itself', r('like', '<w:rStyle w:val="Loop"/>')],
    ['an inserted word', `<w:ins>${r('like')}</w:ins>`],
    ['a filled-in control', `<w:sdt><w:sdtPr/><w:sdtContent>${r('like')}</w:sdtContent></w:sdt>`],
    ['a link', field('begin') + code('HYPERLINK "x"') + field('separate') + r('like') + field('end')],
    [
      'a word under a guide',
      `<w:r><w:ruby><w:rt>${r('raiku')}</w:rt><w:rubyBase>${r('like')}</w:rubyBase></w:ruby></w:r>`,
    ],
    ['an older guide', field('begin') + code(String.raw`EQ \* jc2 \o\ad(\s\up 9(raiku),like)`) + field('end')],
    ['an optional hyphen', '<w:r><w:t>li</w:t><w:softHyphen/><w:t>ke</w:t></w:r>'],
  ])('with %s', async (_, like) => {
    expect(await textOf(wordFile(p(r('I ') + like + r(' cats.')), { 'word/styles.xml': STYLES }))).toBe('I like cats.');
  });

  test.each([
    ['a page break', p(`${r('in')}<w:r><w:br w:type="page"/></w:r>${r('London')}`), 'in London'],
    ['a carriage return', p('<w:r><w:t>One.</w:t><w:cr/><w:t>Two.</w:t></w:r>'), 'One.\nTwo.'],
    ['a drop cap', p(r('O'), '<w:framePr w:dropCap="drop"/>') + p(r('nce.')), 'Once.'],
    ['a deleted paragraph mark', p(r('One '), '<w:rPr><w:del/></w:rPr>') + p(r('two.')), 'One two.'],
    ['a hidden paragraph', p(r('One.')) + p(r('No.'), '<w:pStyle w:val="Secret"/>'), 'One.'],
    ['a table', `<w:tbl><w:tr><w:tc>${p(r('One.'))}</w:tc><w:tc>${p(r('Two.'))}</w:tc></w:tr></w:tbl>`, 'One.\n\nTwo.'],
    ...['', `<mc:Fallback>${box('Box.')}</mc:Fallback>`].map((fallback) => [
      fallback ? 'a text box' : 'a text box with no fallback',
      p(
        `${r('One ')}<w:r><mc:AlternateContent><mc:Choice>${box('Box.')}</mc:Choice>${fallback}</mc:AlternateContent></w:r>${r('two.')}`,
      ),
      'One two.\n\nBox.',
    ]),
  ])('across %s', async (_, body, text) => {
    expect(await textOf(wordFile(body!, { 'word/styles.xml': STYLES }))).toBe(text);
  });

  test('without white letters in a plain table, but with those in a painted cell', async () => {
    const cell = (format: string, text: string) =>
      `<w:tc><w:tcPr>${format}</w:tcPr>${p(r(text, '<w:color w:val="FFFFFF"/>'))}</w:tc>`;
    const cells = cell('<w:shd w:fill="003366"/>', 'Cats') + cell('', 'Ubiquitous');
    const table = `<w:tbl><w:tblPr><w:tblStyle w:val="TableGrid"/></w:tblPr><w:tr>${cells}</w:tr></w:tbl>`;
    expect(await textOf(wordFile(table + p(r('I like them.'))))).toBe('Cats\n\nI like them.');
  });

  test('in All caps as it was typed, unless the capitals were left to the format', async () => {
    const inCapitals = (...texts: string[]) => wordFile(texts.map((text) => p(r(text, '<w:caps/>'))).join(''));
    expect(await textOf(inCapitals('In May I went home.', 'It rained.'))).toBe('In May I went home.\n\nIt rained.');
    expect(await textOf(inCapitals('in may i went home.', 'it rained.'))).toBe('IN MAY I WENT HOME.\n\nIT RAINED.');
    expect(await textOf(wordFile(p(r('I like ') + r('big', '<w:caps/>') + r(' cats.'))))).toBe('I like big cats.');
  });

  test('without its line numbers', async () => {
    const section = '<w:sectPr><w:lnNumType w:countBy="1"/></w:sectPr>';
    expect(await textOf(wordFile(p(r('I like cats.')) + section))).toBe('I like cats.');
  });

  const embedding = (name: string, bytes: Uint8Array) =>
    zipFile('a.docx', [
      textFile('word/document.xml', '<w:document><w:body><w:altChunk r:id="x"/></w:body></w:document>'),
      textFile('word/_rels/document.xml.rels', relationsXml([['x', 'aFChunk', `/word/${name}`]])),
      { name: `word/${name}`, bytes },
    ]);
  const ARCHIVE =
    'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="b"\n\n--b\nContent-Type: text/html\n' +
    'Content-Transfer-Encoding: quoted-printable\n\n<p class=3D"a">A caf=C3=A9.</p><p>T=\nea.</p>\n--b--';

  test.each([
    ['chunk.html', strToU8('<p>A café.</p><p>Tea.<span style="display: none">No.</span><s>No.</s></p>')],
    ['chunk.mht', strToU8(ARCHIVE)],
    ['chunk.txt', strToU8('A café.\r\n\r\nTea.')],
    ['chunk.rtf', strToU8(String.raw`{\rtf1 A caf\'e9.\par Tea.}`)],
    ['chunk.docx', wordFile(p(r('A café.')) + p(r('Tea.'))).bytes],
  ])('from an embedded %s', async (name, bytes) => {
    expect(await textOf(embedding(name, bytes))).toBe('A café.\n\nTea.');
  });

  test('or says why it cannot', async () => {
    expect(await causesIn(embedding('chunk.doc', strToU8('Tea.')))).toEqual(['embedded-type']);
    expect(await causesIn(wordFile(p('<w:r><w:drawing><a:blip/></w:drawing></w:r>')))).toEqual(['scan']);
    expect(await causesIn(packageOf('a.docx', { 'word/document.xml': `<w:document>${p(r('Cut'))}` }))).toEqual([
      'damaged',
    ]);
  });
});

test('an OpenDocument text is read by the same rules', async () => {
  const style = (name: string, format: string) =>
    `<style:style style:name="${name}"><style:text-properties ${format}/></style:style>`;
  const content = `<office:document-content>${style('H', 'text:display="none"')}${style('S', 'style:text-line-through-style="solid"')}
    <office:text><text:tracked-changes><text:p>Deleted.</text:p></text:tracked-changes><text:h>Cats</text:h>
    <text:p>I<text:s/><text:span text:style-name="H">do </text:span><text:span text:style-name="S">not </text:span>like<text:note><text:p>Note.</text:p></text:note>
    <draw:frame><draw:text-box><text:p>Box.</text:p></draw:text-box><svg:title>A box</svg:title></draw:frame>cats.<office:annotation><text:p>Good!</text:p></office:annotation><text:line-break/>Bye</text:p></office:text></office:document-content>`;
  expect(await textOf(packageOf('a.odt', { 'content.xml': content }))).toBe('Cats\n\nI like cats.\nBye\n\nBox.');
});

test('a NUL does not make a text file UTF-16', async () => {
  expect(await answersIn(textFile('a.txt', 'I like\0 cats.\0\0\0\0'))).toMatchObject([
    { text: 'I like\0 cats.\0\0\0\0' },
  ]);
});

test('a zip or a Word file with a changed byte is damaged, and the zip’s other files are still read', async () => {
  const changed = (name: string, parts: Record<string, string>) => {
    const files = Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)]));
    const bytes = Buffer.from(zipSync(files, { level: 0 }));
    bytes.write('r', bytes.indexOf('cats'));
    return { name, bytes: new Uint8Array(bytes) };
  };
  const zip = changed('a.zip', { 'Ana.txt': 'I like cats.', 'Ben.txt': 'I like dogs.' });
  expect(await causesIn(zip)).toEqual(['damaged']);
  expect(await answersIn(zip)).toMatchObject([{ text: 'I like dogs.' }]);
  expect(await causesIn(changed('a.docx', { 'word/document.xml': p(r('I like cats.')) }))).toEqual(['damaged']);
});
