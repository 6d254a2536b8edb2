import { expect, test } from '@playwright/test';
import { toRow } from '../src/storage/collection';
import { cards } from '../src/storage/records';
import { backupOf, chooseBackup } from './support/backup';
import { editor, ESSAY, expectAccessible } from './support/page';

const STARTED = 'Last week I went to';

test('a new learner writes at once, a reload keeps them there, and their next visit offers the text', async ({
  page,
  context,
}) => {
  await page.goto('./');
  await editor(page).fill(STARTED);
  await page.reload();
  await expect(editor(page)).toHaveText(STARTED);

  const later = await context.newPage();
  await later.goto('./');
  await expect(later.getByRole('heading', { level: 1 })).toHaveText('Today');
  await expect(later.getByRole('main')).toContainText(STARTED);
  await later.getByRole('link', { name: 'Keep writing' }).click();
  await expect(editor(later)).toHaveText(STARTED);
  await later.getByRole('link', { name: 'Redraft', exact: true }).click();
  await later.getByRole('button', { name: 'Start a new text' }).click();
  await expect(later.getByRole('button', { name: 'Try a sample text' })).toBeVisible();
});

test('Today offers waiting hints, the reviews that are due, and a task at the learner’s level', async ({ page }) => {
  const backup = JSON.parse(
    backupOf([{ drafts: [{ text: ESSAY.replace('He go', 'He [go>goes:agreement]'), cefr: 4 }] }]),
  );
  const card = { owner: 'ana', writingId: '0', streak: 1, updatedAt: 0 };
  for (const [id, dueAt] of Object.entries({ a: 1, b: 2, learnt: null, later: Date.now() + 1e9 }))
    backup.rows.push(toRow(cards, { ...card, id, sentence: id, dueAt }));
  await page.goto('#/settings');
  await chooseBackup(page, JSON.stringify(backup));
  await expect(page.getByRole('row', { name: /Texts 1/ })).toBeVisible();
  await page.goto('./');
  const main = page.getByRole('main');
  await expect(main).toContainText('Welcome back, Learner 1');
  await expect(main.getByRole('link', { name: 'See the hints' })).toBeVisible();
  await expect(main).toContainText('2 questions are ready');
  await expect(main.locator('.task-level')).toHaveText('B2');
  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page);
});
