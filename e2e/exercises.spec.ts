import { readFileSync } from 'node:fs';
import { expect, test, type Locator, type Page } from '@playwright/test';
import { editor, expectAccessible, writeAndCheck } from './support/page';

const arabic = JSON.parse(readFileSync('content/translations/ar.json', 'utf8')) as Record<string, string>;
const button = (scope: Page | Locator, name: string): Locator => scope.getByRole('button', { name, exact: true });

async function press(scope: Page | Locator, ...names: string[]): Promise<void> {
  for (const name of names) await button(scope, name).click();
}

async function fill(scope: Page | Locator, words: string): Promise<void> {
  await scope.getByRole('textbox').fill(words);
  await press(scope, 'Check my answer');
}

test('a lesson’s round judges every answer, ends in two new sentences, and comes back as a review', async ({
  page,
}) => {
  await page.clock.setFixedTime(new Date(2027, 2, 1, 10));
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('#/lessons/a-or-an');
  await page.getByRole('link', { name: 'Practise this' }).click();
  const main = page.getByRole('main');
  const next = async (verdict: string): Promise<void> => {
    await expect(main).toContainText(verdict);
    await expectAccessible(page);
    await press(main, 'Next');
  };
  await press(main, 'an');
  await next('Well done!');
  await press(main, 'an');
  await next('Not this time');
  await press(main, 'a', 'Check my answer');
  await next('Not this time');
  await fill(main, ' A ');
  await next('Well done!');
  await press(main, 'a');
  await next('My uncle is an engineer.');
  await press(main, 'old', 'car.', 'She has');
  await press(main.getByRole('group', { name: 'Your answer' }), 'She has');
  await expect(button(main, 'Check my answer')).toBeDisabled();
  await press(main, 'an', 'She has', 'Check my answer');
  await next('Not this time');

  await expect(main).toContainText('Write two new sentences that use this.');
  await fill(main, 'I ate a apple.');
  await expect(main).toContainText('Write two sentences.');
  await fill(main, 'I ate a apple. It was a good day.');
  await expect(main).toContainText('I can’t be sure');
  await expect(main.locator('.mark-hint')).toHaveText(['a']);
  await expectAccessible(page);
  await press(main, 'Change my answer');
  await fill(main, 'I ate an apple. It was a good day.');
  await expect(main).toContainText('we do not find them all');
  await press(main, 'Finish');
  await expect(main).toContainText('You got 3 of 6 right.');

  await page.clock.setFixedTime(new Date(2027, 2, 1, 11));
  await page.goto('#/practice');
  await expect(main).toContainText('Question 1 of 4');
  await expect(main).toContainText('university');
});

test('a double click never answers the next question, wherever its buttons fall', async ({ page }) => {
  await page.goto('#/practice/a-or-an');
  await press(page, 'an');
  const clickAgain = async (name: string): Promise<void> => {
    await button(page, name).hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  };
  await clickAgain('Next');
  await expect(page.getByRole('main')).toContainText('Question 1 of 7');
  await press(page, 'Next');
  for (const name of ['a', 'Show the answer', 'Skip']) await clickAgain(name);
  await expect(page.getByRole('main')).toContainText('Question 2 of 7');
  await expect(page.getByRole('main')).not.toContainText('Our answer');
  await press(page, 'a');
  await expect(page.getByRole('main')).toContainText('Well done!');
});

test('a hint leads to its exercises, and back to the text', async ({ page }) => {
  const text = 'Though I tried hard, but I failed the test. My teacher said that I can take it again next month.';
  await page.goto('#/write');
  await writeAndCheck(page, `${text} I will study every day.`);
  await editor(page).locator('.mark-hint').first().click();
  await press(page.getByRole('dialog'), 'Lesson');
  const lesson = page.locator('dialog');
  await press(lesson, 'Practise this', 'Skip', 'Skip', 'Skip', 'Though');
  await expect(lesson).toContainText('Well done!');
  await expect(lesson).toContainText('Also right: Though I tried hard, I failed.');
  await expectAccessible(page);
  await press(lesson, 'Next', 'Skip', 'Skip');
  await fill(lesson, 'Although it rained, we went out. It was late, so I left.');
  await press(lesson, 'Finish', 'Back to my text');
  await expect(lesson).toHaveCount(0);
  await expect(editor(page)).toContainText(text);
});

test('the writing lessons and the word pairs have exercises too', async ({ page }) => {
  await page.goto('#/practice');
  await page.getByRole('link', { name: 'Join short sentences' }).click();
  const main = page.getByRole('main');
  await fill(main, 'It was raining, so I stayed at home.');
  await expect(main).toContainText('Use “because” in your answer.');
  await fill(main, 'Because it was raining, I stayed at home.');
  await expect(main).toContainText('Well done!');

  await page.goto('#/practice/paragraph');
  await press(main, 'Skip', 'Our town has two good places for sport.', 'The first is the swimming pool.');
  await press(main, 'The other is the park, which has tennis courts.', 'Check my answer');
  await expect(main).toContainText('Well done!');

  await page.goto('#/practice/borrow-lend');
  await press(main, 'lend');
  await expect(main).toContainText(/Not this time.*borrow:.*lend:/);

  await page.goto('#/practice/no-such-lesson');
  await expect(main).toContainText('There are no exercises at this address.');
});

test.describe('a browser set to Arabic', () => {
  test.use({ locale: 'ar-EG' });
  const offer = (page: Page): Locator => page.getByRole('main').locator('[lang="ar"] .notice');

  test('is offered it, and then has no instruction in English', async ({ page }) => {
    await page.goto('#/practice/end-marks');
    await expect(offer(page)).toBeVisible();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expectAccessible(page);
    await press(offer(page), 'العربية');
    await press(page, arabic['practice.skip']!, arabic['practice.skip']!);
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(arabic['exercise.pickWord']!);
    expect((await page.locator('.exercise').innerText()).match(/[a-z]+/gi)).toEqual(['What', 'time', 'is', 'it']);
    await expect(offer(page)).toHaveCount(0);
  });

  test('is offered it once', async ({ page, context }) => {
    await page.goto('#/write');
    await expect(offer(page)).toBeVisible();
    const later = await context.newPage();
    await later.goto('#/write');
    await expect(editor(later)).toBeVisible();
    await expect(offer(later)).toHaveCount(0);

    await press(offer(page), 'English');
    await page.reload();
    await expect(editor(page)).toBeVisible();
    await expect(offer(page)).toHaveCount(0);
  });
});
