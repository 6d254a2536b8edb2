import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { revised } from '../../storage/facts';
import { filledIn, GRADEBOOKS, maximumIn, readPlatformCsv, type GradebookFile } from './gradebook';
import { gradesOf, usualBareTotal, type Conversion, type Grade } from '../grades';
import { classAnswers } from '../records';
import { rosterOf } from '../roster';
import { writePlatformCsv } from '../spreadsheet';
import { anAnswer, aSet, NOBODY, TEXTS } from '../testing/desk';
import { worksOf } from '../work';

const MOODLE: Conversion = { platform: 'moodle', maximum: 10, bareTotal: 10 };
const CANVAS: Conversion = { ...MOODLE, platform: 'canvas' };
const FEEDBACK = '<p>=1 &#60; 2<br>Good</p>';

const aGrade = (name: string, mark: string, more: Partial<Grade> = {}): Grade => ({
  learner: { id: name, name, number: 1 },
  names: [name],
  platformIds: {},
  mark,
  comment: '',
  ...more,
});
const withMarks = (...marks: string[]) =>
  marks.map((mark, at) =>
    aGrade(`Name${at}`, mark, { platformIds: { moodleParticipant: `${at}`, email: `${at}@school.example` } }),
  );
const outcomes = ({ lines }: GradebookFile) => lines.map((line) => ('value' in line ? line.value : line.reason));

const platformIds = { moodleParticipant: '12', canvasUser: '345', email: 'ana@school.example' };
const ana = aGrade('Ana García', '7,5/10', { platformIds, comment: '=1 < 2\nGood' });
const bo = aGrade('=Bo Chen', '6');

describe('what goes', () => {
  test('marks out of different totals are put on the activity’s own', () => {
    const grades = withMarks('7/10', '85%', '14/20');
    expect(outcomes(GRADEBOOKS.moodleWorksheet(grades, MOODLE))).toEqual(['7', '8.5', '7']);
    expect(outcomes(GRADEBOOKS.moodleGradebook(grades, { ...MOODLE, maximum: 100 }, 'A'))).toEqual(['70', '85', '70']);
    expect(outcomes(GRADEBOOKS.canvas(grades, { ...CANVAS, maximum: 20 }, 'A'))).toEqual(['14', '85%', '14']);
  });

  test('no number goes until its totals are known', () => {
    const grades = withMarks('7/10', '8');
    expect(outcomes(GRADEBOOKS.moodleWorksheet(grades, { platform: 'moodle' }))).toEqual(['no-maximum', 'no-maximum']);
    expect([10, 20].map((maximum) => usualBareTotal(grades, maximum))).toEqual([10, undefined]);
    expect(outcomes(GRADEBOOKS.moodleWorksheet(grades, { platform: 'moodle', maximum: 20 }))).toEqual([
      '14',
      'no-total',
    ]);
  });

  test('a word, a letter or a mark above the maximum has no row', () => {
    const grades = withMarks('B+', 'absent', '11', '-1', '0/0', '0');
    const file = GRADEBOOKS.moodleWorksheet(grades, { ...MOODLE, takesLetters: true });
    expect(outcomes(file)).toEqual(['not-a-number', 'not-a-number', ...Array(3).fill('out-of-range'), '0']);
    expect(file.rows.slice(1)).toEqual([['Participant 5', 'Name5', '0', '']]);
  });

  test('a letter goes to Canvas only at the teacher’s word', () => {
    const sent = (takesLetters: boolean) =>
      outcomes(GRADEBOOKS.canvas(withMarks('b +', 'absent'), { ...CANVAS, takesLetters }, 'A'));
    expect([sent(false), sent(true)]).toEqual([
      ['not-a-number', 'not-a-number'],
      ['B+', 'not-a-number'],
    ]);
  });

  test('whatever is typed, Moodle gets just the previewed numbers, and none above the maximum', () => {
    const mark = fc.string({ unit: fc.constantFrom(...'0179/%,.- B+', 'out of', '10'), maxLength: 5 });
    const maximum = fc.integer({ min: 1, max: 100_000 }).map((thousandths) => thousandths / 1000);
    const property = fc.property(fc.array(mark), maximum, (marks, most) => {
      const file = GRADEBOOKS.moodleGradebook(withMarks(...marks), { ...MOODLE, maximum: most }, 'A');
      const values = file.rows.slice(1).map((row) => row[2]!);
      expect(file.lines).toHaveLength(marks.length);
      expect(values).toEqual(file.lines.flatMap((line) => ('value' in line ? line.value : [])));
      expect(values.filter((value) => !/^\d+(\.\d+)?$/.test(value) || Number(value) > most)).toEqual([]);
    });
    fc.assert(property, { seed: 4 });
  });
});

test('every learner is named, and a second draft does not take away a mark', () => {
  const answers = [
    anAnswer('Ana Ruiz', TEXTS[0], { mark: '7', comment: 'Good' }),
    anAnswer('Ana Ruiz', `${TEXTS[0]} It was fun.`),
    anAnswer('Ben Ito', TEXTS[1]),
    anAnswer('Wei Li', ''),
    anAnswer('Zoë Day', TEXTS[1], { mark: '5', part: 'One' }),
    anAnswer('Zoë Day', TEXTS[2], { mark: '6', part: 'Two' }),
  ];
  const listed = (name: string, hasLeft: boolean) => ({ id: name, name, otherNames: [], hasLeft });
  const roster = rosterOf({ ...NOBODY, learners: [listed('Sara Haddad', false), listed('Tom Gone', true)] }, answers);
  expect(gradesOf(roster, worksOf(aSet(), answers, roster))).toMatchObject([
    { names: ['Ana Ruiz'], mark: '7', comment: 'Good', isOfEarlierDraft: true },
    { names: ['Ben Ito'], reason: 'no-mark' },
    { names: ['Wei Li'], reason: 'no-answer' },
    { names: ['Zoë Day'], mark: '5; 6', reason: 'several-marks' },
    { names: ['Sara Haddad'], reason: 'no-answer' },
  ]);
});

test('a mark with two versions waits for the teacher to choose', () => {
  const answer = anAnswer('Ana Ruiz');
  const [home, school] = ['5', '8'].map((mark) => revised(classAnswers, answer, { ...answer, mark }, `tab ${mark}`));
  const answers = [classAnswers.merge!(home!, school!)!];
  const roster = rosterOf(NOBODY, answers);
  const grades = gradesOf(roster, worksOf(aSet(), answers, roster));
  expect(outcomes(GRADEBOOKS.canvas(grades, CANVAS, 'A'))).toEqual(['two-versions']);
});

describe('marks go back', () => {
  test('to Canvas under the headings that it needs, with no formula and no byte order mark', () => {
    const file = GRADEBOOKS.canvas([ana, bo, aGrade('Anonymous aB3xZ', '5')], CANVAS, 'Essay');
    expect(writePlatformCsv(file.rows).split('\r\n')).toEqual([
      'Student,ID,SIS User ID,SIS Login ID,Section,Essay',
      'Ana García,345,,ana@school.example,,7.5',
      "'=Bo Chen,,,,,6",
      '',
    ]);
    expect(file.lines).toMatchObject([{ hasComment: false }, {}, { reason: 'no-identifier' }]);
  });

  test('to Moodle with its identifiers, naming those who have none or share one', () => {
    const file = GRADEBOOKS.moodleWorksheet([ana, bo], MOODLE);
    expect(outcomes(file)).toEqual(['7.5', 'no-identifier']);
    expect(file.rows).toEqual([
      ['Identifier', 'Full name', 'Grade', 'Last modified (grade)', 'Feedback comments'],
      ['Participant 12', 'Ana García', '7.5', '', FEEDBACK],
    ]);
    expect(GRADEBOOKS.moodleGradebook([ana, bo], MOODLE, 'Essay').rows).toEqual([
      ['Email address', 'Full name', 'Essay', 'Essay (Feedback)'],
      [platformIds.email, 'Ana García', '7.5', FEEDBACK],
    ]);
    const twins = [ana, { ...bo, platformIds }];
    expect(outcomes(GRADEBOOKS.moodleGradebook(twins, MOODLE, 'Essay'))).toEqual(['shared-row', 'shared-row']);
  });

  test('in the platform’s own file, by identifier or by name, and never to a namesake', () => {
    const rows = ['12;;;20,00;', '3;Chen, Bo;;20,00;Bien', '4;Wei Li;;20,00;', '5;Li Wei;;20,00;', '6;Zoë;9;20,00;'];
    const file = ['\uFEFFIdentifiant;Nom complet;Note;Note maximale;Feedback', ...rows].join('\nParticipant ');
    const table = { ...readPlatformCsv(file)!, markColumn: 2, commentColumn: 4 };
    const grades = [ana, bo, aGrade('Wei Li', '6'), aGrade('Zoë', 'absent')];
    const filled = filledIn(table, grades, { ...MOODLE, maximum: maximumIn(table) })!;
    expect(outcomes(filled)).toEqual(['15', '12', 'not-in-file', 'not-a-number']);
    expect(writePlatformCsv(filled.rows, table.delimiter).split('\r\n').slice(1, -1)).toEqual([
      `Participant 12;;15;20,00;"${FEEDBACK}"`,
      'Participant 3;Chen, Bo;12;20,00;Bien',
      ...rows.slice(2).map((row) => `Participant ${row}`),
    ]);
    expect(filledIn({ ...table, commentColumn: 2 }, [ana], MOODLE)!.rows[1]![2]).toBe('7.5');
  });

  test('in Canvas’s own file, which says what the assignment is out of', () => {
    const file = 'Student,ID,Section,Essay (9)\n    Points Possible,,,25.00\n"García, A",345,7B,';
    const table = { ...readPlatformCsv(file)!, markColumn: 3 };
    expect([table.platform, maximumIn(table)]).toEqual(['canvas', 25]);
    expect(filledIn(table, [{ ...ana, mark: '85 %' }], CANVAS)!.rows[2]).toEqual(['García, A', '345', '7B', '85%']);
  });

  test('in no file that is not a table in UTF-8', () => {
    expect(['', 'a,b\n"1', 'a,b\nJos\uFFFD,2'].map(readPlatformCsv)).toEqual([undefined, undefined, undefined]);
  });
});
