import { expect, test } from 'vitest';
import { answersIn, packageOf, pairsIn } from '../../testing/documents';
import { textFile } from '../../testing/files';
import { entryOf, readSources } from '../read';

const NAMES = ['Ana García', 'Ben Ito', 'Anne-Marie de la Tour', '李伟'];
const TITLES = ['My Town', 'Summer Holiday', 'essay', 'Document1'];
const zipOf = (paths: string[]) =>
  packageOf('a.zip', Object.fromEntries(paths.map((path, at) => [path, `Text ${at}.`])));

test.each<[string, (name: string, at: number) => string]>([
  ['a folder each', (name) => `${name}/homework.txt`],
  ['a folder each, with titles of their own', (name, at) => `Spring Term/${name}/${TITLES[at]}.txt`],
  ['a folder each, in classes', (name, at) => `7${'AB'[at % 2]}/${name}/devoir.txt`],
  ['folders of classes', (name, at) => `${['Blue', 'Green'][at % 2]}/${name}.txt`],
  ['Teams', (name, at) => `Submitted files/${name}/Summer Holiday/Version 1/${TITLES[at]}.txt`],
  ['Teams in Spanish', (name, at) => `Archivos enviados/${name}/Mis Vacaciones/Versión 1/${TITLES[at]}.txt`],
  ['Classroom', (name) => `Summer Holiday/${name} - Summer Holiday - Part 2.txt`],
  ["a form's uploads", (name, at) => `${TITLES[at]} - ${name}.txt`],
  ['a task before the name', (name) => `Essay_1_${name.replaceAll(' ', '_')}.txt`],
  ['a task after the name', (name) => `${name} Summer Holiday (1).txt`],
  ['backslashes', (name) => `Work\\${name}\\homework.txt`],
  ['macOS', (name) => `${name.normalize('NFD')}.txt`],
  ['Moodle', (name, at) => `${name}_${at + 10}_assignsubmission_file_essay.txt`],
  ['no one way', (name, at) => (at < 2 ? `${name}/homework.txt` : `${name}.txt`)],
])('names come from %s', async (_, pathOf) => {
  expect(await pairsIn(zipOf(NAMES.map(pathOf)))).toEqual(NAMES.map((name, at) => [name, `Text ${at}.`]));
});

test.each([
  [['Ana Ruiz - Summer Holiday.txt'], ['Ana Ruiz']],
  [['Ana Ruiz/homework.txt'], ['Ana Ruiz']],
  [['Work/Ana/Summer Holiday/Version 1/Big Ben.txt'], ['Ana']],
  [['essay_1.txt'], ['essay 1']],
  [
    ['Mark Story.txt', 'Ana Ruiz Story.txt', 'Ben essay.txt'],
    ['Mark Story', 'Ana Ruiz', 'Ben'],
  ],
  [
    ['Ana Ruiz.txt', 'Ben Ruiz.txt'],
    ['Ana Ruiz', 'Ben Ruiz'],
  ],
  [
    ['Student 1/a.txt', 'Student 2/a.txt'],
    ['Student 1', 'Student 2'],
  ],
  [
    ['40211/homework.txt', '40212/homework.txt'],
    ['40211', '40212'],
  ],
  [
    ['Teilnehmer_7_assignsubmission_file/a.txt', 'Teilnehmer_8_assignsubmission_file/a.txt'],
    ['Teilnehmer 7', 'Teilnehmer 8'],
  ],
])('%j gives %j', async (paths, names) => {
  expect((await answersIn(zipOf(paths))).map(({ name }) => name)).toEqual(names);
});

test('where the paths have no names, the texts may', async () => {
  const files = [textFile('essay1.txt', 'Name: Ana Ruiz Class: 7B\nHello.'), textFile('essay2.txt', 'Hello.')];
  expect((await answersIn(...files)).map(({ name }) => name)).toEqual(['Ana Ruiz', 'essay2']);
});

test('the last version counts, and a working copy does not', async () => {
  const paths = [10, 2, 1].map((version) => `Submitted files/Ana Ruiz/Town/Version ${version}/a${version}.txt`);
  const answers = await answersIn(zipOf([...paths, 'Working files/Ana Ruiz/Town/a.txt']));
  expect(answers).toMatchObject([{ name: 'Ana Ruiz', text: 'Text 0.', drafts: ['Text 2.', 'Text 1.'] }]);
});

test("Canvas's files give its identifiers, and the whole name where it is written", async () => {
  const answers = await answersIn(
    textFile('garciaana_12345_987654_My essay.txt', 'Hello.'),
    textFile('itoben_LATE_12346_987655_essay.txt', 'Hello.\nLove, Ben Itō'),
    textFile('liwei_12347_text.html', '<h1>Unit 3: My town: Wei Li</h1><div><p>Hello: there.</p></div>'),
  );
  expect(answers).toMatchObject([
    { name: 'garciaana', platformIds: { canvasUser: '12345' } },
    { name: 'Ben Itō', isLate: true, platformIds: { canvasUser: '12346' } },
    { name: 'Wei Li', text: 'Hello: there.', platformIds: { canvasUser: '12347' } },
  ]);
});

test("a learner's files are one answer if they say the same", async () => {
  const path = (name: string) => `Ana_7_assignsubmission_file/${name}`;
  const same = { [path('a.txt')]: 'One.', [path('a.html')]: '<p>One.</p>', [path('empty.txt')]: '' };
  expect(await pairsIn(packageOf('a.zip', same))).toEqual([['Ana', 'One.']]);
  const answers = await answersIn(packageOf('a.zip', { ...same, [path('b.txt')]: 'Two.' }));
  expect(answers.map(({ part }) => part)).toEqual(['a.txt', 'b.txt']);
});

test('there is an ambiguity only where two parts could be the name', async () => {
  const ambiguitiesOf = async (paths: string[]) => (await readSources([entryOf(zipOf(paths))])).folders[0]!.ambiguities;
  expect(await ambiguitiesOf(['Ana Ruiz/Big Ben.txt', 'Wei Li/Harry Potter.txt'])).toEqual([
    { about: 'which-part', value: 'Ana Ruiz' },
  ]);
  expect(await ambiguitiesOf(['Ana Ruiz/homework.txt', 'Wei Li/homework.txt'])).toEqual([]);
});
