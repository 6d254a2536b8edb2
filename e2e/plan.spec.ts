import { expect, test } from '@playwright/test';
import { editor, expectAccessible, levelRegion, showAllHints, writeAndCheck } from './support/page';

const TEXT =
  'My brother like football. He play in the park every day, and he want a new ball. ' +
  'Last week he recieved a beautifull shirt. It was a wonderfull day for the whole family.';

test('the text marks one job at a time, each with its lesson, and no job is called right', async ({ page }) => {
  await page.goto('#/embed?save=off');
  await writeAndCheck(page, TEXT);
  const [marks, jobs] = [editor(page).locator('.mark-hint'), page.getByRole('list', { name: 'Your jobs' })];
  await expect(jobs.getByRole('heading')).toHaveText([/Make the words match/, /Check your spelling/]);
  await expect(marks).toHaveText(['like', 'play', 'want']);

  await jobs.getByRole('button', { name: 'Start' }).click();
  const card = page.getByRole('dialog', { name: 'Hint' });
  await card.getByRole('button', { name: 'Lesson' }).click();
  await expect(page.getByRole('dialog', { name: /Verbs with/ })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(card.getByRole('button', { name: 'Lesson' })).toBeFocused();
  await page.keyboard.press('Escape');

  for (const word of ['like', 'play', 'want']) {
    await marks.filter({ hasText: word }).click();
    await card.getByRole('button', { name: 'Show the fix' }).click();
    await card.getByRole('button', { name: `Change to “${word}s”` }).click();
  }
  await expect(jobs).toContainText('We can miss mistakes');
  await expect(marks).toHaveCount(0);
  await jobs.getByRole('button', { name: 'Next job' }).click();
  await expect(jobs.getByRole('button', { name: 'Check your spelling' })).toBeFocused();
  await expect(marks).toHaveText(['recieved', 'beautifull', 'wonderfull']);
  await jobs.getByRole('button', { name: 'Make the words match' }).click();
  await showAllHints(page);
  await expect(marks).toHaveCount(3);
});

const NO_OPINION = [
  'Mobile phones are everywhere today, and almost every student has one.',
  'On the one hand, phones can help students to learn. They can look up new words and take photos of the board.',
  'On the other hand, phones can cause problems. Every coin has two sides.',
  'In conclusion, phones at school have both advantages and disadvantages.',
].join('\n\n');

test('an essay with no opinion is asked for one, and its outline quotes the one that is added', async ({ page }) => {
  await page.goto('#/write?task=b1-phones-at-school');
  await writeAndCheck(page, NO_OPINION);
  const [jobs, outline] = [page.getByRole('list', { name: 'Your jobs' }), page.locator('.outline')];
  await expect(jobs).toContainText('Say what you think');
  await expect(outline).toContainText('What is your answer to the question?');
  await expect(page.locator('.outline-advice')).toContainText('Do you need Every coin has two sides?');

  const opinion = 'I think that students should leave their phones at home.';
  await writeAndCheck(page, `${NO_OPINION} ${opinion}`);
  await expect(outline).toContainText(`This seems to be your opinion${opinion}`);
  await expect(outline).not.toContainText('What is your answer to the question?');
  await outline.getByRole('button', { name: opinion }).click();
  await expect(editor(page).locator('.mark-spotlight')).toHaveText(opinion);
  await expectAccessible(page);
});

test('a text of stock phrases is asked for ideas, and its level comes with a warning', async ({ page }) => {
  await page.goto('#/write');
  await writeAndCheck(
    page,
    'In this day and age, this is a hotly debated topic. There are numerous benefits, which play a vital role in our ' +
      'lives. However, every coin has two sides, and the drawbacks cannot be ignored. In a nutshell, I firmly believe ' +
      'that suitable measures must be taken.',
  );
  await expect(page.getByRole('list', { name: 'Your jobs' }).getByRole('heading').first()).toContainText(
    'Add your own ideas',
  );
  await expect(levelRegion(page)).toContainText('can make this level too high');
});
