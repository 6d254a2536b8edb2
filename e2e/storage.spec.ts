import { expect, test, type Page } from '@playwright/test';
import { backupOf, chooseBackup, downloadBackup, openBackup } from './support/backup';
import { ANY_LEVEL, editor, ESSAY, expectAccessible, writeAndCheck } from './support/page';
import { button, choose, csvFile, downloadedBy, learners, link } from './support/teacher';

const menu = (page: Page, name: string) => page.getByRole('navigation').getByRole('link', { name });
const saved = (page: Page) => page.getByText('Saved', { exact: true });
/** With its clock stopped, a page never reaches its next timed save. */
const stopTimers = (page: Page) => page.evaluate(() => void Object.assign(window, { setTimeout: () => 1 }));

test('the last keystrokes survive a reload, a hidden page and a killed tab', async ({ page, context }) => {
  await page.goto('#/write');
  await editor(page).pressSequentially('One.');
  await page.reload();
  await expect(editor(page)).toHaveText('One.');

  await stopTimers(page);
  await editor(page).fill('Two.');
  await expect(saved(page)).toBeHidden();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(saved(page)).toBeVisible();

  await editor(page).press('End');
  await page.keyboard.type(' Three.');
  const devtools = await context.newCDPSession(page);
  devtools.send('Page.crash').catch(() => undefined);
  await page.waitForEvent('crash');
  const next = await context.newPage();
  await next.goto('#/write');
  await expect(editor(next)).toHaveText('Two. Three.');
});

test("two tabs follow each other, and neither's words are lost", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto('#/write');
    await expect(editor(tab)).toBeVisible();
  }
  await editor(page).fill('It was a sunny day.');
  await editor(other).fill('A text of its own.');
  await page.reload();
  await expect(editor(page)).toHaveText('It was a sunny day.');

  await menu(other, 'My texts').click();
  await other.getByRole('listitem').filter({ hasText: 'sunny' }).getByRole('link', { name: 'Keep writing' }).click();
  await editor(other).press('End');
  await other.keyboard.type(' We swam.');
  await expect(editor(page)).toHaveText('It was a sunny day. We swam.');

  await editor(page).fill('Cats are better than dogs.');
  await expect(editor(other)).toHaveText('Cats are better than dogs.');
  await page.getByRole('link', { name: 'Open the copy' }).click();
  await expect(editor(page)).toHaveText('It was a sunny day. We swam.');
  await menu(other, 'My texts').click();
  await expect(other.getByRole('heading', { level: 2 })).toHaveText([/Cats/, /sunny/, /own/]);
});

test('learners are kept apart, and one file carries them all through an erase', async ({ page }) => {
  const name = '<img src=x onerror=alert(1)>';
  await page.goto('#/write');
  await editor(page).fill('The first learner wrote this.');
  await menu(page, 'Settings').click();
  await page.getByRole('button', { name: 'Add a learner' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.getByLabel('Your own words').fill('Redraftish');
  await page.keyboard.press('Enter');
  await menu(page, 'Write').click();
  await expect(editor(page)).not.toContainText('first learner');
  await editor(page).fill('The second learner wrote this.');
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.getByRole('link', { name }).click();
  await expectAccessible(page);

  const backup = await downloadBackup(page);
  await page.getByRole('button', { name: 'Erase everything' }).click();
  await page.getByRole('button', { name: 'Yes, erase everything' }).click();
  await expect(page.getByRole('main')).toContainText('Everything was erased.');
  await page.reload();
  const refused = [
    [backup.slice(0, -40), 'damaged or incomplete'],
    [backup.replace('"version":1', '"version":2'), 'A newer version'],
  ] as const;
  for (const [file, cause] of refused) {
    await chooseBackup(page, file);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect(await downloadBackup(page)).not.toMatch(/learner wrote|onerror/);

  await chooseBackup(page, backup);
  await expect(page.getByRole('row', { name: 'Texts 2 0' })).toBeVisible();
  await expect(page.locator('[name=learner]')).toHaveCount(2);
  await page.getByRole('radio', { name }).check();
  await expect(page.getByRole('button', { name: 'Remove Redraftish' })).toBeVisible();
  await menu(page, 'Write').click();
  await expect(editor(page)).toHaveText('The second learner wrote this.');
});

test('a backup shows in My texts, even after an erase and a keystroke', async ({ page }) => {
  await page.goto('#/write');
  await editor(page).fill('My old text.');
  await menu(page, 'Settings').click();
  const backup = await downloadBackup(page);
  await page.getByRole('button', { name: 'Erase everything' }).click();
  await page.getByRole('button', { name: 'Yes, erase everything' }).click();
  await expect(page.getByRole('main')).toContainText('Everything was erased.');
  await menu(page, 'Write').click();
  await editor(page).fill('x');
  await menu(page, 'Settings').click();
  await chooseBackup(page, backup);
  await expect(page.getByRole('main')).toContainText(/Is this your work\?.*My old text\./);
  await page.getByRole('button', { name: 'Yes, add it to my work' }).click();
  await expect(page.getByRole('main').getByText('The backup is open')).toBeVisible();
  await expect(page.locator('[name=learner]')).toHaveCount(1);
  await menu(page, 'My texts').click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['x', 'My old text.']);
});

test('erasing everything with two tabs open leaves one learner', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto('#/settings');
    await expect(tab.locator('[name=learner]')).toHaveCount(1);
  }
  // Web Storage reaches another tab later than the news of an erasure can.
  await other.evaluate(() => void (Storage.prototype.getItem = Storage.prototype.setItem = () => null));
  await page.getByRole('button', { name: 'Erase everything' }).click();
  await page.getByRole('button', { name: 'Yes, erase everything' }).click();
  await expect(page.getByRole('main')).toContainText('Everything was erased.');
  await other.getByRole('radio', { name: 'Dark' }).check();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.reload();
  await expect(page.locator('[name=learner]')).toHaveCount(1);
});

test("in Safari's place, a marked set ends with a backup, which an installed copy asks for", async ({ browser }) => {
  async function open(isInstalled: boolean) {
    const page = await (await browser.newContext()).newPage();
    await page.addInitScript((isInstalled) => {
      Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
      navigator.storage.persist = async () => isInstalled;
      const match = matchMedia;
      window.matchMedia = (query) => match(isInstalled && query.includes('standalone') ? 'all' : query);
    }, isInstalled);
    return page;
  }
  const tab = await open(false);
  await tab.goto('#/teacher/mark');
  await choose(tab.getByLabel('Choose files'), [
    csvFile('Trips.csv', [
      ['Name', 'Essay'],
      ['Ana', ESSAY],
    ]),
  ]);
  await button(tab, 'Mark 1 answer').click();
  await expect(tab.getByRole('main')).toContainText('after seven days');
  await expect(learners(tab)).toContainText(ANY_LEVEL);
  await link(tab, 'Mark one by one').click();
  await tab.getByLabel('Your mark', { exact: true }).fill('17/20');
  const { bytes } = await downloadedBy(tab, button(tab, /^Done/));
  await expect(tab.getByRole('main')).toContainText('A backup with this set was sent');
  await link(tab, 'How to stop that').click();
  await expect(tab.getByRole('main')).toContainText('do not open Redraft for seven days');
  await expect(tab.getByRole('main')).not.toContainText(/needs space|Ask the browser/);
  await tab.context().close();

  const app = await open(true);
  await app.goto('#/teacher');
  await chooseBackup(app, Buffer.from(bytes));
  await expect(app.getByRole('row', { name: 'Class sets 1 0' })).toBeVisible();
  await expectAccessible(app);
  await link(app, 'Trips').click();
  await app.reload();
  await expect(learners(app).getByRole('textbox').first()).toHaveValue('17/20');
  await expect(app.getByRole('main')).not.toContainText(/Did you use|keep a backup/);
  await app.context().close();
});

test('with storage blocked, the tutor works from memory, says so and exports', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });
  await page.goto('#/write');
  await expect(page.getByRole('alert')).toContainText('This browser cannot save your work');
  await writeAndCheck(page);
  await menu(page, 'My texts').click();
  await expect(page.getByRole('main')).toContainText('1 draft');
  await expectAccessible(page);
  expect(await downloadBackup(page)).toContain(ESSAY);

  const asking = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asking).type()).toBe('beforeunload');
  await (await asking).accept();
});

test('when the disk fills while typing, the text is kept, and saved once there is room', async ({
  page,
  context,
  baseURL,
}) => {
  const devtools = await context.newCDPSession(page);
  const origin = new URL(baseURL!).origin;
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 20_000 });
  await page.goto('#/write');
  await editor(page).fill('A start.');
  // Numbers that do not repeat, since the browser compresses what it stores.
  const long = Array.from({ length: 4000 }, (_, index) => Math.sin(index).toString(36).slice(3)).join(' ');
  await editor(page).fill(long);
  await expect(page.getByRole('alert')).toContainText('There is no space to save your work');
  await expect(saved(page)).toBeHidden();
  expect(await downloadBackup(page)).toContain(long);

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await page.reload();
  await menu(page, 'Settings').click();
  await expect(page.getByRole('alert')).toBeHidden();
  expect(await downloadBackup(page)).toContain(long);
});

test('a history of 2,000 drafts opens a page at a time', async ({ page }) => {
  const texts = Array.from({ length: 500 }, (_, index) => ({
    drafts: [2, 2.2, 2.4, 2.6].map((cefr) => ({
      cefr,
      text: `Text ${index} [have>has:agreement] a mistake. ${ESSAY.repeat(4)}`,
    })),
  }));
  await openBackup(page, backupOf(texts));
  await page.goto('#/drafts');
  await page.reload();
  await expect(page.getByRole('main')).toContainText('500 texts');
  await expect(page.getByRole('heading', { level: 2 })).toHaveCount(20);
  await page.getByLabel('Search your texts').fill('text 123 ');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([/Text 123/]);
  await menu(page, 'Progress').click();
  await expect(page.getByRole('figure', { name: 'Your level over time' }).locator('tbody tr')).toHaveCount(40);
});
