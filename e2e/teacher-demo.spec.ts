import { expect, test } from '@playwright/test';
import { ANY_LEVEL, ESSAY, expectAccessible } from './support/page';
import { button, expectNoMarkup, link, MARKUP } from './support/teacher';

test('a class steps through a text with a clicker: guess, place, kind, fix', async ({ page }) => {
  const slide = page.getByRole('region', { name: 'Text' });
  const level = page.getByRole('region', { name: 'Level' });
  const caption = page.getByRole('status');

  await page.goto('#/teacher');
  await expect(page.getByText('What the scores are not for')).toBeVisible();
  await expectAccessible(page);
  await page.getByText('More: the projector').click();
  await link(page, 'Show it in class').click();
  await expect(page.getByText('An AI model wrote these six answers')).toBeVisible();
  await expectAccessible(page);

  await link(page, 'A1 Beginner').click();
  await expect(level).toContainText(/A[12]/);
  await link(page, 'Leave').click();
  await link(page, 'C2 Proficient').click();
  await expect(level).toContainText(/B2|C[12]/);
  await link(page, 'Leave').click();

  await page.getByLabel('Text to show').fill(`He go to school every day. ${ESSAY}\n\n${MARKUP} Maria`);
  await page.getByLabel('Names to hide').fill('Maria');
  await button(page, 'Show on the projector').click();
  await expect(caption).toContainText('Can you make this sentence better?');
  await expect(slide.locator('mark')).toHaveCount(0);
  await expect(level).toContainText(ANY_LEVEL);

  await page.keyboard.press('PageDown');
  await expect(slide.locator('mark')).toHaveText('go');
  await expect(caption.locator('.caption-kind')).toHaveCount(0);
  await page.keyboard.press('ArrowRight');
  await expect(caption.locator('.caption-kind')).toBeVisible();
  await expect(slide).not.toContainText('goes');
  await page.keyboard.press('Space');
  await expect(slide.locator('ins')).toHaveText('goes');
  await expectAccessible(page);
  await page.keyboard.press('PageUp');
  await expect(slide.locator('ins')).toHaveCount(0);

  await page.keyboard.press('End');
  await expect(slide).toContainText('He goes to school every day.');
  await expect(level).toContainText(/\+\d\.\d\d since the start/);
  await expectNoMarkup(page);
  await expect(slide).not.toContainText('Maria');
  await button(page, 'Hide names').click();
  await expect(slide).toContainText('Maria');
  await button(page, 'Hide names').click();
  await button(page, 'Hide names').focus();
  await page.keyboard.press('Space');
  await expect(button(page, 'Hide names')).toHaveAttribute('aria-pressed', 'true');

  await page.keyboard.press('Home');
  await page.keyboard.press('PageDown');
  await button(page, 'Not an error').click();
  await page.keyboard.press('End');
  await expect(page.getByRole('region', { name: 'After' })).toContainText('He go to school every day.');
  await page.reload();
  await expect(slide).toBeVisible();
  await page.keyboard.press('End');
  await expect(page.getByRole('region', { name: 'After' })).toContainText('He go to school every day.');
});

test('a class writes its own correction, marks an error, and undoes it', async ({ page }) => {
  const slide = page.getByRole('region', { name: 'Text' });
  const dialog = page.getByRole('dialog');
  await page.goto('#/projector?sample=A1');
  await button(page, 'Write our correction').click();
  await page.getByLabel('Our sentence').fill('I live in a small town with my family.');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('Add “a”: right.');
  await expect(dialog).toContainText('Change to “town”: Redraft sees nothing wrong, but it cannot be sure.');
  await expectAccessible(page);
  await button(page, 'Use our sentence').click();
  await expect(slide).toHaveText('I live in a small town with my family.');

  await button(page, 'Mark an error').click();
  await dialog.getByRole('textbox', { name: 'The sentence' }).press('ControlOrMeta+Home');
  await page.getByLabel('The right words').fill('We');
  await button(page, 'Save the hint').click();
  await expect(slide.locator('mark')).toHaveText('I');
  await page.keyboard.press('Space');
  await expect(slide.locator('ins').first()).toHaveText('We');

  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expect(slide).toHaveText('I live in small city with my family.');
  await page.keyboard.press('End');
  await expect(page.getByRole('region', { name: 'Before' })).toContainText('I like more the city.');
  await expect(page.getByRole('region', { name: 'After' })).toContainText('I like the city more.');
});

test('at 1024 × 768 every slide of a 300-word text can be read to its end', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const sentence = ESSAY.replaceAll('.', ', and');
  await page.goto('#/teacher/demo');
  await page.getByLabel('Text to show').fill([ESSAY, `${sentence} ${sentence} so on.`, ESSAY, ESSAY].join('\n\n'));
  await button(page, 'Show on the projector').click();
  const slide = page.getByRole('region', { name: 'Text' });
  const unread = () => slide.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight);
  while ((await unread()) <= 1 && !(await button(page, 'The end').isVisible())) await page.keyboard.press('Space');
  // Every sentence has fitted. The text twice over does not, and the clicker turns its pages.
  await expect(page.getByRole('region', { name: 'After' })).toBeVisible();
  await expect(button(page, 'Show the rest')).toBeInViewport({ ratio: 1 });
  for (let turns = 0; turns < 3; turns++) await page.keyboard.press('Space');
  await expect(button(page, 'The end')).toBeVisible();
  expect(await unread()).toBeLessThanOrEqual(1);
});
