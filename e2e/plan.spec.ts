import { expect, test } from '@playwright/test';
import { editor, expectAccessible, showAllHints, writeAndCheck } from './support/page';

const TEXT =
  'My brother like football. He play in the park every day, and he want a new ball. ' +
  'Last week he recieved a beautifull shirt. It was a wonderfull day for the whole family.';

test('the text marks one job at a time, each with its lesson, and no job is called right', async ({ page }) => {
  await page.goto('#/embed?save=off');
  await writeAndCheck(page, TEXT);
  const [marks, jobs] = [editor(page).locator('.mark-hint'), page.getByRole('list', { name: 'Your jobs' })];
  await expect(jobs.getByRole('heading')).toHaveText([/Make the words match/, /Check your spelling/]);
  await expect(marks).toHaveText(['like', 'play', 'want']);

  await jobs.getByRole('button', { name: 'Start' }).click();
  const card = page.getByRole('dialog', { name: 'Hint' });
  await card.getByRole('button', { name: 'Lesson' }).click();
  await expect(page.getByRole('dialog', { name: /Verbs with/ })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(card.getByRole('button', { name: 'Lesson' })).toBeFocused();
  await page.keyboard.press('Escape');

  for (const word of ['like', 'play', 'want']) {
    await marks.filter({ hasText: word }).click();
    await card.getByRole('button', { name: 'Show the fix' }).click();
    await card.getByRole('button', { name: `Change to “${word}s”` }).click();
  }
  await expect(jobs).toContainText('We can miss mistakes');
  await expect(marks).toHaveCount(0);
  await jobs.getByRole('button', { name: 'Next job' }).click();
  await expect(jobs.getByRole('button', { name: 'Check your spelling' })).toBeFocused();
  await expect(marks).toHaveText(['recieved', 'beautifull', 'wonderfull']);
  await jobs.getByRole('button', { name: 'Make the words match' }).click();
  await showAllHints(page);
  await expect(marks).toHaveCount(3);
});
