import { expect, test } from '@playwright/test';
import { editor } from './support/page';

test('thousands of accents on one letter are not drawn, and typing goes on', async ({ page }) => {
  await page.goto('#/write');
  await editor(page).fill('My cafe');
  await editor(page).evaluate((element) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '\u0301\u0323'.repeat(10_000));
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  await page.keyboard.type(' is open.');
  await expect(editor(page)).toHaveText(`My cafe${'\u0301\u0323'.repeat(15)} is open.`);
});
