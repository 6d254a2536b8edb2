import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { docxFile, textFile, xlsxFile, zipFile } from '../testing/files';
import { LIMITS } from '../input/limits';
import { describeProblem } from '../input/problems';
import type { NamedBytes } from './read';
import { readAnswers } from '../testing/answers';

const ANA = 'I like cats, dogs, and birds; they are "my friends".\nWe play every day.';
const BEN = 'My town is small, but it has a very old castle.';
const CLASS = [
  ['José Núñez', ANA],
  ['Ben', BEN],
  ['Chloé', ''],
];

async function read(...files: NamedBytes[]) {
  const { answers, problems } = await readAnswers(files);
  return { pairs: answers.map(({ name, text }) => [name, text]), problems };
}

const csv = (rows: string[][], delimiter = ',', newline = '\n') => Papa.unparse(rows, { delimiter, newline });
const CLEAN = csv([['Name', 'Essay'], ...CLASS]);
const causesOf = async (file: NamedBytes) => (await read(file)).problems.map(({ cause }) => cause);

describe('a table gives the same answers', () => {
  test.each([
    ['when it is clean', CLEAN],
    ['with semicolons', csv([['Name', 'Essay'], ...CLASS], ';')],
    ['with tabs', csv([['Name', 'Essay'], ...CLASS], '\t')],
    ['with a byte order mark and Windows line ends', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}\r\n`],
    ['with mixed line ends', CLEAN.replace('\n', '\r\n')],
    ['under a title', `Essays\nClass 7B, spring term\n\n${csv([['Name', 'Essay'], ...CLASS], ';')}`],
    ['under a title that looks like a heading', `Class,7B\nDate,2 May\n${CLEAN}`],
    ['under a wide title', `Class:,7B,Task:,My town\n${CLEAN}`],
    ['under a title, with a question for a heading', `Class,7B\n${csv([['Name', 'Describe your town'], ...CLASS])}`],
    ['under the line that tells Excel the separator', `sep=;\n${csv([['Name', 'Essay'], ...CLASS], ';')}`],
    ['with empty rows', csv([['', ''], ['Name', 'Essay'], [''], ...CLASS.flatMap((row) => [row, ['', ' ']])])],
    ['with headings in any case', csv([[' STUDENT NAME ', 'essay:'], ...CLASS])],
    ['with its headings repeated', csv([['Name', 'Essay'], CLASS[0]!, ['Name', 'Essay'], ...CLASS.slice(1)])],
    ['with its columns swapped', csv([['Essay', 'Name'], ...CLASS.map((row) => row.toReversed())])],
    ['with headings in another language', csv([['Imię', 'Wypracowanie'], ...CLASS], ';')],
    ['in a Markdown fence', `\`\`\`csv\n${CLEAN}\n\`\`\`\n`],
    ['above a row of totals', `${CLEAN}\nTotal,`],
    ['with a NUL', CLEAN.replace('Ben', 'B\0en')],
    ['with no headings', csv(CLASS)],
    ['typed with a space after each comma', csv([['Name', 'Essay'], ...CLASS], ', ')],
  ])('%s', async (_, text) => {
    expect(await read(textFile('class.CSV', text))).toEqual({ pairs: CLASS, problems: [] });
  });

  test('typed with a space after only some commas', async () => {
    const { pairs } = await read(textFile('a.csv', `Name, Class, Essay\nBen, 7B,"${BEN}"\nAna, 7B, I like cats.`));
    expect(pairs).toEqual([
      ['Ben', BEN],
      ['Ana', 'I like cats.'],
    ]);
  });

  test('as a workbook with a title and a sheet of notes', async () => {
    const sheets = {
      Notes: [['Remember to give these back on Monday.']],
      '7B': [['Homework'], [], ['Name', 'Essay'], ...CLASS],
    };
    expect(await read(await xlsxFile('class.xlsx', sheets))).toEqual({ pairs: CLASS, problems: [] });
  });

  test('as a workbook that is coloured in far below its answers', async () => {
    const parts = unzipSync((await xlsxFile('', { Sheet1: [['Name', 'Essay'], ...CLASS] })).bytes);
    const coloured = '<row r="50000"><c r="A50000" t="n"></c><c r="XFD50000"/></row></sheetData>';
    const sheet = 'xl/worksheets/sheet1.xml';
    parts[sheet] = strToU8(strFromU8(parts[sheet]!).replace('</sheetData>', coloured));
    expect(await read({ name: 'class.xlsx', bytes: zipSync(parts) })).toEqual({ pairs: CLASS, problems: [] });
  });

  test.each(['Essay', 'Describe your town'])('as tab-delimited text from Excel, headed %s', async (heading) => {
    expect((await read(textFile('class.txt', csv([['Name', heading], ...CLASS], '\t')))).pairs).toEqual(CLASS);
  });
});

describe('a heading is told from what looks like one', () => {
  test('an essay under a tabbed name and date is one answer', async () => {
    const text = `Name:\tAna\tDate:\t3 May\n${BEN}`;
    expect((await read(textFile('Ana.txt', text))).pairs).toEqual([['Ana', text]]);
  });

  test('"Student 1" starts a row of answers', async () => {
    const { answers } = await readAnswers([
      textFile(
        'a.csv',
        csv([
          ['Student 1', ANA],
          ['Student 2', BEN],
        ]),
      ),
    ]);
    expect(answers.map(({ text }) => text)).toEqual([ANA, BEN]);
  });

  test("a learner's answer to one question is not the prompt of another", async () => {
    const { answers } = await readAnswers([
      textFile(
        'a.csv',
        csv([
          ['Name', 'Task 1', 'Task 2'],
          ['Ana', BEN, ANA],
        ]),
      ),
    ]);
    expect(answers).toEqual([
      { file: 'a.csv', row: 2, name: 'Ana', part: 'Task 1', text: BEN },
      { file: 'a.csv', row: 2, name: 'Ana', part: 'Task 2', text: ANA },
    ]);
  });

  test('a surname beside a full name is not doubled', async () => {
    const rows = [
      ['Full name', 'Surname', 'Essay'],
      ['Ana Ruiz', 'Ruiz', BEN],
    ];
    expect((await read(textFile('a.csv', csv(rows)))).pairs).toEqual([['Ana Ruiz', BEN]]);
  });
});

describe('exports', () => {
  const QUESTION = 'Write about something that you like. Say why you like it, and give an example.';

  test('a Google Forms quiz is read from the zip that it comes in', async () => {
    const rows = [
      [
        'Timestamp',
        'Username',
        'Total score',
        'What is your name?',
        QUESTION,
        `${QUESTION} [Score]`,
        `${QUESTION} [Feedback]`,
      ],
      ...CLASS.map(([name, text]) => [
        '2026/03/02 9:14:07 AM GMT+1',
        'a@example.org',
        '7.00 / 10',
        name!,
        text!,
        '7.00 / 10',
        BEN + ANA,
      ]),
    ];
    const { answers } = await readAnswers([zipFile('Form.csv.zip', [textFile('Form.csv', csv(rows))])]);
    expect(answers.map(({ name, text, mark }) => [name, text, mark])).toEqual(
      CLASS.map((row) => [...row, '7.00 / 10']),
    );
  });

  test('an anonymous Microsoft form takes names from its own question', async () => {
    const rows = [
      ['ID', 'Start time', 'Completion time', 'Email', 'Name', 'Name2', QUESTION, `Feedback - ${QUESTION}`],
      ...CLASS.map(([name, text], id) => [id + 1, '3/2/26 9:00', '3/2/26 9:14', 'anonymous', null, name!, text!, null]),
    ];
    expect((await read(await xlsxFile('Form.xlsx', { Sheet1: rows }))).pairs).toEqual(CLASS);
  });

  test('a Moodle quiz gives whole names, the essay among its responses, and that question', async () => {
    const rows = [
      [
        'Last name',
        'First name',
        'Email address',
        'State',
        'Grade/10.00',
        'Question 1',
        'Response 1',
        'Question 2',
        'Response 2',
      ],
      ['Núñez', 'José', 'j@example.org', 'Finished', 'Not yet graded', 'Pick one.', 'went', QUESTION, ANA],
      ['Li', 'Wei', 'w@example.org', 'Finished', 'Not yet graded', 'Pick one.', 'goed', QUESTION, '-'],
    ];
    expect((await readAnswers([textFile('quiz.csv', csv(rows))])).answers).toEqual([
      {
        file: 'quiz.csv',
        row: 2,
        name: 'José Núñez',
        text: ANA,
        prompt: QUESTION,
        platformIds: { email: 'j@example.org' },
      },
      { file: 'quiz.csv', row: 3, name: 'Wei Li', text: '', prompt: QUESTION, platformIds: { email: 'w@example.org' } },
    ]);
  });

  test("a zip of Moodle's submissions is named by learner, and one bad file stops no other", async () => {
    const zip = zipFile('all.zip', [
      docxFile('Ana Ruiz_12_assignsubmission_file/essay.docx', [
        '<w:t>Dear Sam,</w:t><w:br/><w:t>1 &lt; 2</w:t>',
        '<w:t>Bye</w:t>',
      ]),
      textFile('Ben Ito_13_assignsubmission_file/essay.docx', 'not a document'),
      textFile('Wei Li_14_assignsubmission_onlinetext/onlinetext.html', `<html><body><p>${BEN}</p></body></html>`),
      textFile('Zoë_Day.txt', ' \n'),
      textFile('__MACOSX/._Zoë_Day.txt', '\0'),
      textFile('photo.jpg', ''),
      zipFile('more.zip', []),
    ]);
    expect(await read(zip)).toEqual({
      pairs: [
        ['Ana Ruiz', 'Dear Sam,\n1 < 2\n\nBye'],
        ['Wei Li', BEN],
        ['Zoë Day', ''],
      ],
      problems: [
        { file: 'all.zip/Ben Ito_13_assignsubmission_file/essay.docx', cause: 'damaged' },
        { file: 'all.zip/photo.jpg', cause: 'photo' },
        { file: 'all.zip/more.zip', cause: 'nested-zip' },
      ],
    });
  });

  test('the columns of the command are read by name', async () => {
    const rows = [
      ['id', 'text', 'prompt', 'genre', 'author'],
      ['7', BEN, QUESTION, 'letter', 'a12'],
    ];
    expect((await readAnswers([textFile('a.csv', csv(rows))])).answers).toMatchObject([
      { id: '7', text: BEN, prompt: QUESTION, genre: 'letter', author: 'a12' },
    ]);
  });

  test('one column of answers keeps its commas, and a learner called Mark is no heading', async () => {
    expect((await read(textFile('a.csv', `Essay\n${BEN}`))).pairs).toEqual([['', BEN]]);
    expect(
      (
        await read(
          textFile(
            'a.csv',
            csv([
              ['Mark', BEN],
              ['Ana', ANA],
            ]),
          ),
        )
      ).pairs,
    ).toHaveLength(2);
  });
});

describe('refusals', () => {
  test.each([
    ['Windows-1252', Buffer.from(CLEAN, 'latin1')],
    ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ])('%s is refused with advice, never garbled', async (_, bytes) => {
    const { pairs, problems } = await read({ name: 'class.csv', bytes }, { name: 'Ana.txt', bytes });
    expect(pairs).toEqual([]);
    expect(problems.map(describeProblem)).toEqual([
      expect.stringMatching(/^class\.csv: .*CSV UTF-8/),
      expect.stringMatching(/^Ana\.txt: .*Notepad/),
    ]);
  });

  test('a row that could lose words is named', async () => {
    expect(await read(textFile('a.csv', `Name,Essay\nAna,Hello there.\nBen,${BEN}`))).toEqual({
      pairs: [['Ana', 'Hello there.']],
      problems: [{ file: 'a.csv', row: 3, cause: 'extra-cells' }],
    });
    expect((await read(textFile('a.csv', 'Name,Essay\nAna,"Hello there.\nBen,Hi.'))).problems).toEqual([
      { file: 'a.csv', row: 2, cause: 'open-quote' },
    ]);
  });

  test('a table with nothing to mark says why', async () => {
    expect(await causesOf(textFile('a.csv', '\n'))).toEqual(['no-answers']);
    expect(await causesOf(textFile('a.csv', 'Name,Essay\n'))).toEqual(['no-answers']);
    expect(await causesOf(textFile('a.csv', 'Name,Describe your town\n'))).toEqual(['no-answers']);
    expect(await causesOf(textFile('a.csv', 'Name,Age\nAna,12'))).toEqual(['no-text-column']);
  });

  test('a file is refused just past each limit', async () => {
    const table = (rows: number) => textFile('a.csv', `Name,Essay\n${'Ana,Hi\n'.repeat(rows)}`);
    expect((await read(table(LIMITS.rows))).pairs).toHaveLength(LIMITS.rows);
    expect(await causesOf(table(LIMITS.rows + 1))).toEqual(['too-many-rows']);
    expect(await causesOf({ name: 'a.txt', bytes: new Uint8Array(LIMITS.fileBytes + 1) })).toEqual(['too-big']);
    const wide = [[...Array<null>(LIMITS.columns).fill(null), 'far']];
    expect(await causesOf(await xlsxFile('a.xlsx', { wide }))).toEqual(['too-many-columns']);
  });

  test('any bytes give answers or a cause', async () => {
    const name = fc.constantFrom(
      'a.csv',
      'a.txt',
      'a.xlsx',
      'a.docx',
      'a.zip',
      'a.json',
      'a.html',
      'a.odt',
      'a.ods',
      'a.pdf',
    );
    const table = fc.string({ unit: fc.constantFrom('Name', 'Essay', ',', ';', '"', '\n', ' ', 'é') });
    const bytes = fc.oneof(
      fc.uint8Array(),
      table.map((text) => textFile('', text).bytes),
    );
    const property = fc.asyncProperty(fc.record({ name, bytes }), async (file) => {
      const { pairs, problems } = await read(file);
      expect(pairs.length + problems.length).toBeGreaterThan(0);
    });
    await fc.assert(property, { seed: 6, numRuns: 200 });
  });
});
