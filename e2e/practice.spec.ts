import { expect, test } from '@playwright/test';
import { LIBRARY } from '../src/ui/shared/tasks/library';
import { backupOf, openBackup } from './support/backup';
import { editor, ESSAY, expectAccessible, levelRegion, writeAndCheck } from './support/page';

const MARKUP = '<img src=x onerror=alert(1)>';

test('tasks are filtered, charts are drawn, and a learner can add a task', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('#/prompts');
  await page.getByRole('button', { name: 'B2', exact: true }).click();
  await page.getByLabel('Kind of text').selectOption('Describing a chart');
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Where people get their news']);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Where people get their news' }).click();
  await expect(page.getByRole('img', { name: 'Main source of news' }).locator('.recharts-rectangle')).toHaveCount(12);
  await expectAccessible(page);

  await page.goBack();
  await expect(page.getByRole('button', { name: 'B2', exact: true })).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('button', { name: 'Add your own task' }).click();
  await page.getByLabel('What do you need to write?').fill(`Describe ${MARKUP}`);
  await page.getByLabel('Fewest words').fill('80');
  await page.getByLabel('Most words').fill('60');
  await page.getByRole('button', { name: 'Save and start writing' }).click();
  await expect(page.getByRole('alert')).toContainText('Put the smaller number first');
  await expectAccessible(page);
  await page.getByLabel('Most words').fill('120');
  await page.keyboard.press('Enter');
  await editor(page).fill('My answer.');
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Describe ${MARKUP}`);
  await expect(editor(page)).toHaveText('My answer.');
});

test('write, revise, compare, print and practise', async ({ page }) => {
  await page.goto('#/write');
  await writeAndCheck(page);
  await expect(page.getByRole('link', { name: 'See your draft' })).toBeVisible();
  await writeAndCheck(page, ESSAY.replace('He go', 'He goes').replace(/One morning[^.]*\. /, ''));
  await page.getByRole('link', { name: 'Compare 2 drafts' }).click();
  const group = (name: string) => page.locator('section', { has: page.getByRole('heading', { name }) });
  await expect(group('Fixed')).toContainText('He goes');
  await expect(group('Fixed')).not.toContainText('recieved');
  await expect(group('Deleted or rewritten')).toContainText('recieved');
  await expect(group('Word by word').locator('.learner-text ins')).toHaveText(['goes']);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Report on draft 1' }).click();
  await expect(page.getByRole('article')).toContainText('received');
  await expectAccessible(page);
  expect(String(await page.pdf({ format: 'A4' })).match(/\/Type \/Page\b/g)).toHaveLength(1);

  await page.getByRole('link', { name: 'Practice' }).click();
  const main = page.getByRole('main');
  const press = (name: string) => main.getByRole('button', { name, exact: true }).click();
  await expect(main).toContainText('From your text');
  await expectAccessible(page);
  const count = Number(/Question 1 of (\d)/.exec(await main.innerText())![1]);
  const instructions = new Set<string>();
  let right = 0;
  for (let number = 1; number < count; number++) {
    await expect(main).toContainText(`Question ${number} of`);
    instructions.add(await main.getByRole('heading', { level: 2 }).first().innerText());
    const [gap, option] = [main.getByLabel('The gap in'), main.getByRole('button', { name: /^(goes|received)$/ })];
    if (await gap.isVisible()) {
      await gap.fill('banana');
      await gap.press('Enter');
      await expect(main).toContainText('Not this time');
    } else if ((await main.getByText('Choose the right one').isVisible()) && (await option.isVisible())) {
      await option.click();
      await expect(main).toContainText('Well done!');
      right++;
    } else await press('Show the answer');
    await expect(main).toContainText('Our answer:');
    await expect(main.getByRole('button', { name: 'Next' })).toBeFocused();
    await page.keyboard.press('Enter');
  }
  expect([right > 0, instructions.size > 2]).toEqual([true, true]);
  await expect(main).toContainText('Write two new sentences that use this.');
  await press('Skip');
  await expect(main).toContainText(`You got ${right} of`);
  await expectAccessible(page);
  await main.getByRole('link', { name: 'Back to my text' }).click();
  await expect(editor(page)).toContainText('He goes');
});

test('old drafts are read again by the present models, and what was stored is kept', async ({ page }) => {
  await openBackup(page, backupOf([{ drafts: [{ cefr: 6, text: ESSAY }] }], 'Ana', 'older'));
  await page.goto('#/progress');
  await expect(page.locator('.overall-level')).toHaveText(/^[AB]/);
  await page.goto('#/drafts/0/report');
  await expect(page.getByRole('article')).toContainText('When you wrote this draft, it said C2.');
});

test('progress charts first drafts apart from revisions, and markup stays text on every screen', async ({ page }) => {
  const task = { ...LIBRARY[0]!, id: 'own', title: MARKUP, prompt: MARKUP };
  const texts = [2, 2.4, 3].map((cefr, index) => ({
    task,
    drafts: [
      { cefr, text: `${MARKUP} ${index} [are>is:agreement] here. ${ESSAY.repeat(2)}` },
      { cefr: cefr + 1, text: `${MARKUP} ${index} is here. ${ESSAY.repeat(2)}` },
    ],
  }));
  await page.setViewportSize({ width: 360, height: 740 });
  await openBackup(page, backupOf(texts, MARKUP));
  await page.goto('#/progress');
  const levels = page.getByRole('figure', { name: 'Your level over time' });
  await expect(levels).toContainText('Your first drafts went from A2+ to B1+.');
  await levels.getByText('Show as a table').click();
  await expect(levels.getByRole('row').last().getByRole('cell')).toHaveText([/Jan/, 'B1+ (3.0)', 'B2+ (4.0)']);
  await expect(page.getByRole('figure').locator('table')).toHaveCount(4);
  await expect(page.getByRole('heading', { name: 'Try this task next' })).toBeVisible();

  for (const screen of ['progress', 'drafts', 'drafts/0', 'drafts/0/report?draft=1']) {
    await page.goto(`#/${screen}`);
    await expect(page.getByRole('main')).toContainText(MARKUP);
    await expect(page.locator('img')).toHaveCount(0);
    await expectAccessible(page);
  }

  await page.goto('#/write');
  await writeAndCheck(
    page,
    'Our town needs a new library, because the old one is small and cold. Many children have nowhere quiet to do their homework after school.',
  );
  await expect(page.getByText('from your last 4 first drafts')).toBeVisible();
  await expect(levelRegion(page)).toContainText('for this text');
  const overall = await page.getByText('Your overall level:').locator('strong').innerText();
  await page.getByRole('link', { name: 'See your progress' }).click();
  await expect(page.locator('.overall-level')).toHaveText(overall);
});
