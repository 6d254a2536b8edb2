import { expect, test, type Page, type Route } from '@playwright/test';
import { ANY_LEVEL, checkButton, editor, ESSAY, expectAccessible, levelRegion, writeAndCheck } from './support/page';

const WORKER = '**/assets/worker-*.js';
const ENCODER = '**/assets/encoder-*.bin';

async function expectRecovery(page: Page): Promise<void> {
  await expect(editor(page)).toHaveText(ESSAY);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(levelRegion(page)).toContainText(ANY_LEVEL);
  await expect(page.getByRole('alert')).toBeHidden();
}

function changed(change: (body: Buffer) => Buffer): (route: Route) => Promise<void> {
  return async (route) => {
    const response = await route.fetch();
    await route.fulfill({ contentType: response.headers()['content-type'], body: change(await response.body()) });
  };
}

test('a missing, cut or corrupt model is reported, and trying again checks the same text', async ({
  page,
  context,
}) => {
  const faults = [
    (route: Route) => route.fulfill({ status: 404 }),
    changed((body) => body.subarray(0, body.length / 2)),
    changed((body) => body.fill(7, 5000, 5100)),
  ];
  await context.route(ENCODER, (route) => (faults.shift() ?? (() => route.continue()))(route));
  await page.goto('#/write');
  await editor(page).fill(ESSAY);
  await expect(page.getByRole('alert')).toContainText('The tutor could not start');
  await expectAccessible(page);
  for (const left of [1, 0]) {
    await checkButton(page).click();
    await expect.poll(() => faults.length).toBe(left);
    await expect(page.getByRole('alert')).toContainText('The tutor could not start');
  }
  await expectRecovery(page);
});

test('a worker that is killed during a check is replaced, and one that dies again is reported', async ({
  page,
  context,
}) => {
  test.slow();
  // The worker goes just before it would answer.
  const dieAtAnswer = `const post = self.postMessage;
    self.postMessage = (message, ...rest) => (message.value?.scores ? self.close() : post(message, ...rest));`;
  await page.goto('#/write');
  await writeAndCheck(page, ESSAY.replace('recieved', 'received'));
  await expect(page.getByRole('link', { name: 'See your draft' })).toBeVisible();
  await page.workers()[0]!.evaluate(dieAtAnswer);
  await writeAndCheck(page);
  await expect(editor(page).locator('.mark-hint', { hasText: 'recieved' })).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();

  await context.route(
    WORKER,
    changed((body) => Buffer.from(`{${dieAtAnswer}}${body}`)),
  );
  await page.reload();
  await checkButton(page).click();
  // Several workers each load the models and die before this shows.
  await expect(page.getByRole('alert')).toContainText('The tutor stopped working', { timeout: 180_000 });
  await context.unroute(WORKER);
  await expectRecovery(page);
});

test('a browser without relaxed SIMD gives exactly the same result', async ({ page, context }) => {
  const resultIn = async (setUp: string) => {
    const record = `const post = self.postMessage;
      self.postMessage = (message, ...rest) => (message.value?.scores && (self.first ??= message.value), post(message, ...rest));`;
    await context.route(
      WORKER,
      changed((body) => Buffer.from(`{${setUp};${record}}${body}`)),
    );
    await page.reload();
    await writeAndCheck(page);
    return page.workers()[0]!.evaluate('[self.first, _tfengine.backendName]');
  };
  await page.goto('#/write');
  const [result, backend] = await resultIn('');
  expect([result.scores.cefr, backend]).toEqual([expect.any(Number), 'redraft-relaxed']);
  expect(await resultIn('WebAssembly.validate = () => false')).toEqual([result, 'redraft-plain']);
});

test('spelling hints come while the encoder downloads, and the result is for the newest text', async ({
  page,
  context,
}) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await context.route(ENCODER, (route) => released.then(() => route.continue()));
  await page.goto('#/write');
  await editor(page).fill('It was a beautifull day.');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await checkButton(page).click();
  await expect(editor(page).locator('.mark-hint')).toHaveText('beautifull');
  await expect(page.getByRole('heading', { name: 'Your first hints' })).toBeVisible();
  await expect(levelRegion(page)).toContainText('You will see your level when');
  await expectAccessible(page);
  await page.screenshot({ path: '.cache/early.png' });
  await editor(page).fill(ESSAY);
  release();
  await expect(levelRegion(page)).toContainText(ANY_LEVEL);
  await expect(editor(page).locator('.mark-hint', { hasText: 'recieved' })).toHaveText('recieved');
  await expect(page.getByRole('progressbar')).toBeHidden();
});

test('a 10 MB paste is refused, and a text of over 5,000 words is kept but not checked', async ({ page }) => {
  const paste = (words: number) =>
    editor(page).evaluate((element, count) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', ' word'.repeat(count));
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    }, words);
  await page.goto('#/write');
  await editor(page).fill('My own words.');
  await paste(2_000_000);
  await expect(page.getByRole('alert')).toContainText('That text is too big');
  await expect(editor(page)).toHaveText('My own words.');

  await paste(15_000);
  await checkButton(page).click();
  await expect(page.getByRole('alert')).toContainText('This text is too long');
  await paste(15_000);
  await expect(page.getByRole('alert')).toContainText('That text is too big');
  await expect(page.getByText('15,003 words')).toBeVisible();
});
