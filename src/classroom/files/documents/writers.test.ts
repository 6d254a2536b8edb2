import { describe, expect, test } from 'vitest';
import { answersIn, packageOf } from '../../testing/documents';
import { textFile, zipFile } from '../../testing/files';
import { entryOf, readSources, type NamedBytes } from '../read';
import { readAnswers } from '../../testing/answers';
import { setNameOf } from '../set-name';
import { answersOfSources } from '../sources';
import { nameLineOf } from './name-line';
import { writersOf } from './writers';

const ESSAY = 'My town is small, but it has a very old castle.';
const typed = (name: string) => `<title>Town: ${name}</title><h1>Unit 3: Town: ${name}</h1><div><p>${ESSAY}</p></div>`;
const sourcesOf = (...files: NamedBytes[]) => readSources(files.map(entryOf));
const namesIn = async (files: Record<string, string>) =>
  (await answersIn(packageOf('a.zip', files))).map(({ name }) => name);

describe('Canvas', () => {
  test.each([
    ['ruizana_12345_987654_My essay.txt', 'ruizana', '12345', undefined],
    ['ruizana_LATE_12345_987654_Ana Ruiz.txt', 'Ana Ruiz', '12345', true],
    ['group1_2148_987654_essay.txt', 'group1', '2148', undefined],
    ['group1_LATE_2048_987654_essay.txt', 'group1', '2048', true],
    ['ruizana_12345_987654_essay_20260301_1200_v2.txt', 'ruizana', '12345', undefined],
    ['ruizana_12345_987654_2026_0301_essay.txt', 'ruizana', '12345', undefined],
    ['núñezjosé_77_987654_a.txt'.normalize('NFD'), 'núñezjosé', '77', undefined],
    ['李伟_77_987654_a.txt', '李伟', '77', undefined],
    ['12345_987654_100200_a.txt', '12345', '987654', undefined],
    ['ruiz_ana12345_question_678_987654_essay.txt', 'ruiz ana', '12345', undefined],
    ['ruiz-gil_ana_eva12345_question_678_987654_Ana Eva Ruiz-Gil.txt', 'Ana Eva Ruiz-Gil', '12345', undefined],
    ['ruizana_12345_text.html', 'Ana Ruiz', '12345', undefined],
    ['group1_LATE_2148_text.html', 'Ana Ruiz', '2148', true],
  ])('%s is by %s', async (file, name, canvasUser, isLate) => {
    const answers = await answersIn(textFile(file, file.endsWith('.html') ? typed('Ana Ruiz') : ESSAY));
    expect(answers).toEqual([{ file, name, text: ESSAY, platformIds: { canvasUser }, isLate }]);
  });

  test('a date is no user, except among files that are surely Canvas’s', async () => {
    const idsOf = async (...files: string[]) =>
      (await answersIn(...files.map((file) => textFile(file, ESSAY)))).map(
        ({ platformIds }) => platformIds?.canvasUser,
      );
    expect(await idsOf('ana_20260301_1200_essay.txt', 'liwei_2026_1204_a.txt')).toEqual([undefined, undefined]);
    expect(await idsOf('essay_3_2026_Ana Ruiz.txt')).toEqual([undefined]);
    expect(await idsOf('ruizana_2025_987654_a.txt', 'liwei_2026_1204_a.txt')).toEqual(['2025', '2026']);
  });

  test.each(['ruizana_12345_link.html', 'LATE_anon_aB3xZ_link.html'])('%s is no essay', async (file) => {
    const found = await readAnswers([textFile(file, '<h1>Town: Ana Ruiz</h1><p>This submission was a URL.</p>')]);
    expect(found).toEqual({ answers: [], problems: [{ file, cause: 'shortcut' }] });
  });
});

describe('anonymous marking never reveals a learner', () => {
  const HEADED = `Name: Ana Ruiz\n${ESSAY}`;
  test.each<[Record<string, string>, string[]]>([
    [{ 'anon_aB3xZ_text.html': typed('Ana Ruiz') }, ['Anonymous aB3xZ']],
    [{ 'anon_12345_text.html': typed('Ana Ruiz') }, ['Anonymous 12345']],
    [{ 'LATE_anon_k9Q2w_987654_Ana Ruiz.txt': HEADED }, ['Anonymous k9Q2w']],
    [
      { 'anon_7bcde_901_Ana Ruiz.txt': ESSAY, 'anon_7bcde_902_Ruiz 2.txt': 'More.', 'anon_Z1234_903_Ana Ruiz.jpg': '' },
      ['Anonymous 7bcde', 'Anonymous 7bcde'],
    ],
    [
      { 'Teilnehmer_7_assignsubmission_file/Ana Ruiz.txt': `Name:\n\nAna Ruiz\n\nClass:\n\n7B\n\n${ESSAY}` },
      ['Teilnehmer 7'],
    ],
    [
      {
        'Participant_7_assignsubmission_file_Ana Ruiz.txt': `Class: 7B  Name: Ana Ruiz\n${ESSAY}`,
        'Participant_7_assignsubmission_file_Ruiz.txt': 'More.',
        'Participant_8_assignsubmission_file/Ana Ruiz.jpg': '',
      },
      ['Participant 7', 'Participant 7'],
    ],
  ])('%j', async (files, names) => {
    const found = await readAnswers([packageOf('all.zip', files)]);
    expect(found.answers.map(({ name }) => name)).toEqual(names);
    expect(found.answers[0]!.text).toContain(ESSAY);
    expect(found.answers[0]!.platformIds?.canvasUser).toBeUndefined();
    expect(JSON.stringify(found)).not.toMatch(/Ana|Ruiz/);
  });

  test('in a language whose word for a participant we do not know', async () => {
    const files = { 'Dalyvis_7_assignsubmission_file/a.txt': HEADED, 'Dalyvis_8_assignsubmission_file/a.txt': 'Hi.' };
    expect(await answersIn(packageOf('a.zip', files))).toMatchObject([
      { name: 'Dalyvis 7', text: ESSAY },
      { name: 'Dalyvis 8' },
    ]);
  });
});

describe('a "Name:" line', () => {
  test.each([
    ['Name: Ana Ruiz', 'Ana Ruiz'],
    ['My town\r\n\r\nNAME : Ana Ruiz, 7B', 'Ana Ruiz'],
    ['Class: 7B Name: Ana Ruiz Due date: 3 May', 'Ana Ruiz'],
    ['**Student’s name:** Ruiz, Ana', 'Ruiz, Ana'],
    ['Name: ___Ana Ruiz___ Date: ______', 'Ana Ruiz'],
    ['First name: Ana\tSurname: Ruiz', 'Ana Ruiz'],
    ['Name:\n\nAna Ruiz\n\nClass:\n\n7B', 'Ana Ruiz'],
    ['Nombre: An Nguyen', 'An Nguyen'],
    ['姓名：李伟', '李伟'],
    ['Teacher’s name: Jo Brown', undefined],
    ['Name: ________ Class: 7B', undefined],
    ['Name: Your name here', undefined],
    ['Name:\nSummer Holiday', undefined],
    [`${ESSAY.repeat(3)}\nName: Lionel Messi`, undefined],
  ])('%j gives %s', (opening, name) => {
    expect(nameLineOf(`${opening}\n${ESSAY}`)).toBe(name);
  });

  test.each([
    ['My essay (2).txt', 'Ana Ruiz', 'Ana Ruiz'],
    ['Big Ben.txt', 'Ana Ruiz', 'Ana Ruiz'],
    ['Ana Ruiz.txt', 'Ana', 'Ana Ruiz'],
    ['ruizgilana_123_987654_a.txt', 'Ana Ruiz', 'Ana Ruiz'],
    ['Wei Li_2_assignsubmission_file/a.txt', 'Lily', 'Wei Li'],
    ['Submitted files/Wei Li/Town/Version 1/a.txt', 'Lily', 'Wei Li'],
  ])('in %s, saying %s, gives %s', async (path, line, name) => {
    expect(await namesIn({ [path]: `Name: ${line}\n${ESSAY}` })).toEqual([name]);
  });

  test('does not make two learners’ files the parts of one answer', async () => {
    const answers = await answersIn(textFile('aruiz.txt', 'Name: Ana\nOne.'), textFile('agil.txt', 'Name: Ana\nTwo.'));
    expect(answers.map(({ name, part }) => [name, part])).toEqual(Array(2).fill(['Ana', undefined]));
  });

  test('that came with the task names nobody', async () => {
    const files = { 'Ana Ruiz.txt': 'Name: Marie Curie\nOne.', 'Wei Li.txt': 'Name: Marie Curie\nTwo.' };
    expect(await namesIn(files)).toEqual(['Ana Ruiz', 'Wei Li']);
  });
});

describe('where nothing names the writer', () => {
  test('a title makes no learner called "My", and two copies are two learners', async () => {
    const titles = ['My essay', 'My essay (2)', 'My town', 'My dog', 'Mi redacción'];
    const files = [...titles, 'My essay Ana Ruiz'].map((title) => [`${title}.txt`, title]);
    expect(await namesIn(Object.fromEntries(files))).toEqual([...titles, 'Ana Ruiz']);
    expect(await namesIn({ 'My essay (2).txt': ESSAY })).toEqual(['My essay (2)']);
    expect(await namesIn({ 'Tra My essay.txt': ESSAY })).toEqual(['Tra My']);
  });

  test('a name that cannot be decoded is asked for, and the file is marked either way', async () => {
    const paths = ['Jos~ Mu~oz', '~~^~', '~^~~', 'Ana Ruiz', 'Zo~'];
    const texts = ['One.', 'Two.', 'Three.', 'Four.', 'Name: Zoë Day\nFive.'];
    const zip = zipFile(
      'a.zip',
      paths.map((path, at) => textFile(`${path}.txt`, texts[at]!)),
    );
    // As Windows writes them: a byte for each letter, in an alphabet that the zip does not name.
    const windows = paths.reduce(
      (bytes, path) => bytes.replaceAll(`${path}.txt`, `${path.replaceAll('~', '\x82').replaceAll('^', '\x81')}.txt`),
      Buffer.from(zip.bytes).toString('latin1'),
    );
    const sources = await sourcesOf({ name: 'a.zip', bytes: new Uint8Array(Buffer.from(windows, 'latin1')) });
    const found = () => answersOfSources(sources).answers.map(({ name, text }) => [name, text]);
    expect(found()).toEqual(['', '', '', 'Ana Ruiz', 'Zoë Day'].map((name, at) => [name, texts[at]]));
    const [folder] = sources.folders;
    expect(writersOf(folder!).map(({ isUnnamed }) => !!isUnnamed)).toEqual([true, true, true, false, false]);
    folder!.documents[0]!.typedName = 'José Muñoz';
    expect(found()[0]).toEqual(['José Muñoz', 'One.']);
  });
});

test('a set is named after its table or its zip, and never after a learner', async () => {
  const nameOf = async (...files: NamedBytes[]) => {
    const sources = await sourcesOf(...files);
    return setNameOf(sources, answersOfSources(sources).answers);
  };
  const files = [textFile('Ana Ruiz - Town.txt', 'One.'), textFile('Wei Li - Town.txt', 'Two.')];
  expect(await nameOf(zipFile('7B town.zip', files))).toBe('7B town');
  expect(await nameOf(textFile('Unit 1.2.csv', `Name,Essay\nAna,"${ESSAY}"`))).toBe('Unit 1.2');
  expect(await nameOf(...files)).toBeUndefined();
  expect(await nameOf(zipFile('Ana Ruiz - Town.zip', files))).toBeUndefined();
  expect(await nameOf(zipFile('Ana Ruiz.zip', [textFile('essay.txt', ESSAY)]))).toBeUndefined();
  expect(await nameOf(textFile('Ana.csv', `Name,Essay\nAna Ruiz,"${ESSAY}"`))).toBeUndefined();
});
