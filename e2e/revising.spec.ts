import { expect, test, type Locator, type Page } from '@playwright/test';
import { editor, ESSAY, expectAccessible, levelRegion, showAllHints, writeAndCheck } from './support/page';

const COUNT = 'You fixed 1 mistake yourself, and 1 with help.';

async function takeFix(page: Page, words: string, fix: string): Promise<void> {
  await showAllHints(page);
  await editor(page).locator('.mark-hint', { hasText: words }).click();
  await page.getByRole('button', { name: 'Show the fix' }).click();
  await page.getByRole('button', { name: fix }).click();
}

const textOf = async (locator: Locator): Promise<string> => (await locator.innerText()).trim();

test('the editor, My texts and the report agree on the first draft, the revision and who fixed what', async ({
  page,
}) => {
  await page.goto('#/write');
  await writeAndCheck(page);
  await expect(page.getByRole('link', { name: 'See your draft' })).toBeVisible();
  const first = await textOf(levelRegion(page).locator('strong'));

  await writeAndCheck(page, ESSAY.replace('He go', 'He goes'));
  await expect(page.getByText('You fixed 1 mistake yourself.')).toBeVisible();
  await takeFix(page, 'recieved', 'received');
  await expect(page.getByText(COUNT)).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByText('You fixed 1 mistake yourself.')).toBeVisible();
  await takeFix(page, 'recieved', 'received');
  await expect(page.getByText(COUNT)).toBeVisible();
  await page.reload();
  await expect(page.getByText(COUNT)).toBeVisible();
  await expect(levelRegion(page)).toContainText('in your first draft');
  await expect(levelRegion(page).locator('strong')).toHaveText(first);
  const revised = await textOf(levelRegion(page).locator('.revised-level bdi'));
  await expectAccessible(page);

  await page.getByRole('link', { name: 'My texts' }).click();
  await expect(page.locator('.text-level')).toHaveText(first);
  await expect(page.getByRole('main')).toContainText('3 drafts');
  await expect(page.getByRole('main')).toContainText(`After your changes: ${revised}`);
  await page.getByRole('heading', { level: 2 }).getByRole('link').click();
  const group = (name: string) => page.locator('section', { has: page.getByRole('heading', { name }) });
  await expect(group('Fixed by you')).toContainText('He goes');
  await expect(group('Fixed with help')).toContainText('received');

  await page.getByRole('link', { name: 'Report to print' }).click();
  await expect(page.locator('.report-level')).toHaveText(first);
  await expect(page.locator('.revised-level bdi')).toHaveText(revised);
  await expect(page.getByText(COUNT)).toBeVisible();
});
