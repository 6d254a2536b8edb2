import { execFileSync } from 'node:child_process';
import { expect as usualExpect, type Page } from '@playwright/test';
import { NEXT, test, type Host } from './support/host';
import { editor, ESSAY, expectAccessible, showAllHints, writeAndCheck } from './support/page';

// Many of these waits are for 70 MB to be downloaded, checked and loaded.
const expect = usualExpect.configure({ timeout: 180_000 });
test.describe.configure({ timeout: 600_000 });

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const offer = (page: Page) => page.getByText('Do you want better hints?');
const reading = (page: Page) => page.getByText('The extra checker is reading');
const ready = (page: Page) => page.getByText('Ready to work offline');
const partsAsked = (host: Host) => host.requests.filter(({ path }) => /reader-\d.*\.bin$/.test(path));
const storedParts = (page: Page) =>
  page.evaluate(async () => {
    const keys = await (await caches.open('redraft-models')).keys();
    return keys.map(({ url }) => url).filter((url) => /reader-\d/.test(url));
  });

/** The version of the hints in each stored result. */
const storedVersions = (page: Page, collection: string) =>
  page.evaluate(async (name) => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('redraft'));
    const rows = await done(database.transaction('rows').objectStore('rows').getAll());
    database.close();
    return rows
      .filter((row) => row.collection === name)
      .map(({ value }) => (value.again ?? value).result?.hintsVersion);
  }, collection);

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the reader is offered, survives a cut, gives the command’s hints offline, and is removed', async ({
    page,
    host,
  }) => {
    await page.goto(`${host.url}#/write`);
    await expect(ready(page)).toBeVisible();
    await expect(offer(page)).toBeHidden();
    await writeAndCheck(page);
    await expect(page.getByText(/\d+ MB, about the size of \d+ photos/)).toBeVisible();
    await expectAccessible(page);
    expect(partsAsked(host)).toEqual([]);

    host.cut = { files: /reader-2/, at: 3e6 };
    await button(page, 'Yes, get it').click();
    await expect(page.getByText('has not all arrived')).toBeVisible();
    host.cut = null;
    host.requests.length = 0;
    await page.reload();
    await expect.poll(async () => (await storedParts(page)).filter((url) => url.endsWith('.bin'))).toHaveLength(9);
    expect(partsAsked(host)[0]).toMatchObject({ path: expect.stringContaining('reader-2') });
    expect(partsAsked(host)[0]?.from).toBeGreaterThan(0);

    host.stop();
    await page.reload();
    const text =
      'My sister have two dog. Yesterday she walk with them in the park near our house, and they was very happy there.';
    await writeAndCheck(page, text);
    await expect.poll(async () => new Set(await storedVersions(page, 'drafts')).size).toBe(2);
    await expect(reading(page)).toBeHidden();
    const output = execFileSync(process.execPath, ['dist/node/redraft.js', 'assess', '-'], {
      input: JSON.stringify({ text }),
    });
    const { hints, sentences } = JSON.parse(String(output));
    await showAllHints(page);
    await expect(page.locator('.cm-content .mark-hint:not(.is-unsure)')).toHaveText(
      hints.map(({ start, end }) => text.slice(start, end)),
    );

    await page.locator('.cm-content .mark-hint').first().click();
    await button(page, 'Show the whole sentence with our fixes').click();
    await expect(
      page.getByRole('group', { name: 'Your sentence with our fixes' }).locator('ins').first(),
    ).toBeVisible();
    await button(page, 'Use this sentence').click();
    await expect(editor(page)).toHaveText(sentences[0].correction + text.slice(sentences[0].end));
    await button(page, 'Undo the fix').click();
    await expect(editor(page)).toHaveText(text);

    await page.getByRole('link', { name: 'Settings', exact: true }).click();
    await button(page, 'Remove the extra checker').click();
    await expect.poll(() => storedParts(page)).toEqual([]);
    await expect(button(page, /Get the extra checker/)).toBeVisible();
  });

  test('a school turns it on, a class is marked with it, and an update replaces it', async ({ page, host }) => {
    await page.goto(`${host.url}#/teacher/mark`);
    await expect(ready(page)).toBeVisible();
    const buffer = Buffer.from(`Name,Essay\nAna,"${ESSAY}"\nBo,"${ESSAY.replace('uncle', 'aunt')}"`);
    await page.getByLabel('Choose files').setInputFiles({ name: 'class.csv', mimeType: 'text/csv', buffer });
    await button(page, 'Mark 2 answers').click();
    await expect(offer(page)).toBeVisible();
    await expect.poll(() => storedVersions(page, 'class-answers')).not.toContain(undefined);
    const [quick] = await storedVersions(page, 'class-answers');

    host.files['school.json'] = '{"reader": "on"}';
    await page.reload();
    await expect.poll(() => storedVersions(page, 'class-answers')).not.toContain(quick);
    await expect(ready(page)).toBeVisible();
    expect(await storedParts(page)).toHaveLength(9);

    host.isUpdated = true;
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await Promise.all([page.waitForEvent('load'), button(page, 'Update now').click()]);
    const isNew = async () => (await storedParts(page)).map((url) => url.endsWith('.bin') && url.includes(NEXT));
    await expect.poll(isNew).toEqual(Array(9).fill(true));
  });
});

test('the offer is made once, and not where an address or the memory says no', async ({ page, context, host }) => {
  const hints = page.getByRole('tab', { name: 'Hints' });
  await page.goto(`${host.url}#/embed?save=off&reader=off`);
  await writeAndCheck(page);
  await expect(hints).toBeVisible();
  await expect(offer(page)).toBeHidden();

  await page.goto(`${host.url}#/write`);
  await writeAndCheck(page);
  await expect(offer(page)).toBeVisible();
  await Promise.all([page.waitForResponse(/school\.json/), page.reload()]);
  await expect(hints).toBeVisible();
  await expect(offer(page)).toBeHidden();

  await context.addInitScript(() => Object.defineProperty(navigator, 'deviceMemory', { value: 2 }));
  await page.goto(`${host.url}#/embed?save=off&reader=on`);
  await page.reload();
  await writeAndCheck(page);
  await expect(hints).toBeVisible();
  expect(partsAsked(host)).toEqual([]);
});
