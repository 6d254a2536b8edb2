import { expect, type Page } from '@playwright/test';
import { test } from './support/host';
import { editor, ESSAY, expectAccessible, showAllHints, writeAndCheck } from './support/page';

const TEXT = `${ESSAY} I did a mistake in my letter.`;
const tiles = (page: Page) => page.getByRole('main').getByRole('listitem').getByRole('link');

async function openPairHint(page: Page) {
  await writeAndCheck(page, TEXT);
  await showAllHints(page);
  await editor(page).locator('.mark-hint', { hasText: 'did' }).click();
  return page.getByRole('dialog', { name: 'Hint' });
}

test('the library is searched and filtered, and is as it was after a lesson', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('#/lessons');
  await page.getByRole('button', { name: 'Better writing' }).click();
  await page.getByLabel('Level').selectOption('B2');
  await expect(tiles(page)).toHaveText([/Say how sure you are/, /Describe a chart/]);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'All', exact: true }).click();
  await page.getByLabel('Level').selectOption('All levels');
  await page.getByRole('searchbox').fill('funny');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'fun / funny' }).click();
  await expect(page.getByRole('main')).toContainText('It makes you laugh.');
  await expect(page.getByRole('main')).toContainText('An AI model wrote these lessons');
  await expectAccessible(page);
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('funny');

  await page.goto('#/lessons/constructor');
  await expect(page.getByRole('main')).toContainText('There is no lesson at this address.');
});

test('a hint explains its pair of words, and its lesson is among my mistakes', async ({ page }) => {
  await page.goto('#/write');
  const card = await openPairHint(page);
  await expect(card.getByRole('term')).toHaveText(['do', 'make']);
  await expectAccessible(page);
  await card.getByRole('button', { name: 'Lesson' }).click();
  await expect(page.getByRole('dialog', { name: 'do / make' })).toContainText('make a decision');
  await page.getByRole('button', { name: 'Back to my text' }).click();
  await expect(editor(page)).toHaveText(TEXT);

  await page.getByRole('link', { name: 'Lessons', exact: true }).click();
  await page.getByRole('button', { name: 'My mistakes' }).click();
  await expect(page.getByRole('link', { name: 'do / make' })).toContainText('In 1 of your texts');
  await expect(page.getByRole('link', { name: 'job / work' })).toBeHidden();
});

test('where fixes are withheld, a hint explains only the word that was written', async ({ page }) => {
  await page.goto('#/embed?save=off&help=no-fixes');
  await expect((await openPairHint(page)).getByRole('term')).toHaveText(['do']);
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a lesson that was never opened has its body, and a trap in the learner’s language', async ({ page, host }) => {
    await page.goto(host.url);
    await expect(page.getByText('Ready to work offline')).toBeVisible();
    await page.getByRole('button', { name: 'Language' }).click();
    await page.getByRole('button', { name: 'العربية' }).click();
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
    await page.keyboard.press('Escape');
    host.stop();
    await page.goto(`${host.url}#/lessons/missing-be`);
    await expect(page.getByRole('main')).toContainText('Every English sentence needs a verb.');
    await expect(page.locator('.lesson-trap')).toContainText('البيت كبير');
    await expectAccessible(page);

    await page.getByRole('button', { name: 'English' }).click();
    await expect(page.locator('.lesson-trap')).toBeHidden();
  });
});
