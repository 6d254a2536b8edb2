import { expect, test, type Page } from '@playwright/test';
import Papa from 'papaparse';
import { ANY_LEVEL, checkButton, ESSAY, expectAccessible, levelRegion, showAllHints } from './support/page';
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

async function markSet(page: Page): Promise<void> {
  await page.goto('#/teacher/mark');
  await choose(page.getByLabel('Choose files'), [
    csvFile('7B.csv', [
      ['Name', 'Email', 'Essay'],
      ['Ana Ruiz', 'ana@school.example', ESSAY],
      ['Wei Li', 'wei@school.example', answerOf('weak', 0)],
      ['Sam Day', 'sam@school.example', 'I like cats.'],
    ]),
  ]);
  await button(page, 'Mark 3 answers').click();
  await expect(learners(page).filter({ hasText: ANY_LEVEL })).toHaveCount(2);
}

test('a rubric is marked at one key a criterion, changed, exported and read back', async ({ page }) => {
  const criterion = (name: string) => page.getByRole('group', { name });
  await markSet(page);
  await page.getByLabel('Rubric').selectOption('Cambridge-style (0–5)');
  await link(page, 'Mark one by one').click();
  await expect(criterion('Language')).toContainText(/Hints: .*spelling/);
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
  await page.keyboard.type('49332');
  await expect(page.getByText('Total: 12/20')).toBeVisible();
  await expectAccessible(page);

  await link(page, 'Change it').click();
  await page.getByLabel('Content, band 4').fill(MARKUP);
  await button(page, 'Remove Organisation').click();
  await button(page, 'Undo').click();
  await button(page, 'Add a criterion').click();
  await page.getByRole('region', { name: 'Criterion 5' }).getByLabel('Top band').selectOption('10');
  await page.getByRole('region', { name: 'Criterion 5' }).getByLabel('Name', { exact: true }).fill('Effort');
  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page);
  await link(page, 'Done').click();
  await expect(page.getByText('1 criterion to go')).toBeVisible();
  await criterion('Effort').getByRole('radio').first().press('t');
  await expect(page.getByText('Total: 22/30')).toBeVisible();
  await expectNoMarkup(page);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Wei Li' })).toBeVisible();

  await page.reload();
  await link(page, '7B').click();
  const exported = (await downloadedBy(page, button(page, 'Export CSV'))).bytes.toString().trim();
  const [head, ana, wei, sam] = Papa.parse<string[]>(exported).data as [string[], string[], string[], string[]];
  const at = (heading: string) => head.indexOf(heading);
  const rows = [
    head,
    sam.with(at('Your mark'), '07-Oct'),
    wei.with(at('Your mark'), '18/30').with(at('Your comment'), 'Check your verbs.'),
    ana.with(at('Language (0–5)'), '4'),
  ];
  await page.goto('#/teacher/mark');
  await choose(page.getByLabel('Choose files'), [csvFile('marks.csv', rows)]);
  await expect(page.getByRole('alert')).toContainText('Row 2, Sam Day: “07-Oct” looks like a date');
  await expectAccessible(page);
  await button(page, 'Take the marks of 2 learners').click();
  await expect(learners(page)).toHaveCount(3);
  await expect(page.getByLabel('Your comment for Wei Li')).toHaveValue('Check your verbs.');

  await button(page, 'Send to a gradebook').click();
  await page.getByLabel('The activity is out of').fill('10');
  const marks = (await downloadedBy(page, button(page, 'Save the file'))).bytes.toString();
  expect(marks).toMatch(/Ana Ruiz,8,.*Wei Li,6,/s);
});

test('feedback goes back as the teacher chose, on paper and to the learner', async ({ page }) => {
  await markSet(page);
  await page.getByLabel('Rubric').selectOption('IELTS-style (0–9)');
  await link(page, 'Sam Day').click();
  await expect(page.getByText('The learner reads: “Write a little more')).toBeVisible();
  await button(page, 'Remove the note: Too short for a level').click();
  await link(page, '7B').click();
  await expect(learners(page).last()).not.toContainText('Too short');
  await link(page, 'Ana Ruiz').click();
  await page.getByRole('combobox', { name: 'Level' }).selectOption('Give no level');
  await page.getByRole('radio').first().focus();
  await page.keyboard.type('5556\n');

  await link(page, '7B').click();
  await link(page, 'Worksheet on these').click();
  for (const topic of await page.getByRole('group').first().getByRole('checkbox').all()) await topic.check();
  await expect(page.locator('.worksheet')).toContainText('I recieved a letter');
  await expect(page.locator('.worksheet'), 'from an answer that is not checked').not.toContainText('beatiful');
  await expectAccessible(page);

  await link(page, '7B').click();
  await link(page, 'Feedback sheets').click();
  const sheet = page.getByRole('article').first();
  await expect(sheet.locator('ins')).toContainText(['goes', 'received']);
  await expect(sheet).not.toContainText('your level');
  await expect(page.getByRole('article').last()).not.toContainText('Write a little more');
  await expectAccessible(page);
  expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(3);
  await page.getByLabel('Codes, with a key').check();
  await page.getByText(/kinds of error/).click();
  await button(page, 'None').click();
  await page.getByLabel(/^Spelling/).check();
  await expect(sheet.locator('mark')).toHaveText(['recieved']);

  await link(page, '7B').click();
  await link(page, 'Ana Ruiz').click();
  await expect(page.getByRole('list', { name: 'Hints' })).toContainText('Not going back');
  await link(page, 'Print or give back').click();
  const file = await downloadedBy(page, button(page, 'Redraft file'));
  expect(file.bytes.toString()).not.toContain('received');
  await page.goto('#/task');
  await choose(page.getByLabel('Choose a file'), [file]);
  await button(page, 'It is for me').click();
  const feedback = page.getByRole('region', { name: 'Feedback from your teacher' });
  for (const words of ['mark: 5/9', 'Task Response', 'recievedSp', 'Sp Spelling'])
    await expect(feedback).toContainText(words);
  await expectAccessible(page);
  await checkButton(page).click();
  await expect(levelRegion(page)).toContainText(ANY_LEVEL);
  await showAllHints(page);
  await expect(page.getByRole('tabpanel')).toContainText('recieved');
  await expect(page.locator('main')).not.toContainText('received');
});
