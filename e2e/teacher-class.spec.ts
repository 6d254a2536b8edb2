import { expect, test } from '@playwright/test';
import readWorkbook from 'read-excel-file/universal';
import { docxFile, textFile, xlsxFile, zipFile } from '../src/classroom/testing/files';
import { ANY_LEVEL, ESSAY, expectAccessible } from './support/page';
import {
  answerOf,
  button,
  choose,
  csvFile,
  downloadedBy,
  expectNoMarkup,
  learners,
  link,
  MARKUP,
} from './support/teacher';

test('a class set is read, marked, sorted, annotated, exported, printed and kept', async ({ page }) => {
  const row = (name: string) => learners(page).filter({ has: page.getByRole('rowheader', { name }) });
  await page.goto('#/teacher/mark');
  await choose(page.getByLabel('Choose files'), [
    await xlsxFile('7B.xlsx', {
      Sheet1: [
        ['Homework'],
        ['Name', 'Nickname', 'Essay'],
        ['A. R.', 'Ana Ruiz', `${ESSAY} Love, Ana`],
        ['B. I.', MARKUP, `${answerOf('weak', 0)} ${MARKUP}`],
        ['C. M.', '=1+1', null],
      ],
    }),
    zipFile('late.zip', [
      docxFile('Wei Li.docx', [`<w:t>${answerOf('strong', 0)}</w:t>`]),
      textFile('Dan Copy.txt', ESSAY),
    ]),
    textFile('Eve.docx', 'not a document'),
  ]);
  const found = page.getByRole('region', { name: 'What we found' });
  await expect(found).toContainText('5 answers, of which 1 is empty');
  await expect(page.getByRole('alert')).toContainText('Eve.docx: The file is damaged');
  await expect(found).toContainText('A. R.');
  await found.getByLabel('Name', { exact: true }).selectOption('2: Nickname');
  await expectNoMarkup(page);
  await expectAccessible(page);
  await button(page, 'Mark 5 answers').click();

  await expect(page.getByRole('region', { name: 'Commonest errors' })).toContainText(/learners?, \d+ places?/);
  await expect(row('Wei Li')).toContainText(ANY_LEVEL);
  await expect(row('=1+1')).toContainText('Unanswered');
  await expect(row('Dan Copy')).toContainText('Nearly the same as Ana Ruiz');
  await expectNoMarkup(page);
  await button(page, /^Level/).click();
  await expect(learners(page).first()).toContainText(MARKUP);
  await button(page, /^Level/).click();
  await expect(learners(page).first()).toContainText('Wei Li');
  await page.getByLabel('Your mark for Ana Ruiz').fill('7');
  await page.getByLabel('Your comment for Ana Ruiz').fill('@home: check your verbs');
  await page.getByRole('region', { name: 'Commonest errors' }).getByRole('button').first().click();
  await expectAccessible(page);

  const csv = (await downloadedBy(page, button(page, 'Export CSV'))).bytes.toString();
  expect(csv).toContain(`7,"'@home: check your verbs"`);
  expect(csv).toContain(`"'=1+1"`);
  const [sheet] = await readWorkbook((await downloadedBy(page, button(page, 'Export Excel'))).bytes);
  expect(sheet!.data.map(([name]) => name)).toEqual([
    'Learner',
    ...(await page.getByRole('region', { name: 'Learners' }).getByRole('rowheader').allTextContents()),
  ]);

  await link(page, 'Show these on the projector').click();
  await expect(page.getByRole('status')).toContainText('Can you make this sentence better?');
  await page.keyboard.press('PageDown');
  await page.keyboard.press('PageDown');
  await expect(page.getByRole('status').locator('.caption-kind')).toBeVisible();
  await link(page, 'Leave').click();

  await page.reload();
  await link(page, 'Ana Ruiz').click();
  await expect(page.getByRole('textbox', { name: 'Your comment', exact: true })).toHaveValue('@home: check your verbs');
  await expect(page.getByRole('article').locator('mark', { hasText: 'recieved' })).toBeVisible();
  await button(page, 'Hide names').click();
  await expect(page.locator('main')).not.toContainText(/Ana|Dan/);
  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page);

  await link(page, '7B').click();
  await link(page, 'Feedback sheets').click();
  await expect(page.getByRole('article')).toHaveCount(4);
  await expect(page.getByRole('article').filter({ hasText: 'Ana Ruiz' })).toContainText('check your verbs');
  await expectNoMarkup(page);
  await expectAccessible(page);
  expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(4);
});

test('marking that fails or is cancelled loses nothing, and can go on', async ({ page }) => {
  const rows = Array.from({ length: 8 }, (_, number) => [`Learner ${number}`, answerOf('weak', number)]);
  const models = '**/*.bin';
  await page.context().route(models, (route) => route.abort());
  await page.goto('#/teacher/mark');
  await choose(page.getByLabel('Choose files'), [csvFile('class.csv', [['Name', 'Essay'], ...rows])]);
  await button(page, 'Mark 8 answers').click();
  await expect(page.getByRole('alert')).toContainText('8 answers still to mark');

  // Models that never arrive keep the marking under way until it is cancelled.
  await page.context().route(models, () => undefined);
  await button(page, 'Mark the rest').click();
  await expect(page.getByRole('progressbar', { name: 'Marked 0 of 8 answers' })).toBeVisible();
  await button(page, 'Cancel').click();
  await expect.poll(() => page.workers().length).toBe(0);

  await page.context().unrouteAll({ behavior: 'ignoreErrors' });
  await page.reload();
  await button(page, 'Mark the rest').click();
  await expect(learners(page).filter({ hasText: ANY_LEVEL })).toHaveCount(8);

  await button(page, 'Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('region', { name: 'Mark work' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Class sets' })).toHaveCount(0);
});
