import { PDF } from '@libpdf/core';
import { strFromU8, strToU8, zlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { causesIn, pdfFile, textOf } from '../../../testing/documents';
import { LIMITS } from '../../../input/limits';

const stream = (data: string, entries = '') => `<<${entries}/Length ${data.length}>>\nstream\n${data}\nendstream`;
const packed = (bytes: Uint8Array) => stream(strFromU8(zlibSync(bytes, { level: 1 }), true), '/Filter/FlateDecode');
const COURIER = '<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>';
const PICTURE = stream('\0', '/Subtype/Image/Width 1/Height 1/ColorSpace/DeviceGray/BitsPerComponent 8');

/** One A4 page, in a font whose letters are 7.2 points wide. */
function pageOf(content: string, { entries = '', font = COURIER, picture = 'null', body = stream(content) } = {}) {
  const resources =
    '/Resources<</Font<</F 5 0 R>>/XObject<</P 6 0 R>>/ExtGState<</Clear<</ca 0>>/Faint<</ca .2>>/Solid<</ca 1>>>>>>';
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    '<</Type/Pages/Count 1/Kids[3 0 R]>>',
    `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R${resources}${entries}>>`,
    body,
    font,
    picture,
  ];
  let [file, table] = ['%PDF-1.4\n', 'xref\n0 7\n0000000000 65535 f \n'];
  objects.forEach((object, at) => {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  });
  const bytes = strToU8(`${file}${table}trailer\n<</Size 7/Root 1 0 R>>\nstartxref\n${file.length}\n%%EOF\n`, true);
  return { name: 'a.pdf', bytes };
}

const at = (x: number, y: number, text: string, size = 12) => `BT /F ${size} Tf ${x} ${y} Td (${text}) Tj ET\n`;
const column = (lines: string[], x = 72) => lines.map((line, row) => at(x, 750 - 15 * row, line)).join('');

const LINES = [
  'My town is small, but it has a very old castle on the hill.',
  'In summer, a great many people come by the slow train from',
  'London to see it.',
  '',
  'I like it best in winter, when the streets are quiet and the',
  'lights are on.',
];
const TEXT = `${LINES.slice(0, 3).join(' ')}\n\n${LINES.slice(4).join(' ')}`;
const BODY = column(LINES);

describe('a PDF gives its paragraphs', () => {
  const numbers = (x: number, rows: number[]) => rows.map((row) => at(x, 765 - 15 * row, String(row), 8)).join('');
  test.each([
    ['as they stand', BODY],
    [
      'with words set apart by distance, as LaTeX does',
      BODY.replace(/\((.*)\) Tj/g, (_, line) => `[(${line.replaceAll(' ', ')-600(')})] TJ`),
    ],
    ['without a slanting watermark', `q .7 .7 -.7 .7 200 400 cm ${at(0, 0, 'DRAFT', 70)} Q ${BODY}`],
    ['without a level watermark', `q .8 g ${at(150, 400, 'SAMPLE', 70)} Q ${BODY}`],
    ['without line numbers drawn first', numbers(45, [1, 2, 3, 4, 5, 6]) + BODY],
    [
      'without line numbers drawn with each line',
      LINES.map((line, row) => numbers(45, [row + 1]) + at(72, 750 - 15 * row, line)).join(''),
    ],
    ['without every fifth line’s number, on the right', BODY + numbers(540, [5])],
    ['without white words', `${BODY} 1 g ${at(72, 600, 'Notwithstanding ubiquitous paradigms')}`],
    [
      'without white words inside a line',
      BODY.replace('(London to see it.) Tj', '(London ) Tj 1 1 1 rg (duly ) Tj 0 g (to see it.) Tj'),
    ],
    ['without white words on a white box', `1 g 0 0 595 842 re f ${at(72, 600, 'Ubiquitous')} 0 g ${BODY}`],
    ['without invisible words', `${BODY} q 3 Tr ${at(72, 600, 'Ubiquitous')} Q /Clear gs ${at(72, 500, 'Paradigm')}`],
    [
      'without what a browser prints around them',
      BODY + at(26, 820, '1/2/27, 4:47 PM', 8) + at(26, 20, 'about:blank ', 8) + at(550, 20, '1/1', 8),
    ],
    ['without tiny words', BODY + at(72, 600, 'Ubiquitous', 1)],
    ['in white on a dark page', `0 0 .3 rg 0 0 595 842 re f 1 g ${BODY}`],
    ['when they run up the page', `0 1 -1 0 842 0 cm ${BODY}`],
  ])('%s', async (_, content) => {
    expect(await textOf(pageOf(content))).toBe(TEXT);
  });

  test('with white words on a picture, but not those beside it', async () => {
    const content = `q 595 0 0 200 0 640 cm /P Do Q 1 g ${BODY}${at(72, 300, 'Ubiquitous')}`;
    expect(await textOf(pageOf(content, { picture: PICTURE }))).toBe(TEXT);
  });

  test('down one column and then the next', async () => {
    const left = [
      'My town is small, but it has a',
      'very old castle on the hill.',
      'In summer, a great many people',
      'come by the slow train from',
    ];
    const right = [
      'London to see it.',
      '',
      'I like it best in winter, when',
      'the streets are quiet and the',
      'lights are on.',
    ];
    expect(await textOf(pageOf(column(left) + column(right, 312)))).toBe(TEXT);
  });

  test('with raised letters in their word, and a number that opens a line', async () => {
    const content = at(72, 750, 'We came on the 3') + at(187.2, 754.5, 'rd', 8) + at(196.8, 750, ' of May.');
    expect(await textOf(pageOf(content + at(72, 735, '20') + at(96, 735, 'people came.')))).toBe(
      'We came on the 3rd of May.\n20 people came.',
    );
  });

  test('with a divided word made whole, across pages, without their header and numbers', async () => {
    const lines = [
      'My town is small, but it has a very old castle that is well-',
      'known. In summer, a great many people and all of their grand-',
      'parents see it.',
      'I like it best in winter, when the streets are quiet and the',
    ];
    const margins = (page: number): [number, string][] => [
      [805, 'Homework 3'],
      [40, `Page ${page} of 2`],
    ];
    const file = await pdfFile([
      [...margins(1), ...lines.map((line, row): [number, string] => [750 - 14 * row - (row === 3 ? 8 : 0), line])],
      [...margins(2), [750, 'Christmas lights are on.']],
    ]);
    expect(await textOf(file)).toBe(
      `${lines[0]}known. In summer, a great many people and all of their grandparents see it.\n\n${lines[3]} Christmas lights are on.`,
    );
  });

  test('with a number that opens a line of the first of three columns', async () => {
    const first =
      at(72, 750, 'We came here on the') +
      at(72, 735, '3') +
      at(79.2, 739, 'rd', 8) +
      at(88.8, 735, ' of May, and all');
    const others =
      column(['of us stayed for a', 'week in the castle'], 230) + column(['on the hill, and we', 'liked it.'], 390);
    expect(await textOf(pageOf(first + others))).toBe(
      'We came here on the 3rd of May, and all of us stayed for a week in the castle on the hill, and we liked it.',
    );
  });

  test('without a watermark that is faded as a group', async () => {
    const picture = stream(
      `/Solid gs ${at(150, 400, 'SAMPLE', 70)}`,
      '/Subtype/Form/BBox[0 0 595 842]/Group<</S/Transparency>>',
    );
    expect(await textOf(pageOf(`${BODY} /Faint gs /P Do`, { picture }))).toBe(TEXT);
  });

  test('with a reference that hangs over two lines as one', async () => {
    const entry = ['Brill, T. (2018). Castles and what they cost the small towns.', 'Hill Press.'];
    const content = BODY + at(72, 640, entry[0]!) + at(108, 625, entry[1]!);
    expect(await textOf(pageOf(content))).toBe(`${TEXT}\n\n${entry.join(' ')}`);
  });

  test('with a link on the page', async () => {
    const entries = '/Annots[<</Subtype/Link/Rect[72 700 90 710]/A<</S/URI/URI(https://school.example/)>>>>]';
    expect(await textOf(pageOf(BODY, { entries }))).toBe(TEXT);
  });
});

test('what was typed into a form is read in its place, and a sticky note is not', async () => {
  const field = (box: string, text: string) => `<</Subtype/Widget/FT/Tx/T(${box})/Rect[${box}]/V(${text})>>`;
  const annotations = [
    field('72 400 520 690', 'It is small.\\r\\rI like it.'),
    field('120 745 300 762', 'Ana Ruiz'),
    '<</Subtype/FreeText/Rect[72 200 400 300]/DA(/F 12 Tf)/Contents(Come and see it.)>>',
    '<</Subtype/Text/Rect[72 100 90 120]/Contents(Well done!)>>',
  ];
  const file = pageOf(at(72, 750, 'Name:') + at(72, 710, 'Describe your town.'), {
    entries: `/Annots[${annotations.join('')}]`,
  });
  expect(await textOf(file)).toBe(
    'Name: Ana Ruiz\n\nDescribe your town.\n\nIt is small.\n\nI like it.\n\nCome and see it.',
  );
});

describe('a PDF is refused', () => {
  test('wherever it is cut, but not for what follows its end', async () => {
    const { name, bytes } = pageOf(BODY);
    for (let length = 0; length < bytes.length - 1; length += 37) {
      expect(await causesIn({ name, bytes: bytes.slice(0, length) })).toEqual(['damaged']);
    }
    const followedBy = (more: string) => ({ name, bytes: strToU8(strFromU8(bytes, true) + more, true) });
    expect(await causesIn(followedBy('4 0 obj\n<</Length 900>>\nstream\nBT'))).toEqual(['damaged']);
    expect(await textOf(followedBy('\0'.repeat(4000)))).toBe(TEXT);
  });

  test('if a packed part is incomplete, or unpacks to too much', async () => {
    const whole = packed(strToU8(BODY));
    expect(await textOf(pageOf('', { body: whole }))).toBe(TEXT);
    expect(await causesIn(pageOf('', { body: `${whole.slice(0, -60)}\nendstream` }))).toEqual(['damaged']);
    const body = packed(new Uint8Array(LIMITS.unpackedBytes.pdf + 1));
    expect(await causesIn(pageOf('', { body }))).toEqual(['pdf-too-big']);
  });

  test('if it has too many pages', async () => {
    expect(await causesIn(await pdfFile(Array.from({ length: LIMITS.pdfPages + 1 }, () => [])))).toEqual([
      'too-many-pages',
    ]);
  });

  test('if its font’s letters cannot be known', async () => {
    const inner = '<</Type/Font/Subtype/CIDFontType0/BaseFont/Song/FontDescriptor<</FontName/Song/Flags 4>>>>';
    const font = `<</Type/Font/Subtype/Type0/BaseFont/Song/Encoding/GBK-EUC-H/DescendantFonts[${inner}]>>`;
    expect(await causesIn(pageOf(BODY, { font }))).toEqual(['pdf-letters']);
  });

  test('if it is a scan or handwriting, or has a password', async () => {
    const scan = pageOf(`q 500 0 0 700 0 90 cm /P Do Q ${at(72, 20, 'Scanned with a phone')}`, { picture: PICTURE });
    expect(await causesIn(scan)).toEqual(['scan']);
    expect(await causesIn(pageOf('72 700 m 80 710 90 690 99 700 c S\n'.repeat(100)))).toEqual(['scan']);
    const pdf = await PDF.load(pageOf(BODY).bytes);
    pdf.setProtection({ userPassword: 'cats' });
    expect(await causesIn({ name: 'a.pdf', bytes: await pdf.save() })).toEqual(['password']);
  });
});

test('a PDF that only forbids changes is read, and so is one that is named .txt', async () => {
  const pdf = await PDF.load(pageOf(BODY).bytes);
  pdf.setProtection({ ownerPassword: 'cats' });
  expect(await textOf({ name: 'a.pdf', bytes: await pdf.save() })).toBe(TEXT);
  expect(await textOf({ ...pageOf(BODY), name: 'a.txt' })).toBe(TEXT);
});
