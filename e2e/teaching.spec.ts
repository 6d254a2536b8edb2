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

const EXAM_ESSAY = `Many students leave school and they cannot cook even a simple meal. In my opinion, every student should learn to cook at school.

Firstly, cooking is good for our health. If you know how to make a soup or a salad, you do not need to buy fast food, which has a lot of fat and sugar. For example, my cousin ate pizza every night at university and he was often ill.

Some people say that there is no time for cooking, because maths and languages are more important. However, one lesson in a week is enough, and students also practise maths when they weigh the ingredients.

Finally, cooking at home saves money. A dinner in a restaurant costs the same as food for three days.

To sum up, I agree that schools should teach cooking, because we will use this skill every day of our life.`;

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
  await plan.getByRole('button', { name: 'Check your greeting' }).click();
  await plan.getByText('More ideas').click();
  await expect(plan).toContainText(/Is your greeting formal.*Hey guys/);
  await expect(plan.getByRole('heading', { name: 'Grammar to try next' })).toBeVisible();
  await expectAccessible(page);

  await plan.getByRole('button', { name: "I don't have" }).click();
  await plan.getByRole('button', { name: 'Change to do not' }).click();
  await expect(editor(page)).toContainText('I do not have much experience');
  await expect(plan).not.toContainText('Change to do not');
});

test('a short exam answer gets no estimate, but a reason and an answer from a higher level', async ({ page }) => {
  await page.goto('./#/prompts');
  await page.getByRole('button', { name: 'B1 Preliminary' }).click();
  await page.getByRole('link', { name: 'A visitor to our class' }).click();
  await page.getByRole('button', { name: 'Start the test' }).click();
  await editor(page).fill(EXAM_EMAIL);
  await expect(page.getByRole('button', { name: /Read an answer/ })).toBeHidden();
  await page.getByRole('button', { name: 'Finish the test' }).click();
  await page.getByRole('button', { name: 'Finish now' }).click();
  await expect(levelRegion(page)).toContainText(ANY_LEVEL);
  await expect(page.locator('.exam-practice')).toContainText(/No B1 Preliminary estimate yet.*Write 3\d more words/);

  await page.getByRole('button', { name: /Read an answer/ }).click();
  const answer = page.getByRole('dialog', { name: /An answer at level/ });
  await expect(answer).toContainText(/An AI model wrote this.*Hi Robin.*This /s);
  await expectAccessible(page);
});

test('a full answer to a B2 First task gets its estimate and mark, and the same essay for IELTS gets neither', async ({
  page,
}) => {
  const practice = page.locator('.exam-practice');
  const answer = async (task: string): Promise<void> => {
    await page.goto(`./#/write?task=${task}`);
    await page.getByRole('button', { name: 'Start the test' }).click();
    await editor(page).fill(EXAM_ESSAY);
    await page.getByRole('button', { name: 'Finish the test' }).click();
    await page.getByRole('button', { name: 'Finish now' }).click();
  };
  await answer('exam-first-essay');
  await expect(practice).toContainText(/B2 First estimate.*1[4-8]0.*\d+ out of 20.*do not endorse/);
  await answer('exam-ielts-essay');
  await expect(practice).toContainText(/No IELTS estimate yet.*does not answer the task.*Write 1\d\d more words/);
  await expect(practice).not.toContainText('out of 20');
});
