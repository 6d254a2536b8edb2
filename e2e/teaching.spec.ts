import { expect, test } from '@playwright/test';
import { ANY_LEVEL, editor, expectAccessible, levelRegion, showAllHints, writeAndCheck } from './support/page';

const CASUAL_LETTER = `Hey guys,

I am writing to apply for the job at your summer camp. My brother like football and he told me about it. I don't have much experience, but kids love me and I am gonna work hard. Last year I helped at a club, which was very interesting.

I can swim. I can cook. I can drive a car. If you need more information, please call me.

Cheers,
Bo Lindqvist`;

const EXAM_EMAIL = `Hi Robin,
I am very happy that you can visit my school. Friday is better because on Monday we have a test. You should join the music lesson, because the teacher is funny. I do not want to go to the cinema. We can go to the park and eat ice cream.
See you soon,
Dani`;

test('a formal letter gets a named rule, questions on its layout, notes on register and a way up', async ({ page }) => {
  await page.goto('./#/write?task=b2-a-summer-job');
  await writeAndCheck(page, CASUAL_LETTER);
  await showAllHints(page);
  await editor(page)
    .locator('.mark-hint', { hasText: /^like$/ })
    .click();
  await expect(page.getByRole('dialog', { name: 'Hint' })).toContainText('My brother is one person or thing');
  await page.keyboard.press('Escape');

  await page.getByRole('tab', { name: 'Your plan' }).click();
  const plan = page.getByRole('tabpanel', { name: 'Your plan' });
  await plan.getByRole('button', { name: 'Check the parts of your text' }).click();
  await plan.getByText('More ideas').click();
  await expect(plan).toContainText(/Is your greeting formal.*Hey guys/);
  await expect(plan.getByRole('heading', { name: 'Grammar to try next' })).toBeVisible();
  await expectAccessible(page);

  await plan.getByRole('button', { name: "I don't have" }).click();
  await plan.getByRole('button', { name: 'Change to do not' }).click();
  await expect(editor(page)).toContainText('I do not have much experience');
  await expect(plan).not.toContainText('Change to do not');
});

test('an exam task ends with an estimate and an answer from a higher level', async ({ page }) => {
  await page.goto('./#/prompts');
  await page.getByLabel('Exam practice').selectOption('B1 Preliminary');
  await expect(page.getByRole('status').filter({ hasText: '3 tasks' })).toBeVisible();
  await page.getByRole('link', { name: 'A visitor to our class' }).click();
  await page.getByRole('button', { name: 'Start the test' }).click();
  await editor(page).fill(EXAM_EMAIL);
  await expect(page.getByRole('button', { name: /Read an answer/ })).toBeHidden();
  await page.getByRole('button', { name: 'Finish the test' }).click();
  await page.getByRole('button', { name: 'Finish now' }).click();
  await expect(levelRegion(page)).toContainText(ANY_LEVEL);
  await expect(page.locator('.exam-practice')).toContainText(/B1 Preliminary estimate.*1[2-6]0.*do not endorse/);

  await page.getByRole('button', { name: /Read an answer/ }).click();
  const answer = page.getByRole('dialog', { name: /An answer at level/ });
  await expect(answer).toContainText(/An AI model wrote this.*Hi Robin.*What makes it/s);
  await expectAccessible(page);
});
