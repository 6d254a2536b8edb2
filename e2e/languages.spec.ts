import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, type FrameLocator, type Page } from '@playwright/test';
import * as v from 'valibot';
import { taskLink } from '../src/storage/task-link';
import { TaskSchema } from '../src/storage/task';
import { Host } from './support/host';
import { ANY_LEVEL, editor, ESSAY, expectAccessible, levelRegion, writeAndCheck } from './support/page';
import { test } from './support/school';

const arabic = JSON.parse(readFileSync('content/translations/ar.json', 'utf8')) as Record<string, string>;
const named = (key: string) => ({ name: arabic[key], exact: true });

async function choose(scope: Page | FrameLocator, name: string): Promise<void> {
  await scope.getByRole('button', { name: 'Language' }).click();
  await scope.getByRole('button', { name }).click();
}

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('Arabic loads when chosen, runs right to left around English, works offline and gives way to English', async ({
    page,
  }) => {
    const host = new Host();
    await host.start();
    const languageFiles = () => host.requests.flatMap(({ path }) => /language\.(\w+)-/.exec(path)?.[1] ?? []);
    const answer = page.getByRole('textbox', named('write.answer'));
    await page.goto(host.url);
    await writeAndCheck(page);
    await expect(page.getByText('Ready to work offline')).toBeVisible();
    expect(languageFiles()).toEqual([]);

    await choose(page, 'العربية');
    await expect(page.getByRole('dialog')).toContainText(arabic['language.origin']!);
    await page.keyboard.press('Escape');
    await expect(page.locator('html')).toHaveAttribute('lang', 'ar');
    await expect(page.getByRole('tab', named('feedback.tabs.plan'))).toHaveCSS('direction', 'rtl');
    await answer.locator('.mark-hint').first().click();
    await expect(page.getByRole('dialog', named('hints.card'))).toHaveCSS('direction', 'rtl');
    await page.keyboard.press('Escape');
    await expect(answer).toHaveCSS('direction', 'ltr');
    expect([...new Set(languageFiles())]).toEqual(['ar']);
    await expectAccessible(page);

    host.stop();
    await page.reload();
    await expect(answer).toHaveText(ESSAY);
    await expect(page.getByRole('region', named('level.title'))).toContainText(ANY_LEVEL);

    await page.getByRole('button', named('language.title')).click();
    await page.getByRole('button', { name: 'Español' }).click();
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText(arabic['language.failed']!);
    await page.keyboard.press('Escape');

    await page.getByRole('link', named('shell.screens.teacher')).click();
    await expect(page.locator('html')).toHaveAttribute('dir', 'ltr');
    await page.getByRole('link', { name: 'Write', exact: true }).click();
    await expect(answer).toBeVisible();

    await page.getByRole('button', { name: 'English', exact: true }).click();
    await expect(editor(page)).toHaveText(ESSAY);
    await expect(levelRegion(page)).toContainText(ANY_LEVEL);
    await expect(page.locator('html')).toHaveAttribute('dir', 'ltr');
  });
});

test('a frame opens in the language of its address, and keeps an unsaved text through a change', async ({ page }) => {
  await page.goto('#/embed?lang=es-MX&save=off');
  await page.getByRole('textbox', { name: 'Tu respuesta' }).fill('My text.');
  await page.getByRole('button', { name: 'English', exact: true }).click();
  await expect(editor(page)).toHaveText('My text.');
  expect(await page.evaluate(() => localStorage.getItem('redraft.language'))).toBeNull();
});

test('a thin package follows the language chosen in its frame, and remembers it', async ({ page, school, baseURL }) => {
  const out = test.info().outputPath('package.zip');
  const task = taskLink(baseURL!, v.parse(TaskSchema, { id: 'trip', title: 'A trip', prompt: 'Describe a trip.' }));
  execFileSync(process.execPath, ['dist/node/redraft.js', 'scorm', '--out', out, '--task', task, '--hosted', baseURL!]);
  const zip = readFileSync(out);
  expect(zip.length).toBeLessThan(100_000);
  const activity = page.frameLocator('iframe');
  const tutor = activity.frameLocator('iframe');
  const handIn = activity
    .getByRole('region', named('launcher.bar'))
    .getByRole('button', named('launcher.actions.handIn'));

  await page.goto(school.launch(school.upload(zip), 'ana'));
  await choose(tutor, 'العربية');
  await expect(handIn).toBeVisible();
  await page.reload();
  await tutor.getByRole('textbox', named('write.answer')).fill(ESSAY);
  await handIn.click();
  await expect(activity.getByRole('heading', named('launcher.finished.title'))).toBeVisible();
  await activity.getByRole('button', { name: 'English' }).click();
  await expect(activity.getByRole('heading', { name: 'You have finished' })).toBeVisible();
});
