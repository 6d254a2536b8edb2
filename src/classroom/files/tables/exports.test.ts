import { describe, expect, test } from 'vitest';
import { splitAnswer } from '../../../lms/scorm/parts';
import { writeCsv } from '../../spreadsheet';
import { answersIn, causesIn, csvOf, pairsIn } from '../../testing/documents';
import { textFile } from '../../testing/files';
import { entryOf, readSources } from '../read';
import { answersOfSources } from '../sources';
import { timesOf } from './times';

const ANA = 'I like cats because they are quiet and clean.\n\nMy cat is black, and it sleeps on my bed.';
const BEN = 'My town is small, but it has a very old castle. Many people visit it in the summer.';
const CLASS = [
  ['Ana García', ANA],
  ['Ben Ito', BEN],
];
const QUESTION =
  'Write about something that you like. Say why you like it, give an example, and tell the reader what is special about it.';
const ambiguitiesOf = async (rows: string[][]) =>
  (await readSources([entryOf(csvOf(rows))])).tables[0]!.ambiguities.map(({ about }) => about);

describe('Moodle', () => {
  test.each([
    [
      'Participant',
      'Identifiant,Nom complet,Adresse de courriel,Statut,Note,Note maximale,Dernière modification (travail remis),Texte en ligne,Feedback par commentaires',
    ],
    [
      'Osallistuja',
      'Tunniste,Koko nimi,Sähköposti,Tila,Arvosana,Korkein arvosana,Viimeksi muokattu,Verkkoteksti,Palaute',
    ],
  ])('a worksheet of %ss gives plain text and identifiers', async (word, headings) => {
    const html = (text: string) =>
      text
        .split('\n\n')
        .map((line) => `<p dir="ltr">${line.replace(' ', '&nbsp;')}</p>`)
        .join('');
    const rows = CLASS.map(([name, text], at) => [
      `${word} ${at + 7}`,
      name!,
      `${at}@example.org`,
      'Remis pour évaluation - Remis en retard de 2 jours',
      '',
      '20,00',
      `lundi 2 mars 2026, 09:1${at}`,
      html(text!),
      '',
    ]);
    const answers = await answersIn(csvOf([headings.split(','), ...rows]));
    expect(answers.map(({ name, text }) => [name, text.replaceAll('\u00a0', ' ')])).toEqual(CLASS);
    expect(answers[1]).toMatchObject({
      platformIds: { moodleParticipant: '8', email: '1@example.org' },
      handedInAt: new Date(2026, 2, 2, 9, 11).getTime(),
    });
  });

  test.each([
    'Sobrenome,Nome,Endereço de email,Estado,Avaliar/10.00,Questão 1,Resposta 1',
    'Nom,Prénom,Adresse de courriel,État,Note/10.00,Question 1,Réponse 1',
    'Pavardė,Vardas,El. paštas,Būsena,Įvertis/10.00,Klausimas 1,Atsakymas 1',
  ])('a quiz headed %s gives whole names and the essay alone', async (headings) => {
    const rows = [
      ['García', 'Ana', 'a@example.org', 'Finalizada', '0,00', QUESTION, ANA.replace('quiet', '_quiet_')],
      [
        'Ito',
        'Ben',
        'b@example.org',
        'Finalizada',
        'Ainda não avaliado',
        QUESTION,
        `${BEN}\nAnexos: castle.jpg (12 KB)`,
      ],
    ];
    const answers = await answersIn(csvOf([headings.split(','), ...rows]));
    expect(answers.map(({ name, text, prompt, mark }) => [name, text, prompt, mark])).toEqual(
      CLASS.map((pair) => [...pair, QUESTION, undefined]),
    );
  });

  test('markup among plain answers is what the learner typed', async () => {
    const rows = [
      ['Ana', '<p>I type tags in my essay.</p>'],
      ['Ben', BEN],
    ];
    expect(await pairsIn(csvOf([['Name', 'Essay'], ...rows]))).toEqual(rows);
  });
});

describe('several columns of answers', () => {
  test('of which each learner chose one', async () => {
    const rows = [
      ['Marca temporal', '¿Cómo te llamas?', 'Elige un tema', 'Write about a pet.', 'Describe your town.'],
      ['13/3/2026 9:00:00', 'Ana García', 'Pets', ANA, ''],
      ['2/4/2026 9:00:00', 'Ben Ito', 'Towns', '', BEN],
      ['2/4/2026 9:05:00', 'Wei Li', 'Towns', 'N/A', BEN],
    ];
    expect(await pairsIn(csvOf(rows))).toEqual([...CLASS, ['Wei Li', BEN]]);
    expect(await ambiguitiesOf(rows)).toEqual([]);
  });

  test('that are both filled', async () => {
    const answers = await answersIn(
      csvOf([
        ['Name', 'Essay 1', 'Essay 2'],
        ['Ana', ANA, BEN],
        ['Ben', '', BEN],
      ]),
    );
    expect(answers.map(({ name, part, text }) => [name, part, text])).toEqual([
      ['Ana', 'Essay 1', ANA],
      ['Ana', 'Essay 2', BEN],
      ['Ben', 'Essay 2', BEN],
    ]);
  });

  test('one that may be something else is asked about', async () => {
    const rows = [
      ['Name', 'Essay', 'Reflection'],
      ['Ana', ANA, BEN],
    ];
    expect(await pairsIn(csvOf(rows))).toEqual([['Ana', ANA]]);
    expect(await ambiguitiesOf(rows)).toEqual(['maybe-answer']);
  });
});

describe("the teacher's mark", () => {
  const marksOf = async (rows: string[][]) => (await answersIn(csvOf(rows))).map(({ mark }) => mark);
  const after = (heading: string, ...cells: string[]) => [
    ['Name', 'Essay', heading],
    ...cells.map((cell) => ['Ana', ANA, cell]),
  ];

  test.each([
    [
      "a quiz's score",
      [
        ['Timestamp', 'Score', 'Name', QUESTION],
        ['2026/03/02 9:14', '0 / 10', 'Ana', ANA],
        ['2026/03/02 9:15', '2 / 10', 'Ben', BEN],
      ],
    ],
    ['nothing but zeros', after('Score', '0 / 10', '0 / 10')],
    ['a year in words', after('Grade', '7th', '8th')],
    ['one year', after('grade', '8', '8')],
    ['the years of a high school', after('grade', '9', '12')],
    [
      'a year beside the name',
      [
        ['Name', 'Grade', 'Essay'],
        ['Ana', '6', ANA],
        ['Ben', '9', BEN],
      ],
    ],
  ])('is not %s', async (_, rows) => {
    expect(await marksOf(rows)).toEqual([undefined, undefined]);
  });

  test('is a grade that could not be a year, and is asked about where it could', async () => {
    expect(await marksOf(after('Grade', 'B+', '7.5'))).toEqual(['B+', '7.5']);
    expect(await ambiguitiesOf(after('Grade', '14', '9'))).toEqual([]);
    expect(await marksOf(after('Grade', '4', '9'))).toEqual(['4', '9']);
    expect(await ambiguitiesOf(after('Grade', '4', '9'))).toEqual(['maybe-year']);
    expect(
      await marksOf([
        ['Name', 'Essay', 'Grade', 'Mark'],
        ['Ana', ANA, '8', '6'],
      ]),
    ).toEqual(['6']);
  });

  test('comes back from our own export, with the comment and the text as they were', async () => {
    const [text, comment] = ['- I like cats.\n- I like dogs; =)', `@home: ${QUESTION}`];
    const csv = writeCsv([
      ['Learner', 'Level', 'Your mark', 'Your comment', 'Kinds of error', 'Answer'],
      ['Ana', 'A2', '7/10', comment, '', text],
    ]);
    expect(await answersIn(textFile('a.csv', csv))).toEqual([
      { file: 'a.csv', row: 2, name: 'Ana', mark: '7/10', comment, text },
    ]);
  });
});

test("a form's second export adds only the new answers", async () => {
  const [first, second] = [csvOf([['Name', 'Essay'], CLASS[0]!]), csvOf([['Name', 'Essay'], ...CLASS], 'b.csv')];
  expect(await pairsIn(first, second)).toEqual(CLASS);
  const sources = await readSources([entryOf(second)]);
  const { answers, repeats } = answersOfSources(sources, [{ name: 'Ana García', text: 'Later.', drafts: [ANA] }]);
  expect([answers, repeats].map((list) => list.map(({ name }) => name))).toEqual([['Ben Ito'], ['Ana García']]);
});

describe('a SCORM report', () => {
  const [ana, ben] = [splitAnswer(ANA, 60), splitAnswer(BEN, 60)];

  test('with a row for each attempt', async () => {
    const row = (name: string, parts: string[]) => [
      name,
      '1',
      '85',
      ...[0, 1, 2].flatMap((at) => (parts[at] ? [`answer-${at + 1}`, parts[at]] : ['', ''])),
    ];
    const headings = [
      'Prénom / Nom',
      'Tentative',
      'Score',
      ...[0, 1, 2].flatMap((at) => [`Question ${at}`, `Réponse ${at}`]),
    ];
    const answers = await answersIn(csvOf([headings, row('Ana García', ana), row('Ben Ito', ben), row('Wei Li', [])]));
    expect(answers.map(({ name, text }) => [name, text])).toEqual([...CLASS, ['Wei Li', '']]);
    expect(answers[0]).not.toHaveProperty('mark');
  });

  test('with a row for each part', async () => {
    const headings = ['Learner', 'Interaction', 'Learner response'];
    const rows = [
      ...ana.toReversed().map((part) => ['Ana García', 'answer', part]),
      ...ben.map((part) => ['Ben Ito', 'answer', part]),
    ];
    expect(await pairsIn(csvOf([headings, ...rows]))).toEqual(CLASS);
    expect(await causesIn(csvOf([headings, ...rows.slice(1)]))).toEqual(['missing-parts']);
  });
});

test('a time is read only where it can mean one thing', () => {
  const noon = new Date(2026, 2, 2, 12).getTime();
  for (const cell of [
    '2026-03-02 12:00:00',
    '02.03.2026 12:00',
    '46083.500000',
    'Monday, 2 March 2026, 12:00 PM',
    'martes, 2 de marzo de 2026, 12:00',
  ]) {
    expect(timesOf([cell])).toEqual([noon]);
  }
  expect(timesOf(['2026/03/02 9:14:07 PM GMT+1'])).toEqual([Date.UTC(2026, 2, 2, 20, 14, 7)]);
  expect(timesOf(['3/2/26 12:00', ''])).toEqual([undefined, undefined]);
  expect(timesOf(['3/2/26 12:00', '3/20/26 12:00'])[0]).toBe(noon);
});

test("a form's second export leaves out the rows of the class's earlier sets", async () => {
  const at = (day: number) => new Date(2026, 2, day, 9).getTime();
  const form = csvOf([
    ['Timestamp', 'Name', QUESTION],
    ['2026/03/02 9:00', 'Ana García', ANA],
    ['2026/03/03 9:00', 'bne', BEN],
    ['2026/03/04 9:00', 'Wei Li', ''],
    ['2026/03/09 9:00', 'Ana García', BEN],
    ['2026/03/10 9:00', 'Wei Li', ''],
  ]);
  const lastWeek = [
    { name: 'Ana García', text: ANA, handedInAt: null },
    { name: 'Ben Ito', text: BEN, handedInAt: at(3) },
    { name: 'Wei Li', text: '', handedInAt: at(4) },
  ];
  const { answers, earlierRows } = answersOfSources(await readSources([entryOf(form)]), [], lastWeek);
  expect([earlierRows, answers].map((list) => list.map(({ row }) => row))).toEqual([
    [2, 3, 4],
    [5, 6],
  ]);
});
