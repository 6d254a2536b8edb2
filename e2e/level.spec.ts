import { expect, test } from '@playwright/test';
import { SAMPLES } from '../src/ui/screens/teacher/demo/samples';
import { expectAccessible, levelRegion, writeAndCheck } from './support/page';

const PADDING = 'The proliferation of regulatory frameworks has invariably engendered considerable ambiguity.';

test('padding is quoted as not counted, and leaves the level as it was', async ({ page }) => {
  await page.goto('#/write');
  await writeAndCheck(page, SAMPLES.B1);
  const level = await levelRegion(page).locator('strong').innerText();
  await expect(page.getByText('Sentences that did not count')).toBeHidden();

  await writeAndCheck(page, `${SAMPLES.B1}\n\n${PADDING}`);
  await expect(page.locator('blockquote.uncredited')).toHaveText(PADDING);
  await expect(levelRegion(page).locator('strong')).toHaveText(level);
  await expect(page.getByText('It is not a second level.')).toBeVisible();
  await expectAccessible(page);
});
