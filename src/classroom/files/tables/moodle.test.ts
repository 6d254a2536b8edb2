// These tables have the shape of Moodle 4.3's own exports.
import { describe, expect, test } from 'vitest';
import { splitAnswer } from '../../../lms/scorm/parts';
import { csvOf, packageOf } from '../../testing/documents';
import { describeProblem } from '../../input/problems';
import { entryOf, readSources, type NamedBytes } from '../read';
import { answersOfSources } from '../sources';

const ANA =
  "I can't swim & I don't care.  Dad said, \"It's > 30 degrees,\" and I typed &amp; for fun.\n\nWe <b went home.";
const BEN = 'My town is small, but it has a very old castle. Many people visit it in the summer, and we like that.';
const TIME = 'Monday, 2 March 2026, 9:14 AM';
const LATER = 'Monday, 2 March 2026, 9:30 AM';

const foundIn = async (...files: NamedBytes[]) => answersOfSources(await readSources(files.map(entryOf)));
const pairsOf = ({ answers }: Awaited<ReturnType<typeof foundIn>>) => answers.map(({ name, text }) => [name, text]);

describe('the SCORM report', () => {
  const escape = (part: string) =>
    part.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll("'", '&#039;').replaceAll('>', '&gt;');
  const ENGLISH = 'Name,Email address,Attempt,Started on,Last accessed on,Score,Town,Response 0,Response 1';
  const LITHUANIAN = 'Vardas,El. paštas,Bandymas,Pradėta,Paskutinį kartą,Taškai,Town,Atsakymas 0,Atsakymas 1';
  const report = (headings: string, parts: string[]) =>
    csvOf([
      headings.split(','),
      ['Tess Teacher', 't@school.example', '-', '-', '-', '-', 'Not attempted', '', ''],
      ['Ana Ruiz', 'a@school.example', '1', TIME, LATER, '100', '100', parts[0] ?? '', parts[1] ?? ''],
      ['Ana Ruiz', 'a@school.example', '2', LATER, LATER, '0', 'Incomplete', '', ''],
    ]);

  test.each([ENGLISH, LITHUANIAN])('gives what was typed, and no teacher or score: %s', async (headings) => {
    const found = await foundIn(report(headings, splitAnswer(ANA, 80).map(escape)));
    expect(pairsOf(found)).toEqual([['Ana Ruiz', ANA.replace('  ', ' ')]]);
    expect(found.answers[0]).not.toHaveProperty('mark');
    expect(found.leftOut).toMatchObject([{ name: 'Tess Teacher', why: 'no-attempt' }]);
  });

  test.each([ENGLISH, LITHUANIAN])('of a SCORM 2004 package says why it has no answers: %s', async (headings) => {
    const { answers, problems } = await foundIn(report(headings, []));
    expect([answers, problems]).toEqual([[], [{ file: 'a.csv', cause: 'no-scorm-answers' }]]);
  });
});

test('of a start and an end, the end is the time of handing in, whichever comes first', async () => {
  const rows = [
    ['Name', 'Started on', 'Completed', 'Response 1'],
    ['Ana', TIME, LATER, BEN],
  ];
  for (const table of [rows, rows.map((row) => row.toReversed())]) {
    expect((await foundIn(csvOf(table))).answers).toMatchObject([
      { handedInAt: new Date(2026, 2, 2, 9, 30).getTime() },
    ]);
  }
});

test('a quiz gets its paragraphs back, and loses only what Moodle added', async () => {
  const row = (first: string, response: string) => ['Ruiz', first, 'Finished', 'Not yet graded', response];
  const found = await foundIn(
    csvOf([
      ['Last name', 'First name', 'State', 'Grade/10.00', 'Response 1'],
      row('Ana', `${ANA.replace('\n\n', ' '.repeat(6)).replace('swim', '_swim_')}      Attachments: a.pdf (1.2 KB)`),
      row('Ben', `Dear Sam,   ${BEN} Our site: www.town.example`),
      row('Eva', 'Attachments: my essay.docx (14 KB)'),
    ]),
  );
  expect(pairsOf(found)).toEqual([
    ['Ana Ruiz', ANA],
    ['Ben Ruiz', `Dear Sam,\n${BEN} Our site: www.town.example`],
  ]);
  expect(found.problems).toMatchObject([{ name: 'Eva Ruiz', cause: 'only-a-file' }]);
});

describe('the grading worksheet', () => {
  const NOTE = 'Here is my essay.';
  const rows = [
    'Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (submission),Online text'.split(','),
    ...[
      ['Ana Ruiz', TIME, `${ANA.replace('\n\n', ' '.repeat(9))}   `],
      ['Wei Li', TIME, `${NOTE}   `],
      ["Zoë O'Day", LATER, ''],
      ['Ben Ito', '-', ''],
    ].map(([name, time, text], at) => {
      const status = time === '-' ? 'No submission' : 'Submitted for grading';
      return [
        `Participant ${at}`,
        name!,
        `${at}@school.example`,
        status,
        at === 2 ? '7.00' : '',
        '10.00',
        time!,
        text!,
      ];
    }),
  ];
  const zip = packageOf('all.zip', {
    'Ana Ruiz_0_assignsubmission_onlinetext/onlinetext.html': `<p>${ANA.replaceAll('&', '&amp;').replace('<', '&lt;').replace('\n\n', '</p><p>').replace('  ', '<br>')}</p>`,
    'Wei Li_1_assignsubmission_onlinetext/onlinetext.html': `<p>${NOTE}</p>`,
    'Wei Li_1_assignsubmission_file/a.txt': BEN,
    'Zoë ODay_2_assignsubmission_onlinetext/onlinetext.html': '<html><body></body></html>',
    'Zoë ODay_2_assignsubmission_file/a.txt': BEN,
  });

  test('is plain text, and a learner who sent a file is not taken for one who sent nothing', async () => {
    const found = await foundIn(csvOf(rows));
    expect(pairsOf(found)).toEqual([
      ['Ana Ruiz', ANA],
      ['Wei Li', NOTE],
      ['Ben Ito', ''],
    ]);
    expect(found.problems.map(describeProblem)).toEqual([expect.stringMatching(/row 4 \(Zoë O'Day\).*as a file/)]);
  });

  test('gives the same with its columns in another order, or a row of totals', async () => {
    const found = await foundIn(csvOf(rows));
    expect(await foundIn(csvOf(rows.map((row) => row.toReversed())))).toEqual(found);
    expect(await foundIn(csvOf([...rows, ['Total', '', '', '', '7', '', '', '']]))).toEqual(found);
  });

  test('of an assignment that takes only files asks for them', async () => {
    const { problems } = await foundIn(csvOf(rows.map((row) => row.slice(0, -1))));
    expect(problems.map(({ cause }) => cause)).toEqual(Array(3).fill('only-a-file'));
  });

  test('with the zip gives each learner once, with the zip’s text and its own facts', async () => {
    const found = await foundIn(csvOf(rows), zip);
    expect(found.problems).toEqual([]);
    expect(found.answers).toMatchObject([
      { name: 'Ben Ito', text: '' },
      { name: 'Ana Ruiz', text: ANA.replace('  ', '\n') },
      { name: 'Wei Li', text: BEN, platformIds: { moodleParticipant: '1', email: '1@school.example' } },
      { name: "Zoë O'Day", text: BEN, mark: '7.00' },
    ]);
    expect(found.leftOut).toMatchObject([{ name: 'Wei Li', text: NOTE, why: 'covering-note' }]);
  });
});

test('a gradebook’s feedback is nobody’s answer', async () => {
  const headings = ['First name', 'Last name', 'Assignment: Town (Real)', 'Assignment: Town (Feedback)'];
  expect((await foundIn(csvOf([headings, ['Ana', 'Ruiz', '7.00', BEN]]))).answers).toEqual([]);
});
