import { expect, test, type Page } from '@playwright/test';
import { textFile } from '../src/classroom/testing/files';
import { expectAccessible } from './support/page';
import { answerOf, button, choose, csvFile, downloadedBy, learners, link } from './support/teacher';

async function addMarked(page: Page, count: number, markOf: (number: number) => string): Promise<void> {
  const rows = Array.from({ length: count }, (_, number) => [
    answerOf(number % 2 ? 'strong' : 'weak', number),
    markOf(number),
  ]);
  await choose(page.getByLabel(/Choose files|Add more files/), [csvFile('marked.csv', [['Essay', 'Grade'], ...rows])]);
}

test('a scale of letters is learnt, exported, and learnt again under other models to mark a class', async ({
  page,
}) => {
  const byQuality = (number: number) => (number % 2 ? 'A' : 'C');
  await page.goto('#/teacher/teach-scale');
  await addMarked(page, 19, byQuality);
  await expect(page.getByText('Redraft needs at least 20')).toBeVisible();
  await button(page, 'Start again').click();
  await addMarked(page, 22, byQuality);
  await expect(page.getByLabel('Your marks, from lowest to highest')).toHaveValue('C, A');
  await expectAccessible(page);
  await button(page, 'Learn my scale').click();
  await expect(page.getByText('This scale is better than guessing')).toBeVisible();
  await expect(page.getByText('Always guessing your average')).toBeVisible();
  await expectAccessible(page);

  const exported = async () =>
    JSON.parse((await downloadedBy(page, button(page, 'Export the scale'))).bytes.toString());
  expect((await exported()).content.essays).toEqual([]);
  await page.getByLabel('Include the essays').check();
  const file = await exported();
  const { modelsVersion } = file.content.trained;
  file.content.name = 'From a colleague';
  file.content.trained.modelsVersion = 'older';
  await page.goto('#/teacher/teach-scale');
  const bare = { ...file, content: { ...file.content, name: 'Without essays', essays: [] } };
  await link(page, 'Open a scale file').click();
  await expect(page.getByLabel('Paste links')).toBeVisible();
  await choose(page.getByLabel('Choose files'), [textFile('bare.json', JSON.stringify(bare))]);
  await expect(page.getByText('This scale must learn again')).toBeVisible();

  await page.goto('#/teacher/mark');
  await choose(page.getByLabel('Choose files'), [textFile('scale.json', JSON.stringify(file))]);
  await expect(page.getByText('This scale is better than guessing')).toBeVisible();

  await link(page, 'Mark a class set with it').click();
  await choose(page.getByLabel('Choose files'), [
    textFile('Ana.txt', answerOf('weak', 40)),
    textFile('Ben.txt', answerOf('strong', 41)),
  ]);
  await button(page, 'Mark 2 answers').click();
  await expect(learners(page).locator('.scale-cell')).toHaveText(['C', 'A']);
  await page.goto('#/teacher');
  await page.getByText('More: the projector').click();
  await link(page, 'From a colleague').click();
  expect((await exported()).content.trained.modelsVersion).toBe(modelsVersion);
});

test('a scale says plainly when it is no better than guessing', async ({ page }) => {
  await page.goto('#/teacher/teach-scale');
  await addMarked(page, 24, (number) => ['40%', '40%', '80%', '80%', '80%', '80%', '40%', '40%'][number % 8]!);
  await button(page, 'Learn my scale').click();
  await expect(page.getByText('This scale is no better than guessing your average')).toBeVisible();
});
