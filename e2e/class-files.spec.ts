import { expect, test } from '@playwright/test';
import { csvOf, packageOf, pdfFile } from '../src/classroom/testing/documents';
import { textFile, zipFile } from '../src/classroom/testing/files';
import { expectAccessible } from './support/page';
import { answerOf, button, choose, downloadedBy, learners } from './support/teacher';

test('the page reads a PDF, asks where a file is ambiguous, and outlives a file past a limit', async ({ page }) => {
  const found = page.getByRole('region', { name: 'What we found' });
  const names = found.getByRole('rowheader');
  const add = (...files: Parameters<typeof choose>[1]) => choose(page.getByLabel(/Choose files|Add more files/), files);
  await page.goto('#/teacher/mark');

  await add(
    zipFile('work.zip', [
      await pdfFile([[[750, 'I like the castle in my town.']]], 'Big Ben/Ana Ruiz.pdf'),
      textFile('Harry Potter/Wei Li.txt', answerOf('weak', 0)),
      textFile('Harry Potter/photo.heic', ''),
    ]),
    textFile('commas.csv', ','.repeat(6_000_000)),
  );
  await expect(found).toContainText('I like the castle in my town.');
  await expect(page.getByRole('alert')).toContainText('photo.heic: This is a photo');
  await expect(page.getByRole('alert')).toContainText('commas.csv: There are more than 5,000,000 cells');
  await expect(found).toContainText('Is this right?');
  await expectAccessible(page);
  await found.getByLabel('Names in work.zip').selectOption('file');
  await expect(names).toHaveText(['Ana Ruiz', 'Wei Li']);
  await expect(found).not.toContainText('Is this right?');

  await button(page, 'Start again').click();
  const rows = [
    ['Name', 'Essay', 'Second try'],
    ['Ana', answerOf('weak', 1), answerOf('strong', 1)],
  ];
  await add(csvOf(rows));
  await expect(found).toContainText('“Second try” may hold answers too');
  await found.getByLabel('Also mark “3: Second try”').check();
  await expect(names).toHaveText([/^Ana\s*Essay$/, /^Ana\s*Second try$/]);
  await add(packageOf('later.zip', { 'form.csv': `Name,Essay\nAna,${rows[1]![1]}\nBen,${answerOf('weak', 2)}` }));
  await expect(found).toContainText('1 answer is here already');
  await expect(names).toHaveCount(3);
});

test('the teacher is asked whose a file is, and a gradebook’s preview names every learner', async ({ page }) => {
  await page.goto('#/teacher/mark');
  await choose(page.getByLabel('Choose files'), [
    csvOf(
      [
        ['Name', 'Email', 'Essay', 'Mark'],
        ...['7/10', '85%', '14/20', 'absent'].map((mark, at) => [
          ['Ana Ruiz', 'Ben Ito', 'Wei Li', 'Zoë Day'][at]!,
          `${at}@school.example`,
          answerOf('weak', at),
          mark,
        ]),
      ],
      'Town.csv',
    ),
    textFile('My essay (2).txt', answerOf('strong', 0)),
  ]);
  await page.getByLabel('Who wrote “My essay (2).txt”?').fill('Sara Haddad');
  await expectAccessible(page);
  await button(page, 'Mark 5 answers').click();
  await button(page, 'Send to a gradebook').click();
  await expect(button(page, 'Save the file')).toBeDisabled();
  await page.getByLabel('The activity is out of').fill('20');
  await expect(page.getByRole('dialog').locator('tbody tr')).toHaveText([
    /Ana Ruiz.*14 out of 20/,
    /Ben Ito.*17 out of 20/,
    /Wei Li.*14 out of 20/,
    /Zoë Day.*not a number/,
    /Sara Haddad.*no mark/,
  ]);
  const file = await downloadedBy(page, button(page, 'Save the file'));
  expect(file.bytes.toString().trim().split('\r\n').slice(1)).toEqual([
    '0@school.example,Ana Ruiz,14',
    '1@school.example,Ben Ito,17',
    '2@school.example,Wei Li,14',
  ]);
});

test('a form’s second export leaves out last week’s rows, and a scale asks about two totals', async ({ page }) => {
  const rowsOf = (week: number, marks: string[]) =>
    marks.map((mark, at) => [`2026-03-1${week} 09:0${at}`, `Learner ${at}`, answerOf('weak', 2 * week + at), mark]);
  const first = [['Timestamp', 'Name', 'Essay', 'Mark'], ...rowsOf(0, ['4', '9'])];
  for (const [name, rows] of Object.entries({ First: first, Second: [...first, ...rowsOf(1, ['8', '17'])] })) {
    await page.goto('#/teacher/mark');
    await choose(page.getByLabel('Choose files'), [csvOf(rows, `${name}.csv`)]);
    if (name === 'Second') await expect(page.getByText('2 rows are in an earlier class set')).toBeVisible();
    await button(page, 'Mark 2 answers').click();
    await expect(learners(page)).toHaveCount(2);
  }
  await page.goto('#/teacher/teach-scale');
  for (const name of ['First', 'Second']) await page.getByLabel(`${name} (2 marked)`).check();
  await page.getByLabel('The marks in “First” are out of').fill('10');
  await page.getByLabel('The marks in “Second” are out of').fill('20');
  await expect(page.getByText('(weakest)')).toBeHidden();
  await page.getByLabel('Turn the marks out of 10 into marks out of 20').check();
  await expect(page.getByText('From 8/20 (weakest) to 18/20 (best).')).toBeVisible();
});
