import { readFile, writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { expect, test, type Page } from '@playwright/test';
import { chooseBackup } from './support/backup';
import { editor, ESSAY, expectAccessible, writeAndCheck } from './support/page';
import { button, downloadedBy, link } from './support/teacher';

async function fillPassphrase(page: Page, passphrase: string): Promise<void> {
  await page.getByLabel('Passphrase', { exact: true }).fill(passphrase);
  await page.getByLabel('The same passphrase again').fill(passphrase);
}

async function unlock(page: Page, passphrase: string): Promise<void> {
  await page.getByLabel('Passphrase', { exact: true }).fill(passphrase);
  await button(page, 'Open my work').click();
}

/** Opens another page from the disk, which adds `rows` to Redraft's database and then reads all that is stored. */
async function seenByAnotherPage(page: Page, rows: unknown[] = []): Promise<string> {
  const path = test.info().outputPath('essay.html');
  await writeFile(path, '<p>An essay</p>');
  await page.goto(pathToFileURL(path).href);
  return page.evaluate(async (rows) => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const opening = indexedDB.open('redraft', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore('rows', { keyPath: ['collection', 'id'] });
    const transaction = (await result(opening)).transaction('rows', 'readwrite');
    for (const row of rows) transaction.objectStore('rows').put(row);
    const all = await result(transaction.objectStore('rows').getAll());
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    const asText = (_, value) => (value instanceof Uint8Array ? new TextDecoder().decode(value) : value);
    return JSON.stringify([all, localStorage, sessionStorage], asText);
  }, rows);
}

async function portableFile(page: Page): Promise<string> {
  await page.goto('#/settings');
  await button(page, 'Redraft in one file').click();
  const { name, bytes } = await downloadedBy(page, button(page, 'Download redraft.html'));
  await writeFile(test.info().outputPath(name), bytes);
  return pathToFileURL(test.info().outputPath(name)).href;
}

test('the hosted page gives one file, which marks a text and reads a class file offline', async ({ page, context }) => {
  const address = await portableFile(page);
  await context.setOffline(true);
  const asked: string[] = [];
  context.on('request', (request) => /^(blob|data):/.test(request.url()) || asked.push(request.url().split('#')[0]!));
  await page.goto(`${address}#/write`);
  await expect(page.getByRole('main')).toContainText('Your work is not saved yet');
  await writeAndCheck(page);
  await page.getByRole('button', { name: 'Language' }).click();
  await page.getByRole('button', { name: 'Español' }).click();
  await expect(page.getByRole('dialog', { name: 'Idioma' })).toBeVisible();
  await page.keyboard.press('Escape');

  await page.goto(`${address}#/teacher/mark`);
  await fillPassphrase(page, 'green tea kettle');
  await button(page, 'Lock and save my work').click();
  await expect(page.getByRole('main')).toContainText('not in the file or on the memory stick');
  const buffer = Buffer.from(`Name,Essay\nAna,"${ESSAY}"\nBo,"${ESSAY} The end."\n`);
  await page.locator('input[type=file]').first().setInputFiles({ name: 'class.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByText(/2 answers/).first()).toBeVisible();
  expect(asked).toEqual([address]);

  await page.goto(`${address}#/write`);
  await page.reload();
  await page.getByLabel('Frase secreta').fill('green tea kettle');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toContainText(ESSAY);
});

test('no other page from a disk can read its work, old or new, and a backup outlives the passphrase', async ({
  page,
}) => {
  const address = await portableFile(page);
  const { rows } = JSON.parse(await readFile('src/storage/samples/backup-v1.json', 'utf8'));
  const old = (name: string) => rows.find(({ collection }) => collection === name).value;
  const secrets = [old('class-answers').text, old('class-sets').title, old('profiles').name, 'last words'];
  expect(await seenByAnotherPage(page, rows)).toContain(secrets[0]);

  await page.goto(`${address}#/write`);
  await fillPassphrase(page, 'green tea kettle');
  await expectAccessible(page);
  const backup = await downloadedBy(page, button(page, 'Lock and save my work'));
  await expect(editor(page)).toBeVisible();
  // The journal alone will hold these.
  await page.evaluate(() => void (IDBObjectStore.prototype.put = () => ({}) as IDBRequest));
  await editor(page).fill('My last words.');
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes('unsaved')));
  page.on('dialog', (dialog) => void dialog.accept());
  const seen = await seenByAnotherPage(page);
  expect(seen).toMatch(/class-answers.*unsaved/);
  for (const secret of secrets) expect(seen).not.toContain(secret);

  await page.goto(`${address}#/write`);
  await unlock(page, 'black tea kettle');
  await expect(page.getByRole('alert')).toContainText('No work here opens');
  await unlock(page, 'green tea kettle');
  await expect(editor(page)).toHaveText('My last words.');

  await page.goto(`${address}#/settings`);
  await page.reload();
  await button(page, 'I forgot it').click();
  await fillPassphrase(page, 'a new beginning');
  await button(page, 'Lock and save my work').click();
  await chooseBackup(page, Buffer.from(backup.bytes));
  await expect(page.getByRole('row', { name: 'Class sets 1 0' })).toBeVisible();
  await link(page, 'Teachers').click();
  await expect(link(page, old('class-sets').title)).toBeVisible();

  // The desk's journal alone will hold this comment.
  await link(page, old('class-sets').title).click();
  await link(page, old('class-answers').name).first().click();
  const comment = page.getByLabel('Your comment', { exact: true });
  await expect(comment).toBeVisible();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No space', 'QuotaExceededError');
    };
  });
  await comment.fill('A comment in the journal.');
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes('facts.')));
  const answer = page.url();
  const stored = await seenByAnotherPage(page);
  expect(stored).toContain('facts.');
  expect(stored).not.toContain('comment in the journal');
  await page.goto(answer);
  await unlock(page, 'a new beginning');
  await expect(comment).toHaveValue('A comment in the journal.');
});
