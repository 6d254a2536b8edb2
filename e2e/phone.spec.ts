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

const button = (scope: Page | Locator, name: string) => scope.getByRole('button', { name });
const underlined = (page: Page, word: string) => editor(page).locator('.mark-hint', { hasText: word });
const popover = (page: Page) => page.getByRole('dialog', { name: 'Hint' });
const boxOf = async (part: Locator) => (await part.boundingBox())!;
/** What a keyboard leaves of the screen. */
const KEYBOARD_UP = { width: 360, height: 330 };

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

async function expectCursorAboveBar(page: Page): Promise<void> {
  const isInView = () =>
    page.evaluate(() => {
      const line = getSelection()!.getRangeAt(0).getBoundingClientRect();
      return (
        line.height > 0 &&
        line.top >= 0 &&
        line.bottom <= document.querySelector('.editor-bar')!.getBoundingClientRect().top
      );
    });
  await expect.poll(isInView).toBe(true);
}

test('with the keyboard up, the line, the task and the main button are all in reach', async ({ page }) => {
  await page.goto('#/write?task=a2-i-left-my-bag');
  const bar = await boxOf(page.locator('.editor-bar'));
  expect(bar.height).toBeLessThanOrEqual(60);
  expect(bar.y - (await boxOf(editor(page))).y, 'the writing area above the bar').toBeGreaterThan(50);

  await editor(page).tap({ position: { x: 40, y: 25 } });
  await page.setViewportSize(KEYBOARD_UP);
  for (const sentence of ESSAY.repeat(2).split(/(?<=\.)/)) {
    await page.keyboard.insertText(sentence);
    await expectCursorAboveBar(page);
  }
  await expect(checkButton(page)).toBeInViewport({ ratio: 1 });
  await button(page, 'See the task').tap();
  await expect(page.getByRole('dialog')).toContainText('Write about these points');
  await button(page.getByRole('dialog'), 'Close').tap();

  await checkButton(page).tap();
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(levelRegion(page)).toContainText(ANY_LEVEL);
  await expect(levelRegion(page).locator('strong').first()).toBeInViewport({ ratio: 1 });
  expect((await boxOf(page.locator('.editor-bar'))).height).toBeLessThanOrEqual(60);
  await expectAccessible(page);
});

test('each hint opens on the screen and clear of its words, and a fix leads back to the text', async ({ page }) => {
  await page.goto('#/write');
  await button(page, 'Try a sample text').tap();
  await expect(page.getByRole('link', { name: 'See your draft' })).toBeVisible();
  await showAllHints(page);
  await button(page, 'Next hint').tap();
  const [card, words] = [page.locator('.cm-tooltip'), editor(page).locator('.is-open').last()];
  const isClear = async () => {
    const [a, b] = [await boxOf(card), await boxOf(words)];
    return a.y >= b.y + b.height || a.y + a.height <= b.y;
  };
  const count = Number(/of (\d+)/.exec(await popover(page).locator('.note-steps').innerText())![1]);
  expect(count).toBeGreaterThan(3);
  for (let step = 0; step < count; step++) {
    await expect(card).toBeInViewport({ ratio: 0.99 });
    await expect(words).toBeInViewport();
    await expect.poll(isClear).toBe(true);
    await button(popover(page), 'Next hint').tap();
  }
  await button(popover(page), 'Close').tap();
  await underlined(page, 'usefull').tap();
  await button(popover(page), 'Previous hint').tap();
  await button(popover(page), 'Next hint').tap();
  await button(popover(page), 'Show the fix').tap();
  await expect(card).toBeInViewport({ ratio: 0.99 });
  await button(popover(page), 'Change to “useful”').tap();
  await expect(editor(page)).toContainText('some useful advice');
  await expect(editor(page)).toBeFocused();
});

test("hidden hints and the learner's own words outlast edits, checks and a reload", async ({ page }) => {
  await page.goto('#/write');
  await writeAndCheck(page, `${ESSAY} It was a beautifull and wonderfull week.`);
  await underlined(page, 'recieved').tap();
  await expect(popover(page)).toBeInViewport({ ratio: 0.95 });
  await expect(editor(page)).not.toBeFocused();
  await button(popover(page), 'Hide this hint').tap();
  await underlined(page, 'beautifull').tap();
  await button(popover(page), 'Add to my words').tap();
  await expect(underlined(page, 'beautifull')).toBeHidden();
  await expectAccessible(page);

  await editor(page).press('ControlOrMeta+Home');
  await page.keyboard.type('Hello! ');
  await expect(underlined(page, 'wonderfull')).toHaveText('wonderfull');
  await expect(levelRegion(page)).toContainText('You changed your text');
  await page.reload();
  await checkButton(page).tap();
  await expect(levelRegion(page)).toBeInViewport();
  await expect(underlined(page, 'wonderfull')).toBeVisible();
  await expect(underlined(page, 'recieved')).toBeHidden();
  await expect(underlined(page, 'beautifull')).toBeHidden();
});
