import { expect, test, type Locator, type Page } from '@playwright/test';
import {
  ANY_LEVEL,
  checkButton,
  editor,
  ESSAY,
  expectAccessible,
  levelRegion,
  showAllHints,
  writeAndCheck,
} from './support/page';

const button = (scope: Page | Locator, name: string | RegExp) => scope.getByRole('button', { name });
const underlined = (page: Page, word: string) => editor(page).locator('.mark-hint', { hasText: word });
const popover = (page: Page) => page.getByRole('dialog', { name: 'Hint' });

test('a first visit goes from the sample to a level, hints, skills and words', async ({ page }) => {
  await page.goto('./');
  await checkButton(page).click();
  await expect(page.getByRole('alert')).toContainText('Write something first');
  await expect(levelRegion(page)).not.toContainText(ANY_LEVEL);
  await expectAccessible(page);

  await button(page, 'Try a sample text').click();
  await expect(levelRegion(page)).toContainText(ANY_LEVEL);
  const announcer = page.locator('#announcer');
  await expect(announcer).toContainText(/Your level for this text is [ABC][12]\+?\. Your plan has [123] job/);
  const jobs = page.getByRole('list', { name: 'Your jobs' }).getByRole('heading');
  await expect(jobs).toHaveCount(Number(/has (\d)/.exec((await announcer.textContent())!)![1]));
  await expect(levelRegion(page).getByRole('img', { name: /It is probably/ })).toBeVisible();
  await expect(page.getByRole('img', { name: 'Your writing skills' })).toContainText(/Organisation.*Grammar.*Lexis/);
  await expect(page.getByText('Exam mark')).toBeHidden();
  await expect(editor(page).locator('[class*=mark-shade]').first()).toBeVisible();
  await showAllHints(page);
  await underlined(page, 'usefull').click();
  await expect(popover(page)).toContainText('usefull');
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Words' }).click();
  await expect(editor(page).locator('.mark-level').first()).toBeVisible();
  await expect(page.getByRole('img', { name: 'Your words by level' })).toContainText('%');
  await expectAccessible(page);

  await button(page, 'Write my own text').click();
  await expect(page.getByText('0 words')).toBeVisible();
  await expect(editor(page)).toBeFocused();
  await expect(levelRegion(page)).not.toContainText(ANY_LEVEL);
});

test('from the keyboard, a hint opens in steps and one undo takes its fix back', async ({ page }) => {
  await page.goto('#/write');
  await editor(page).fill(`😀 <b>Hello!</b> ${ESSAY}`);
  await editor(page).press('ControlOrMeta+Enter');
  await expect(page.getByText('Write at least 100 words')).toBeVisible();
  await page.getByRole('tab', { name: 'Your plan' }).press('ArrowRight');
  const item = page
    .getByRole('list', { name: 'Hints in your text' })
    .getByRole('listitem')
    .filter({ has: page.locator('mark', { hasText: 'recieved' }) });
  await item.getByRole('button').press('Enter');
  await expect(item).toContainText('Example');
  await expect(item).not.toContainText('received');
  await page.keyboard.press('Tab');
  await expect(button(item, 'Show the fix')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(item, 'Change to “received”')).toBeFocused();
  await expectAccessible(page);

  await page.keyboard.press('Enter');
  await expect(editor(page)).toHaveText(`😀 <b>Hello!</b> ${ESSAY.replace('recieved', 'received')}`);
  await expect(editor(page)).toBeFocused();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(editor(page)).toHaveText(`😀 <b>Hello!</b> ${ESSAY}`);
  await expect(underlined(page, 'recieved')).toBeVisible();
});

async function storedDrafts(): Promise<number> {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open('redraft'));
  const drafts = IDBKeyRange.bound(['drafts'], ['drafts', []]);
  return result(database.transaction('rows').objectStore('rows').count(drafts)).finally(() => database.close());
}

test('a result outlasts a reload, and the sure fixes are one step to undo', async ({ page }) => {
  const text = ESSAY.replace('I hope', 'i hope');
  await page.goto('#/write');
  await writeAndCheck(page, text);
  await expect(page.getByRole('link', { name: 'See your draft' })).toBeVisible();
  // The link shows a moment before the draft is on the disk.
  await expect.poll(() => page.evaluate(storedDrafts)).toBe(1);
  await page.reload();
  await expect(levelRegion(page)).toContainText(ANY_LEVEL);
  await expect(underlined(page, 'recieved')).toBeVisible();

  await button(page, 'Fix the small mistakes for me').click();
  await expect(editor(page)).toHaveText(ESSAY.replace('recieved', 'received'));
  await expect(editor(page)).toBeFocused();
  await button(page, 'Undo the fix').click();
  await expect(editor(page)).toHaveText(text);
  await expect(page.getByRole('link', { name: 'See your draft' })).toBeVisible();
});

test('keys step through the hints, and lead back to the text', async ({ page }) => {
  await page.goto('#/write');
  await writeAndCheck(page);
  const open = editor(page).locator('.mark-hint.is-open');
  await editor(page).press('ControlOrMeta+Home');
  for (const [key, words] of [
    ['F8', 'go'],
    ['Alt+ArrowDown', 'recieved'],
    ['Shift+F8', 'go'],
  ] as const) {
    await page.keyboard.press(key);
    await expect(open).toHaveText(words);
    await expect(popover(page)).toBeFocused();
  }
  await page.keyboard.press('Escape');
  await expect(editor(page)).toBeFocused();
});

test('a selection that was made a moment ago outlasts a redrawing of the marks', async ({ page }) => {
  await page.goto('#/write');
  await writeAndCheck(page);
  await expect(underlined(page, 'recieved')).toBeVisible();
  await editor(page).focus();
  await editor(page).evaluate((content) => {
    getSelection()!.selectAllChildren(content);
    // In the same task, before the browser tells of the selection.
    [...document.querySelectorAll<HTMLElement>('[role=tab]')].find((tab) => tab.textContent === 'Words')!.click();
    content.focus();
  });
  await expect(editor(page).locator('.mark-level').first()).toBeVisible();
  await page.keyboard.insertText('New.');
  await expect(editor(page)).toHaveText('New.');
});

test('a test shows on other screens, and is marked there when its time is up', async ({ page }) => {
  await page.clock.install();
  await page.goto('#/write');
  await button(page, 'Timed test').click();
  await button(page, 'Start the test').click();
  await editor(page).fill(ESSAY);
  await page.getByRole('link', { name: 'My texts' }).click();
  await expect(page.getByRole('timer')).toHaveText(/^(39|40):\d\d$/);
  await page.clock.fastForward('41:00');
  await expect(page.locator('.text-level')).toHaveText(ANY_LEVEL);
  await page.getByRole('link', { name: 'See my answer' }).click();
  await expect(page.getByText('The test is over')).toBeVisible();
  await expect(levelRegion(page)).toContainText(ANY_LEVEL);
  await page.getByRole('link', { name: 'My texts' }).click();
  await expect(page.getByRole('main')).toContainText('1 draft');
  await expect(page.getByRole('link', { name: 'See my answer' })).toBeHidden();
});

test('checking while typing waits for an input method to finish', async ({ page, context }) => {
  await page.clock.install();
  await page.goto('#/write');
  await page.getByRole('checkbox', { name: 'Check while I type' }).check();
  await editor(page).fill('I recieved it. ');
  await expect(underlined(page, 'recieved')).toBeVisible();
  await expect(page.getByText('Write a little more')).toBeVisible();

  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 10_000));
  await page.keyboard.insertText('It is beautifull. ');
  const browser = await context.newCDPSession(page);
  await browser.send('Input.imeSetComposition', { text: 'に', selectionStart: 1, selectionEnd: 1 });
  const [worker] = page.workers();
  await worker!.evaluate(() => addEventListener('message', () => Object.assign(self, { wasAsked: true })));
  await page.clock.runFor(10_000);
  expect(await worker!.evaluate(() => 'wasAsked' in self)).toBe(false);

  await browser.send('Input.insertText', { text: '日本' });
  await page.clock.resume();
  await expect(underlined(page, 'beautifull')).toBeVisible();
  await expect(editor(page)).toHaveText('I recieved it. It is beautifull. 日本');
});

test('a timed answer to a B2 task survives a reload, and gets its feedback when the time is up', async ({ page }) => {
  await page.clock.install();
  await page.goto('#/write?task=b2-cars-in-the-city-centre');
  await button(page, 'Timed test').click();
  await page.getByLabel('Time in minutes').fill('30');
  await expectAccessible(page);
  await button(page, 'Start the test').click();
  await expect(editor(page)).toBeFocused();
  await editor(page).fill(ESSAY);
  await expect(page.getByText(/Write \d+ more/)).toBeVisible();
  await expect(checkButton(page)).toBeHidden();

  await page.clock.fastForward('10:00');
  await page.reload();
  await expect(page.getByRole('timer')).toHaveText(/^1\d:\d\d$/);
  await expect(editor(page)).toHaveText(ESSAY);
  await expect(levelRegion(page)).toContainText('at the end of the test');
  await expectAccessible(page);

  await page.clock.fastForward('20:00');
  await expect(levelRegion(page)).toContainText(ANY_LEVEL);
  await expect(editor(page)).toHaveAttribute('aria-readonly', 'true');
  await expect(page.getByText(/^\d+ out of 20$/)).toBeHidden();
  await expect(page.getByRole('heading', { name: 'Check that you answer the task' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'The task' })).toContainText('Where do you say this?');
  await expectAccessible(page);
  await button(page, 'Keep working on it').click();
  await expect(editor(page)).toBeFocused();
});
