import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import * as v from 'valibot';
import { embedAddress } from '../src/lms/embed-address';
import { TaskSchema } from '../src/storage/task';
import { ANY_LEVEL, editor, ESSAY, expectAccessible, levelRegion, showAllHints, writeAndCheck } from './support/page';
import { test } from './support/school';

const TASK = v.parse(TaskSchema, { id: 'trip', title: 'A <b>trip</b>', prompt: 'Describe a summer trip.' });
const GOOGLE_SITES = 'scrolling="no" sandbox="allow-scripts allow-same-origin allow-forms allow-popups"';
const LISTEN = `<script>const heard = []; addEventListener('message', ({ data }) => heard.push(data));</script>`;

const frameOf = (address: string, attributes = '') =>
  `${LISTEN}<iframe title="Tutor" src="${address}" width="100%" height="500" style="border: 0" ${attributes}></iframe>`;
const heardBy = (page) => page.evaluate('heard');
const tell = (page, message) => page.evaluate((data) => frames[0].postMessage(data, '*'), { redraft: 1, ...message });

test('with no task it is free writing, and a wrong option is named', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 500 });
  await page.goto('#/embed');
  await writeAndCheck(page);
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await expectAccessible(page);

  await page.goto('#/embed?origin=*');
  await expect(page.getByRole('alert')).toContainText('“origin” must be one site');
  await expectAccessible(page);
});

test('it works in a short, narrow, sandboxed frame whose storage throws, and shares nothing', async ({
  page,
  school,
  baseURL,
}) => {
  await page.setViewportSize({ width: 360, height: 500 });
  await page.goto(school.publish(frameOf(embedAddress(baseURL!, { task: TASK, theme: 'dark' }), GOOGLE_SITES)));
  const tutor = page.frameLocator('iframe');
  await expect(tutor.getByRole('heading', { level: 1 })).toHaveText('A <b>trip</b>');
  await expect(tutor.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect(editor(tutor)).toBeInViewport();

  await writeAndCheck(tutor);
  await expect(tutor.getByText('This browser cannot save your text here')).toBeVisible();
  await page.mouse.wheel(0, 10_000);
  await expect.poll(() => tutor.getByRole('main').evaluate((main) => main.scrollTop)).toBeGreaterThan(200);
  await showAllHints(tutor);
  await editor(tutor).getByText('recieved').click();
  await tutor.getByRole('dialog').getByRole('button', { name: 'Show the fix' }).click();
  await expect(tutor.getByRole('dialog').getByRole('button', { name: /received/ })).toBeVisible();
  await tutor.getByRole('dialog').getByRole('button', { name: 'Close' }).click();

  await tell(page, { type: 'restore-draft', text: 'From an unnamed host' });
  await tutor.getByRole('button', { name: 'Finish and clear' }).click();
  await tutor.getByRole('button', { name: 'Cancel' }).click();
  await expect(editor(tutor)).toHaveText(ESSAY);
  const heard = await heardBy(page);
  expect(heard).toEqual(heard.map(() => ({ subject: 'lti.frameResize', height: expect.any(Number) })));
  expect(heard.at(-1).height).toBeGreaterThan(500);
});

test('where storage is partitioned, the frame keeps its own text, and only the named origin gets any', async ({
  playwright,
  launchOptions,
  school,
  baseURL,
}) => {
  // Playwright's own list of disabled features turns partitioning off, and storage in such a frame then throws.
  const browser = await playwright.chromium.launch({ ...launchOptions, args: ['--disable-features=Translate'] });
  const page = await browser.newPage();
  const tutor = page.frameLocator('iframe');
  const hostNaming = (origin?: string) => school.publish(frameOf(embedAddress(baseURL!, { task: TASK, origin })));

  const press = (name: string) => tutor.getByRole('button', { name, exact: true }).click();
  const sign = async (name: string, word: string) => {
    await tutor.getByLabel('Your first name').fill(name);
    await tutor.getByLabel('Your secret word').fill(word);
    await tutor.getByLabel('Your secret word').press('Enter');
  };

  await page.goto(hostNaming());
  await editor(tutor).fill('Private words');
  await press('Choose a secret word');
  await sign('Ana', 'mango');
  await expect(tutor.getByText('Your secret word opens this text')).toBeVisible();
  await page.reload();
  await expect(editor(tutor)).toHaveText('Private words');

  await test.step('the next pupil signs in to the platform in the same tab', async () => {
    await page.goto(hostNaming());
    await press('Open my text');
    await sign('Bo', 'mango');
    await expect(tutor.getByRole('alert')).toContainText('No text here has this name');
    await expect(tutor.getByRole('main')).not.toContainText('Private words');
    await press('Close');
    await editor(tutor).fill('The next pupil’s words');
    await press('Finish and clear');
    await tutor.getByRole('dialog').getByRole('button', { name: 'Finish and clear' }).click();
  });
  await press('Open my text');
  await expect(tutor.getByRole('button', { name: 'I have no secret word' })).toHaveCount(0);
  await sign('ana', 'Mango');
  await expect(editor(tutor)).toHaveText('Private words');
  await page.reload();
  await expect(editor(tutor)).toHaveText('Private words');
  await expect(tutor.getByText('cannot save')).toHaveCount(0);

  await page.goto(hostNaming('https://another.example'));
  await expect(tutor.getByText('shared with another.example')).toBeVisible();
  await expect(editor(tutor)).not.toContainText('Private words');
  await tell(page, { type: 'set-task', task: { ...TASK, title: 'From the wrong origin' } });
  await writeAndCheck(tutor);
  await expect(tutor.getByRole('heading', { level: 1 })).toHaveText(TASK.title);
  expect((await heardBy(page)).filter((message) => 'redraft' in message)).toEqual([]);
  await browser.close();
});

async function downloaded(page, button): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFileSync(await download.path(), 'utf8');
}

test('a text with no secret word opens by its words, and its drafts go into no other hand-in', async ({ context }) => {
  const first = await context.newPage();
  await first.goto('#/embed');
  await writeAndCheck(first);
  await editor(first).fill(`${ESSAY} The end.`);
  await first.getByRole('button', { name: 'Hand in' }).click();
  await expect(first.getByRole('dialog')).toContainText('1 earlier draft');
  await first.close();

  const page = await context.newPage();
  await page.goto('#/embed');
  await page.getByRole('button', { name: 'Open my text' }).click();
  await expect(page.getByRole('main')).not.toContainText('uncle');
  await page.getByLabel('words from your text').fill('uncle boat letter fish');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  await expect(editor(page)).toContainText('The end.');

  await editor(page).fill('');
  await editor(page).fill('Last summer I visited my aunt.');
  await page.getByRole('button', { name: 'Hand in' }).click();
  await page.getByLabel('Your name').fill('Bo');
  const file = await downloaded(page, page.getByRole('button', { name: 'Save the file' }));
  expect([file.includes('aunt'), file.includes('uncle')]).toEqual([true, false]);
});

test('once the tutor has loaded, a frame needs no network', async ({ page, context, school, baseURL }) => {
  const tutor = page.frameLocator('iframe');
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await context.route('**/encoder-*.bin', (route) => released.then(() => route.continue()));
  await page.goto(school.publish(frameOf(`${embedAddress(baseURL!, { task: TASK })}&lang=es`)));
  await expect(tutor.getByRole('progressbar')).toBeVisible();
  release();
  await expect(tutor.getByRole('progressbar')).toBeHidden();
  await context.route('**', (route) => route.abort());

  await tutor.getByRole('button', { name: 'English' }).click();
  await writeAndCheck(tutor);
  await expect(tutor.getByRole('tab').first()).toBeVisible();
  for (const tab of await tutor.getByRole('tab').all()) await tab.click();
  await tutor.getByRole('tab').first().click();
  await showAllHints(tutor);
  await editor(tutor).getByText('recieved').click();
  await tutor.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await tutor.getByRole('button', { name: 'Español' }).click();
  await tutor.getByRole('button', { name: 'Entregar' }).click();
  await expect(tutor.getByRole('button', { name: 'Guardar el archivo' })).toBeVisible();
  await expect(tutor.getByRole('alert')).toHaveCount(0);
});

test('a part that never arrived does not cost a text that is only in memory', async ({ page, context }) => {
  await context.route('**/HandInDialog-*.js', (route) => route.abort());
  await page.goto('#/embed?save=off&help=none');
  await editor(page).fill(ESSAY);
  await page.getByRole('button', { name: 'Hand in' }).click();
  await page.getByRole('button', { name: 'Load the page again' }).click();
  await expect(page.getByRole('alert')).toContainText('you could lose your work');
  await expect(editor(page)).toHaveText(ESSAY);
  expect(await downloaded(page, page.getByRole('alert').getByRole('button', { name: 'Download' }))).toBe(ESSAY);
});

test('the example host sets the task, keeps the draft and gets the result', async ({ page, school, baseURL }) => {
  const example = readFileSync('examples/host.html', 'utf8').replace('http://localhost:4173/', baseURL!);
  school.files.set('/host.html', example + LISTEN);
  await page.goto(`${school.origin}/host.html`);
  const tutor = page.frameLocator('iframe');
  await expect(tutor.getByRole('heading', { level: 1 })).toHaveText('My favourite place');
  await expect(tutor.getByText(`shared with ${new URL(school.origin).host}`)).toBeVisible();

  await writeAndCheck(tutor);
  await expect(page.locator('output')).toHaveText(/[ABC][12], \d+ words/);
  const result = (await heardBy(page)).find(({ type }) => type === 'result');
  expect(result).toMatchObject({ redraft: 1, taskId: 'favourite-place', text: ESSAY, flags: expect.any(Array) });
  await expect(levelRegion(tutor)).toContainText(result.level);
  await expect.poll(() => tutor.getByRole('main').evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);

  await page.reload();
  await expect(editor(tutor)).toHaveText(ESSAY);
  await tell(page, { type: 'restore-draft', text: 7 });
  await expect.poll(() => heardBy(page)).toContainEqual({ redraft: 1, type: 'error', message: expect.any(String) });
  await expect(editor(tutor)).toHaveText(ESSAY);

  await test.step('a timed task with no feedback resumes its clock, and reports when the time is up', async () => {
    await tell(page, { type: 'set-task', task: { ...TASK, minutes: 30, help: 'none' } });
    await tell(page, { type: 'restore-draft', text: ESSAY, endsAt: Date.now() + 1000 });
    await expect(page.locator('output')).toHaveText(ANY_LEVEL);
    await expect(levelRegion(tutor)).toHaveCount(0);
  });
});

for (const width of [360, 1000]) {
  test(`at ${width} × 500, a long task leaves the editor, the clock and the level in view`, async ({
    page,
    school,
    baseURL,
  }) => {
    const points = ['Say where you went', 'Say who went with you', 'Describe the best day', 'Say what went wrong'];
    const task = { ...TASK, prompt: `${TASK.prompt} `.repeat(25), points, words: { min: 50, max: 90 } };
    const tutor = page.frameLocator('iframe');
    await page.setViewportSize({ width, height: 500 });
    await page.goto(school.publish(frameOf(embedAddress(baseURL!, { task, save: 'off' }))));
    await expect(editor(tutor).locator('.cm-line')).toBeInViewport({ ratio: 1 });
    await writeAndCheck(tutor);
    await expect(levelRegion(tutor).locator('strong')).toBeInViewport({ ratio: 1 });

    await page.goto(school.publish(frameOf(embedAddress(baseURL!, { task: { ...task, minutes: 30 }, save: 'off' }))));
    await tutor.getByRole('button', { name: /Start/ }).click();
    await editor(tutor).fill(`${ESSAY}\n`.repeat(6));
    for (const top of [0, 300]) {
      await tutor.getByRole('main').evaluate((main, to) => main.scrollTo(0, to), top);
      await expect(tutor.getByRole('timer')).toBeInViewport({ ratio: 1 });
    }
  });
}

test('with no help, in a tall frame that forbids downloads, the answer is copied from a dialog in view', async ({
  page,
  school,
  baseURL,
}) => {
  const frame = frameOf(
    embedAddress(baseURL!, { task: TASK, help: 'none' }),
    'sandbox="allow-scripts allow-same-origin"',
  );
  await page.goto(school.publish(`<textarea></textarea>${frame.replace('height="500"', 'height="3000"')}`));
  const tutor = page.frameLocator('iframe');
  await editor(tutor).fill(ESSAY);
  await tutor.getByRole('button', { name: 'Hand in' }).click();
  await expect(tutor.getByRole('dialog')).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await tutor.getByRole('button', { name: 'Copy my text' }).click();
  await expect(tutor.getByText('Copied.')).toBeVisible();
  await page.locator('textarea').press('ControlOrMeta+V');
  await expect(page.locator('textarea')).toHaveValue(ESSAY);
});

for (const [cause, script] of [
  ['WebAssembly is turned off', 'delete self.WebAssembly'],
  ['This browser is too old', 'delete self.DecompressionStream'],
]) {
  test(`the page says "${cause}" where that is so`, async ({ page }) => {
    await page.addInitScript(script!);
    await page.goto('#/embed');
    await expect(page.getByRole('heading')).toContainText(cause!);
    await expect(editor(page)).toHaveCount(0);
  });
}

test('a frame too locked down to run offers a new tab', async ({ page, school, baseURL }) => {
  const address = embedAddress(baseURL!, { task: TASK });
  const sandbox = 'sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox"';
  await page.goto(school.publish(frameOf(address, sandbox)));
  const tutor = page.frameLocator('iframe');
  await expect(tutor.getByRole('textbox', { name: /copy this address/ })).toHaveValue(address);
  const [tab] = await Promise.all([page.context().waitForEvent('page'), tutor.getByRole('link').click()]);
  await expect(tab.getByRole('heading', { level: 1 })).toHaveText(TASK.title);
  await expect(editor(tab)).toBeVisible();
});
