import { expect, test } from '@playwright/test';
import { editor, expectAccessible, writeAndCheck } from './support/page';

const UNCLEAR = 'Mum is driving past your street after her shift.';
const MESSAGE = `Hi Tom,\nI left my bag at your house yesterday. It is small and blue, with a red star. There are two books, my keys and a sandwich inside. ${UNCLEAR}\nBye,\nAna`;

test('a point is ticked with its sentence, or asked about, and the learner’s answer stays with the text', async ({
  page,
}) => {
  await page.goto('#/write?task=a2-i-left-my-bag');
  await writeAndCheck(page, MESSAGE);
  const points = page.getByRole('region', { name: 'The task' }).locator('.task-points > li');
  const jobs = page.getByRole('list', { name: 'Your jobs' });
  await expect(points.nth(1)).toContainText('It seems that you say it here: There are two books');
  await expect(points.nth(2)).toContainText('Where do you say this?');
  await expect(jobs).toContainText('Say when you can come and get it.');

  await jobs.getByRole('button', { name: 'Choose the sentence' }).click();
  const dialog = page.getByRole('dialog', { name: 'Where do you say this?' });
  await expect(dialog).toBeVisible();
  await expectAccessible(page);
  await dialog.getByRole('button', { name: UNCLEAR }).click();
  await expect(points.nth(2)).toContainText(`You chose this sentence: ${UNCLEAR}`);
  await expect(page.getByText('The task says: Say when')).toBeHidden();

  await editor(page).press('ControlOrMeta+Home');
  await editor(page).pressSequentially('Oh! ');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await expect(points.nth(2)).toContainText(`You chose this sentence: ${UNCLEAR}`);

  await points.nth(2).getByRole('button', { name: 'Change' }).click();
  await expect(dialog.getByRole('button', { pressed: true })).toHaveText(UNCLEAR);
  await dialog.getByRole('button', { name: 'It is not in my text yet' }).click();
  await expect(points.nth(2)).toContainText('Where do you say this?');
  await expect(points.nth(2).getByRole('button', { name: 'Choose the sentence' })).toBeFocused();
});

test('figures that are not in the chart are asked about', async ({ page }) => {
  await page.goto('#/write?task=a2-how-we-get-to-school');
  await writeAndCheck(
    page,
    'The chart shows how students travel to school. Overall, most students walk, about 40%. More students go by bus than by car: 75% take the bus and 15% come by car. Only 10% ride a bicycle. I go to school by bus with my sister, because we live far from the school and we have no car.',
  );
  const jobs = page.getByRole('list', { name: 'Your jobs' });
  await expect(jobs).toContainText('Are these numbers right?');
  await expect(jobs.locator('.job-quote')).toHaveText('75 · 15');
});
