import { describe, expect, test } from 'vitest';
import { causesIn, textOf } from '../../testing/documents';
import { textFile } from '../../testing/files';

const TEXT = 'I like cats.\n\nThey don’t like me.';

describe('RTF', () => {
  const HEAD = String.raw`{\rtf1\ansi\ansicpg1252\deff0{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset204 Arial;}{\f2\fcharset128 Mincho;}}
{\colortbl;\red255\green255\blue255;\red0\green0\blue90;}{\*\generator Writer;}{\info{\title Homework}}\pard\f0\fs24 `;
  const rtf = (body: string, name = 'a.rtf') => textFile(name, `${HEAD}${body}}`);

  test.each(['a.rtf', 'a.txt', 'a.md', 'a.csv', 'a.docx'])('from TextEdit is read under the name %s', async (name) => {
    expect(await textOf(rtf("\\cf0 I like cats.\\\n\\\nThey don\\'92t li\nke me.", name))).toBe(TEXT);
  });

  test.each([
    String.raw`{\v very }`,
    String.raw`\strike very \strike0 `,
    String.raw`{\deleted very }`,
    String.raw`\cf1 very \cf0 `,
    String.raw`{\fs2 very }`,
    String.raw`{\header Page 1\par}{\footnote See above.}`,
    String.raw`{\*\atnid T}\chatn{\*\annotation Good!}`,
    String.raw`{\pict\pngblip 89504e47}{\pict\bin2 }}}`,
    String.raw`{\listtext 1.\tab}`,
  ])('leaves out %s', async (unseen) => {
    expect(await textOf(rtf(`I like ${unseen}cats.`))).toBe('I like cats.');
  });

  test.each([
    [String.raw`caf\'e9 {\f1\'c0\'ed\'ff} {\f2\'83\'5c}`, 'café Аня ソ'],
    [String.raw`don\u8217\'92t \uc0\u287 a \uc1\u-10179?\u-8704?`, 'don’t ğa 😀'],
    [String.raw`\ldblquote a\rdblquote \~\{b\}\line c\-d`, '“a” {b}\ncd'],
    [String.raw`{\field{\*\fldinst HYPERLINK "x"}{\fldrslt here}}`, 'here'],
    [String.raw`{\cf1\highlight2 white}`, 'white'],
    [String.raw`\intbl One.\cell Two.\cell\row`, 'One.\n\nTwo.'],
    [String.raw`{\shp{\*\shpinst{\sp{\sn a}{\sv 1}}{\shptxt Box.}}{\shprslt Box.}}`, 'Box.'],
  ])('reads %s', async (body, text) => {
    expect(await textOf(rtf(body))).toBe(text);
  });

  test('that is cut short, too deep, only a picture or not RTF at all is refused', async () => {
    const files = [
      textFile('a.txt', `${HEAD}I like`),
      rtf('{'.repeat(600)),
      rtf('{\\pict 00}'),
      textFile('a.rtf', 'Hi'),
    ];
    expect(await causesIn(...files)).toEqual(['damaged', 'too-deep', 'scan', 'damaged']);
  });
});

const PICTURE = `data:image/png;base64,${'iVBORw0K'.repeat(50_000)}=`;

test.each([
  ['front matter', `---\ntitle: Cats\ntags: [home, work]\n---\n\n${TEXT}`],
  ['front matter from Windows', `\uFEFF---\r\ntitle: Cats\r\n---\r\n${TEXT.replaceAll('\n', '\r\n')}`],
  ['NULs', TEXT.replace('cats', 'ca\0ts')],
  ['an embedded picture', `${TEXT}\n\n![A photograph of my cat](${PICTURE})`],
  ['a picture as Google Docs embeds it', `![][image1]\n\n${TEXT}\n\n[image1]: <${PICTURE}>`],
  [
    'formatting',
    '    I **like** [cats](https://cats.example)\\.[^1]\n\n---\n\n> They ~~do~~ _don’t_ like me.\n\n[^1]: A note.',
  ],
])('a Markdown file is read without %s', async (_, file) => {
  expect(await textOf(textFile('a.md', file))).toBe(TEXT);
});

test('a Markdown file may open with a rule', async () => {
  expect(await textOf(textFile('a.md', '---\nI like cats.\n\n---\nThey don’t like me.'))).toBe(TEXT);
});

test('a text file from Google Docs is read without its comments and footnotes', async () => {
  const body = 'I like cats.[a][1]\n\nThey don’t[b] like me.';
  const notes = '\n________________\n[1] Mostly.\n[a]Elaborate.\nWhich cats?\n[b]Good!';
  expect(await textOf(textFile('a.txt', body + notes))).toBe(TEXT);
});

test.each(['Choose one.\n[a]cats\n[b]dogs', 'I chose [a] and not [b].\n[a] cats\n[b] dogs'])(
  '%j keeps its list',
  async (text) => {
    expect(await textOf(textFile('a.txt', text))).toBe(text);
  },
);

describe('a web page', () => {
  const page = (inside: string, after = '', sheet = '') =>
    `<html><head><style>${sheet}</style></head><body class="page"><p>I like ${inside}cats.</p><p>They don&rsquo;t like me.</p>${after}</body></html>`;

  test.each([
    [
      'Google Docs’ comments',
      page(
        '<sup><a href="#cmnt1" id="cmnt_ref1">[a]</a></sup>',
        '<div><p><a href="#cmnt_ref1" id="cmnt1">[a]</a><span>Elaborate.</span></p><p>Why?</p></div>',
      ),
    ],
    [
      'Word’s comments',
      page('<a href="#_msocom_1">[T1]</a>', '<div style="mso-element:comment-list"><p>Elaborate.</p></div>'),
    ],
    ['white words', page('<span style="color: rgb(255, 255, 255)">very </span><font color="white">big </font>')],
    [
      'words that a class hides or crosses out',
      page(
        '<span class="c0 c1">very </span><span class="c2">big </span>',
        '',
        '@import url(x);.page{background-color:#ffffff}.c1{color:#ffffff}.c2{text-decoration:line-through}@media print{p{display:none}}',
      ),
    ],
  ])('is read without %s', async (_, html) => {
    expect(await textOf(textFile('a.html', html))).toBe(TEXT);
    expect(await textOf(textFile('a.txt', html))).toBe(TEXT);
  });

  test.each(['body{background:#123}p{color:#fff}', 'body{color:white}'])('is read with the style %s', async (sheet) => {
    expect(await textOf(textFile('a.html', page('', '', sheet)))).toBe(TEXT);
  });
});
