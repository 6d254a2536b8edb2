import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Frame, type FrameLocator, type Locator, type Page } from '@playwright/test';

type Scope = Page | Frame | FrameLocator;

export const editor = (scope: Scope): Locator => scope.getByRole('textbox', { name: 'Your answer' });
export const checkButton = (scope: Scope): Locator => scope.getByRole('button', { name: 'Check my writing' });
export const levelRegion = (scope: Scope): Locator => scope.getByRole('region', { name: 'Your level' });

export const ANY_LEVEL = /[ABC][12]/;

/** A model-written text with errors that any good model finds. */
export const ESSAY =
  'Last summer I visited my uncle in a small town near the sea. He go to work by boat every day. ' +
  'One morning I recieved a letter from my best friend, and I was very happy because she wanted to visit us. ' +
  'We swam in the sea and cooked fish on the beach. I hope that we can go there again next year.';

/** Replaces the answer, checks it and waits for a level. */
export async function writeAndCheck(scope: Scope, text = ESSAY): Promise<void> {
  await editor(scope).fill(text);
  await checkButton(scope).click();
  await expect(levelRegion(scope)).toContainText(ANY_LEVEL);
}

/** The text marks only the job in hand until this tab is chosen. */
export async function showAllHints(scope: Scope): Promise<void> {
  await scope.getByRole('tab', { name: 'All hints' }).click();
}

/** Fails on anything that axe finds in light or in dark, and on a page that scrolls sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).options({ rules: { 'target-size': { enabled: true } } });
    // Only contrast differs between the themes.
    const { violations } = await (colorScheme === 'dark' ? axe.withRules('color-contrast') : axe).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(found, `axe in ${colorScheme}`).toEqual([]);
  }
  const overflow = await page.locator('html').evaluate((root) => root.scrollWidth - root.clientWidth);
  expect(overflow, 'sideways scrolling').toBeLessThanOrEqual(0);
}
