import { expect, test } from '@playwright/test';
import { ANY_LEVEL, expectAccessible } from './support/page';
import { answerOf, button, choose, csvFile, learners, link } from './support/teacher';

test('nothing that a teacher does is lost to a double-click, a merge, a second tab or a hidden name', async ({
  page,
  context,
}) => {
  const mark = page.getByLabel('Your mark', { exact: true });
  const hints = page.getByRole('list', { name: 'Hints' }).getByRole('listitem');
  await page.goto('#/teacher/mark');
  await choose(page.getByLabel('Choose files'), [
    csvFile('7B.csv', [
      ['Name', 'Essay'],
      ['Ana Ruiz', `I play Omar in the park. ${answerOf('weak', 0)}`],
      ['Omar Haddad', answerOf('strong', 1)],
      ['Wei Li', answerOf('weak', 2)],
    ]),
  ]);
  await button(page, 'Mark 3 answers').click();
  await expect(learners(page).filter({ hasText: ANY_LEVEL })).toHaveCount(3);
  await link(page, 'Ana Ruiz').click();

  await expect(hints.nth(2)).toBeVisible();
  const count = await hints.count();
  await button(page, 'Remove hint 2').dblclick();
  await expect(hints).toHaveCount(count - 1);
  await button(page, 'Done, next answer').dblclick({ delay: 100 });
  await expect(page.getByRole('heading', { name: 'Omar Haddad' })).toBeVisible();

  await button(page, 'Who wrote this?').click();
  await page.getByLabel('The same person as').selectOption('Wei Li');
  await button(page, /^Merge$/).click();
  await button(page, 'Make them one learner').click();
  await page.reload();
  await button(page, 'Who wrote this?').click();
  await button(page, 'Undo the merge').click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('heading', { name: 'Omar Haddad' })).toBeVisible();
  await button(page, 'Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(learners(page)).toHaveCount(2);
  await button(page, 'Undo').click();
  await expect(learners(page).getByRole('img', { name: 'You have marked this one' })).toHaveCount(1);
  await link(page, 'Ana Ruiz').click();

  await page.getByRole('textbox', { name: 'The learner’s text' }).press('ControlOrMeta+a');
  await page.keyboard.press('Enter');
  await page.getByLabel('Your note').fill('Join your sentences.');
  await page.keyboard.press('Enter');
  await expect(hints).toHaveCount(count);

  // This tab's disk refuses it, and it is closed with its mark in the journal alone.
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByLabel('Your mark', { exact: true })).toBeVisible();
  await other.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No space', 'QuotaExceededError');
    };
  });
  await other.getByLabel('Your mark', { exact: true }).fill('5');
  await other.close();
  await mark.fill('8');
  await page.reload();
  const difference = page.getByRole('region', { name: 'Two versions of your mark' });
  await expect(difference).toBeVisible();
  await expect(mark).toHaveValue('8');
  await expectAccessible(page);
  await button(page, 'Keep this one: 5').click();
  await expect(mark).toHaveValue('5');
  await expect(difference).toHaveCount(0);

  await button(page, 'Hide names').click();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Learner 1' })).toBeVisible();
  await link(page, 'Show on the projector').click();
  await button(page, 'Write our correction').click();
  const sentence = page.getByLabel('Our sentence');
  await expect(sentence).toHaveValue(/^I play •••• in the park/);
  await sentence.fill((await sentence.inputValue()).replace('play ••••', 'play with ••••'));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).not.toContainText('Omar');
  await button(page, 'Use our sentence').click();

  await button(page, 'Mark an error').click();
  const line = (await page.getByRole('dialog').locator('.cm-line').first().boundingBox())!;
  await page.mouse.move(line.x + 4, line.y + 14);
  await page.mouse.down();
  await page.mouse.move(line.x + 60, line.y + 14, { steps: 5 });
  await page.mouse.up();
  await expect(page.getByRole('dialog').locator('.is-open')).toHaveText('I play');
  await page.keyboard.press('Escape');
  await link(page, 'Leave').click();
  await link(page, 'Print or give back').click();
  await expect(page.getByRole('article')).toContainText(/“with( Omar)?”/);
  await expect(page.getByRole('article')).not.toContainText('•');
});
