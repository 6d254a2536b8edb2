import { readFileSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';
import * as v from 'valibot';
import { TaskSchema } from '../src/storage/task';
import { taskLink } from '../src/storage/task-link';
import { editor, expectAccessible } from './support/page';

const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8')) as Record<string, string>;
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function openTask(page: Page, filter: string, name: string): Promise<void> {
  await page.goto(`#/prompts?${filter}`);
  await page.getByRole('link', { name }).click();
}

async function finishTest(page: Page): Promise<void> {
  await press(page, 'Finish the test');
  await press(page, 'Finish now');
}

test('a plan is kept apart from the text until the learner puts it in, and that can be undone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openTask(page, 'level=B1', 'Phones at school');
  await press(page, 'Plan my text');
  await page.getByLabel('What is your answer to the question?').fill('Phones should stay in our bags.');
  const middle = page.getByRole('group', { name: 'Middle 1' });
  await middle.getByLabel('What is the main idea').fill('They stop us from listening.');
  await middle.getByLabel('Why do you think so?').fill('A message comes every minute.');
  await expectAccessible(page);

  await page.reload();
  await expect(page.locator('.word-count')).toContainText('0 words');
  await page.getByRole('link', { name: 'My texts' }).click();
  await expect(page.getByRole('link', { name: 'Phones at school' })).toBeVisible();
  await page.goBack();

  await press(page, 'My notes');
  await press(page, 'Put my notes in my text');
  await expect(editor(page).locator('.cm-line')).toHaveText([
    'Phones should stay in our bags.',
    '',
    'They stop us from listening. A message comes every minute.',
  ]);
  await press(page, 'Undo');
  await expect(page.locator('.word-count')).toContainText(/^0 words/);
  await press(page, 'My notes');
  await expect(middle.getByLabel('Why do you think so?')).toHaveValue('A message comes every minute.');
});

test('a task has topic words and a model on another topic, and both name their writer', async ({ page }) => {
  await openTask(page, 'level=A2', 'A day when it rained');
  await press(page, 'Topic words');
  await press(page, 'get wet');
  await expect(page.locator('.topic-words')).toContainText(/My shoes got wet\..*An AI model wrote/);
  await expectAccessible(page);

  await press(page, 'See an example');
  const model = page.getByRole('dialog', { name: 'An example on another topic' });
  await expect(model).toContainText(/first football match.*The story starts with a person.*An AI model wrote/);
  await expectAccessible(page);
  await press(page, 'B2');
  await expect(model).toContainText('violin');
});

test('a teacher who allows no fixes gives away no words to copy', async ({ page, baseURL }) => {
  const task = v.parse(TaskSchema, { id: 'zoos', title: 'Zoos', prompt: 'Do we need zoos?', help: 'no-fixes' });
  await page.goto(taskLink(baseURL!, task));
  await expect(page.getByRole('group', { name: 'Before you write' }).getByRole('button')).toHaveText(['Plan my text']);
});

test('an A1 task can be read in Arabic, and stays English for the tutor', async ({ page }) => {
  const [arabic, tasks] = [readJson('content/translations/ar.json'), readJson('content/task-translations/ar.json')];
  await openTask(page, 'level=A1', 'I am late');
  await press(page, 'Language');
  await page.getByRole('button', { name: 'العربية' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ar');
  await page.keyboard.press('Escape');
  await page.getByRole('group', { name: arabic['before.title'] }).getByRole('button', { name: 'العربية' }).click();
  const english = await page.locator('.task-prompt').innerText();
  await expect(page.getByText(tasks[english]!)).toHaveCSS('direction', 'rtl');
  await expect(page.getByText(arabic['before.translation.origin']!)).toBeVisible();
  await expectAccessible(page);
});

test('an exam lists its parts, and invents no upper limit', async ({ page }) => {
  await page.goto('#/prompts');
  await press(page, 'B2 First');
  await expect(page.locator('.exam-part summary')).toHaveText([/Essay/, /Article/, /Email/, /Report/, /Review/]);
  await expectAccessible(page);

  for (const [exam, title, verdict] of [
    ['key', 'My new bike', '.success'],
    ['preliminary', 'A weekend in a tent', '.neutral'],
    ['first', 'Cooking at school', '.warning'],
  ] as const) {
    await openTask(page, `exam=${exam}`, title);
    await press(page, 'Start the test');
    await expect(page.getByRole('group', { name: 'Before you write' })).toBeHidden();
    await editor(page).fill('We ride far. '.repeat(100));
    await expect(page.locator('.word-count')).toContainText('300 words');
    await expect(page.locator(`.word-count .badge${verdict}`)).toBeVisible();
    await finishTest(page);
  }
});

test('a timed test can be sat again, even after a blank answer, and the earlier answer is kept', async ({ page }) => {
  await openTask(page, 'exam=key', 'My new bike');
  await press(page, 'Start the test');
  await finishTest(page);
  await press(page, 'Take the test again');
  await press(page, 'Start the test');
  await editor(page).fill('My uncle gave me a bike.');
  await finishTest(page);
  await press(page, 'Take the test again');
  await expect(page.getByRole('button', { name: 'Start the test' })).toBeVisible();
  await expect(editor(page)).not.toContainText('My uncle');

  await page.goto('#/write');
  await press(page, 'Timed test');
  await press(page, 'Start the test');
  await editor(page).fill('This is my first try.');
  await finishTest(page);
  await press(page, 'Take the test again');
  await press(page, 'Start the test');
  await expect(page.locator('.word-count')).toContainText(/^0 words/);
  await finishTest(page);

  await page.getByRole('link', { name: 'My texts' }).click();
  await expect(page.getByRole('main')).toContainText('This is my first try');
  await expect(page.getByRole('main')).toContainText('My new bike');
});
