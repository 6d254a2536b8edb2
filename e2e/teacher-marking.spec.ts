import { expect, test } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { ANY_LEVEL, checkButton, editor, ESSAY, expectAccessible, levelRegion } from './support/page';
import { answerOf, button, choose, csvFile, downloadedBy, learners, link } from './support/teacher';

test('the teacher has the last word, by keyboard, and it goes back in every form', async ({ page }) => {
  await page.goto('#/teacher/mark');
  await choose(page.getByLabel('Choose files'), [
    csvFile('7B.csv', [
      ['Name', 'Email', 'Essay'],
      ['Wei Li', 'wei@school.example', answerOf('strong', 0)],
      ['Ana Ruiz', 'ana@school.example', `Homework ${ESSAY}`],
    ]),
  ]);
  await button(page, 'Mark 2 answers').click();
  await expect(learners(page).filter({ hasText: ANY_LEVEL })).toHaveCount(2);
  await button(page, /^Learner/).click();
  await link(page, 'Mark one by one').click();
  await expect(page.getByRole('heading', { name: 'Ana Ruiz' })).toBeVisible();
  await expect(page.getByLabel('Your mark', { exact: true })).toBeFocused();

  const text = page.getByRole('textbox', { name: 'The learner’s text' });
  const hints = page.getByRole('list', { name: 'Hints' });
  await text.press('ControlOrMeta+Home');
  await page.keyboard.press('Delete');
  await expect(text).not.toContainText('Homework');
  await text.press('ControlOrMeta+Home');
  await page.keyboard.press('Enter');
  await page.getByLabel('Your note').fill('Which year?');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await hints.getByRole('button', { name: /received/ }).press('Delete');
  await hints.getByRole('button', { name: /“goes”/ }).press('Enter');
  await page.keyboard.type('went');
  await page.keyboard.press('Enter');
  await page.getByRole('combobox', { name: 'Level' }).selectOption('C1+');
  await page.getByRole('textbox', { name: 'Your comment', exact: true }).fill('Check your verbs.');
  await button(page, 'Keep this comment').click();
  await expectAccessible(page);
  await page.getByLabel('Your mark', { exact: true }).fill('7/10');
  await page.keyboard.press('Enter');

  await expect(page.getByRole('heading', { name: 'Wei Li' })).toBeVisible();
  await link(page, '7B').click();
  await expect(learners(page).first()).toContainText('C1+ yours');
  await button(page, 'Send to a gradebook').click();
  await page.getByLabel('The activity is out of').fill('10');
  await expectAccessible(page);
  const marks = await downloadedBy(page, button(page, 'Save the file'));
  expect(marks.bytes.toString()).toContain('ana@school.example,Ana Ruiz,7,<p>Check your verbs.</p>');
  await page.keyboard.press('Escape');

  await link(page, 'Feedback sheets').click();
  const sheet = page.getByRole('article').first();
  for (const words of ['from your teacher: C1+', 'Which year?', 'Change to “went”'])
    await expect(sheet).toContainText(words);
  await expect(sheet).not.toContainText(/received|Homework/);
  await page.getByLabel('Codes, with a key').check();
  await button(page, 'Word files').click();
  await expect(page.getByRole('dialog')).toContainText('You have not checked 1 answer yet');
  const documents = unzipSync((await downloadedBy(page, button(page, 'Go on anyway'))).bytes);
  const comments = strFromU8(unzipSync(documents['Ana Ruiz - 7B.docx']!)['word/comments.xml']!);
  expect([comments.includes('Which year?'), comments.includes('went')]).toEqual([true, false]);

  await link(page, '7B').click();
  await link(page, 'Wei Li').click();
  await button(page, /^Check your verbs/).click();
  await expect(page.getByRole('textbox', { name: 'Your comment', exact: true })).toHaveValue('Check your verbs.');
  await page.keyboard.press('ControlOrMeta+Shift+Enter');
  await expect(page.getByRole('heading', { name: 'Ana Ruiz' })).toBeVisible();
  await link(page, 'Print or give back').click();
  const file = await downloadedBy(page, button(page, 'Redraft file'));

  await page.goto('#/task');
  await choose(page.getByLabel('Choose a file'), [file]);
  await button(page, 'It is for me').click();
  await expect(page.getByRole('region', { name: 'Feedback from your teacher' })).toContainText('Which year?');
  await expect(editor(page)).toHaveText(ESSAY);
  await expectAccessible(page);
  await checkButton(page).click();
  await expect(levelRegion(page)).toContainText(ANY_LEVEL);
  await expect(editor(page).locator('.mark-hint', { hasText: 'recieved' })).toHaveCount(0);
});
