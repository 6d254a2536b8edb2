import { expect, type Page } from '@playwright/test';
import { Host, NEXT, test } from './support/host';
import { editor, ESSAY, writeAndCheck } from './support/page';

test.use({ serviceWorkers: 'allow' });

const ready = (page: Page) => page.getByText('Ready to work offline');
const entryScript = (page: Page) => page.locator('script[type=module]').getAttribute('src');
const comeOnline = (page: Page) => page.evaluate(() => dispatchEvent(new Event('online')));
const cachedFiles = (page: Page) =>
  page.evaluate(async () => {
    const keys = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return keys.flat().map(({ url }) => url);
  });

test('after one visit to a sub-path, everything works with the server stopped, and no text was sent', async ({
  page,
  context,
  host,
}) => {
  const addresses: string[] = [];
  context.on('request', (request) => addresses.push(request.url()));
  await page.goto(host.url);
  await writeAndCheck(page);
  await expect(ready(page)).toBeVisible();

  const models = host.requests.map(({ path }) => path).filter((path) => path.endsWith('.bin'));
  expect(models.length).toBeGreaterThan(0);
  expect(models, 'each model is downloaded once').toEqual([...new Set(models)]);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  expect(addresses.filter((url) => !url.startsWith(host.url))).toEqual([]);
  expect(host.requests.filter(({ whole }) => !/^GET [\w/.-]+ /.test(whole) || whole.includes('uncle'))).toEqual([]);

  host.stop();
  await page.reload();
  await expect(editor(page)).toHaveText(ESSAY);
  await writeAndCheck(page, ESSAY.replace('He go', 'He goes'));
  await expect(ready(page)).toBeVisible();
  await page.getByRole('link', { name: 'Progress', exact: true }).click();
  await expect(page.getByRole('img', { name: 'Your level over time' })).toBeVisible();

  const stranger = new Host();
  await stranger.start();
  const tryToFetch = (url: string) =>
    fetch(url, { mode: 'no-cors' }).then(
      () => 'sent',
      () => 'refused',
    );
  const attempts = [
    await page.evaluate(tryToFetch, stranger.url),
    await page.workers()[0]?.evaluate(tryToFetch, stranger.url),
  ];
  stranger.stop();
  expect(attempts, 'the page and its worker').toEqual(['refused', 'refused']);
  expect(stranger.requests).toEqual([]);
});

test('a download that is cut off is not called ready, and goes on from where it stopped', async ({ page, host }) => {
  const stopped = page.getByText('The offline download has stopped');
  host.cut = { files: /ProgressScreen.*\.js/, at: 100 };
  await page.goto(`${host.url}#/prompts`);
  await expect(stopped).toBeVisible();
  expect(
    host.requests.filter(({ path }) => path.endsWith('.bin')),
    'the shell comes first',
  ).toEqual([]);

  host.cut = { files: /encoder.*\.bin/, at: 4e6 };
  host.requests.length = 0;
  await comeOnline(page);
  await expect.poll(async () => (await cachedFiles(page)).some((url) => /encoder.*from=/.test(url))).toBe(true);
  await expect(stopped).toBeVisible();
  expect(host.requests.filter(({ path }) => path.includes('SettingsScreen'))).toEqual([]);

  host.cut = null;
  await page.reload();
  await expect(ready(page)).toBeVisible();
  expect(host.requests.findLast(({ path }) => path.includes('encoder'))?.from).toBeGreaterThan(0);
  host.stop();
  await page.goto(`${host.url}#/write`);
  await writeAndCheck(page);
});

test('an update waits for its models and for the learner, and loses no keystroke', async ({ page, context, host }) => {
  await page.goto(host.url);
  await expect(ready(page)).toBeVisible();
  const other = await context.newPage();
  await other.goto(`${host.url}#/prompts`);
  await page.bringToFront();
  const update = page.getByRole('button', { name: 'Update now' });

  host.isUpdated = true;
  host.cut = { files: /encoder.*\.bin/, at: 1e6 };
  const outcome = await page.evaluate(async () => {
    const { installing } = (await (
      await navigator.serviceWorker.ready
    ).update()) as unknown as ServiceWorkerRegistration;
    await new Promise((resolve) => installing?.addEventListener('statechange', resolve));
    return installing?.state;
  });
  expect(outcome).toBe('redundant');
  await expect(update).toBeHidden();

  host.cut = null;
  await comeOnline(page);
  await expect(update).toBeVisible();
  await page.reload();
  await editor(page).fill(ESSAY);
  expect(await entryScript(page), 'nothing changes unasked').not.toContain(NEXT);

  host.stop();
  await editor(page).press('ControlOrMeta+End');
  await page.keyboard.type(' The end.');
  // Requests that are under way, as the page's own often are, must not hold up the new release.
  await update.evaluate((button) =>
    button.addEventListener('click', async () => {
      for (let count = 0; count < 200; count++) await fetch('icon.svg');
    }),
  );
  await Promise.all([page.waitForEvent('load'), update.click()]);
  expect(await entryScript(page)).toContain(NEXT);
  await expect(editor(page)).toHaveText(`${ESSAY} The end.`);
  await writeAndCheck(page);

  // The tab that has not updated still has all of its own release.
  await other.getByRole('link', { name: 'Write', exact: true }).click();
  await writeAndCheck(other);
  expect(await entryScript(other)).not.toContain(NEXT);
  await other.close();
  await page.reload();
  const oldFiles = async () => (await cachedFiles(page)).filter((url) => !url.includes(NEXT));
  await expect.poll(oldFiles).toEqual([]);
});
