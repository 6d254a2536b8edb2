import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { entryOf, readSources, type NamedBytes } from '../../../../classroom/files/read';
import type { ClassAnswer } from '../../../../classroom/records';
import { rosterOf } from '../../../../classroom/roster';
import { markOf, rubricOf, withBand } from '../../../../classroom/rubric';
import { READY_RUBRICS, withCopyOf } from '../../../../classroom/rubric-choice';
import { writeCsv, writeXlsx, type Cell } from '../../../../classroom/spreadsheet';
import { anAnswer, aResult, aSet, TEXTS } from '../../../../classroom/testing/desk';
import { textFile } from '../../../../classroom/testing/files';
import { worksOf } from '../../../../classroom/work';
import { rowsOf } from '../class/spreadsheet';
import type { ClassView } from '../marking/view';
import { exportRowsIn, likeness, typedMarksOf } from './typed-marks';

const SET = withCopyOf(aSet(), READY_RUBRICS[0]!);
const RUBRIC = rubricOf(SET)!;
const result = aResult(3);
const ANSWERS = [
  RUBRIC.criteria.reduce((answer, { id }) => withBand(answer, id, 3), anAnswer('Ana', TEXTS[0], { result })),
  anAnswer('Bo', TEXTS[1], { result, mark: '7.5', comment: '- Good.\n=Check verbs; -ed' }),
  anAnswer('Cy', TEXTS[2], { result }),
  anAnswer('Di', TEXTS[2], { result }),
];
const worksWith = (answers: ClassAnswer[]) => worksOf(SET, answers, rosterOf(SET, answers));
const people = { roster: rosterOf(SET, ANSWERS) };
const WORKS = worksOf(SET, ANSWERS, people.roster);
const EXPORT = rowsOf({ set: SET, works: WORKS, people, alike: new Map() } as ClassView);

/** Each entry is a learner's name, a heading and what is typed there. */
function typed(...entries: [string, string, Cell][]): Cell[][] {
  return EXPORT.map((row) =>
    row.map((cell, at) => {
      const entry = entries.find(([name, heading]) => name === row[0] && heading === EXPORT[0]![at]);
      return entry ? entry[2] : cell;
    }),
  );
}
const without = (rows: Cell[][], heading: string) => rows.map((row) => row.toSpliced(rows[0]!.indexOf(heading), 1));
const csv = (rows: Cell[][]) => textFile('set.csv', writeCsv(rows));
const rowsIn = async (file: NamedBytes) => exportRowsIn((await readSources([entryOf(file)])).tables);

async function taken(file: NamedBytes, answers = ANSWERS) {
  const { changed, unread } = typedMarksOf(await rowsIn(file), worksWith(answers));
  const after = answers.map((answer) =>
    (changed.find((each) => each.answer === answer)?.changes ?? []).reduce((now, { made }) => made(now), answer),
  );
  return {
    after,
    changed,
    marks: after.map((answer) => markOf(answer, RUBRIC)),
    causes: unread.map(({ cause }) => cause),
  };
}

const MARKED = typed(['Ana', 'Content (0–5)', 5], ['Bo', 'Your mark', '8/10'], ['Di', 'Your mark', 'B+']);

test.each([
  ['a CSV', async () => csv(MARKED)],
  ['a workbook', async () => ({ name: 'a.xlsx', bytes: await (await writeXlsx(MARKED, 'Learners')).bytes() })],
  [
    'semicolons, sorted, under a title',
    async () => textFile('a.csv', Papa.unparse([['7B'], MARKED[0], ...MARKED.slice(1).reverse()], { delimiter: ';' })),
  ],
  ['a sheet with other brackets', async () => textFile('a.csv', writeCsv(MARKED).replaceAll('(0–5)', '（0-5）'))],
  ['a sheet whose answers were deleted', async () => csv(without(MARKED, 'Answer'))],
])('marks typed into %s are taken, once', async (_, make) => {
  const file = await make();
  const { marks, causes, after } = await taken(file);
  expect([marks, causes, after[0]!.mark]).toEqual([['14/20', '8/10', '', 'B+'], [], '']);
  expect((await taken(file, after)).changed).toEqual([]);
});

test('an untouched export, an emptied cell and a decimal comma change nothing', async () => {
  for (const rows of [
    EXPORT,
    typed(['Bo', 'Your comment', ''], ['Ana', 'Language (0–5)', ''], ['Bo', 'Your mark', '7,50']),
  ])
    expect(await taken(csv(rows))).toMatchObject({ changed: [], causes: [] });
});

test.each([
  ['date', ['Cy', 'Your mark', '07-Oct']],
  ['date', ['Cy', 'Your mark', '10/7/2026']],
  ['not-a-band', ['Cy', 'Content (0–5)', 6]],
  ['not-a-band', ['Cy', 'Content (0–5)', 2.5]],
  ['no-answer', ['Bo', 'Answer', 'Some other words.']],
  ['no-answer', ['Bo', 'Answer', TEXTS[0]]],
] as [string, [string, string, Cell]][])('a cell is refused as %s: %j', async (cause, entry) => {
  expect(await taken(csv(typed(entry)))).toMatchObject({ changed: [], causes: [cause] });
});

test('a mark goes to the draft that was exported, under whatever name it has now', async () => {
  const answers = [{ ...ANSWERS[1]!, name: 'Bo Li' }, anAnswer('Bo Li', 'A second draft.')];
  expect((await taken(csv(MARKED), answers)).marks).toEqual(['8/10', '']);
});

test('the same learners’ other set is not taken for this one', async () => {
  const other = worksWith(ANSWERS.map((answer) => ({ ...answer, text: `Another essay, by ${answer.name}.` })));
  const rows = await rowsIn(csv(MARKED));
  expect([likeness(rows, WORKS) > 0, likeness(rows, other)]).toEqual([true, 0]);
});
