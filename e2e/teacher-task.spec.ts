import { expect, test } from '@playwright/test';
import { textFile } from '../src/classroom/testing/files';
import { ANY_LEVEL, editor, ESSAY, expectAccessible, writeAndCheck } from './support/page';
import { button, choose, downloadedBy, expectNoMarkup, learners, link, MARKUP } from './support/teacher';

test('a task goes to a learner by link or file, and comes back as a hand-in file', async ({
  page,
  browser,
  baseURL,
}) => {
  await page.goto('#/teacher/set-task');
  await page.getByLabel('Title').fill(`Summer ${MARKUP}`);
  await page.getByLabel('Prompt').fill(`Write about a summer holiday with your family. ${MARKUP}`);
  await page.getByLabel('Start from one of our tasks').selectOption({ index: 1 });
  await button(page, 'Cancel').click();
  await expect(page.getByLabel('Prompt')).toHaveValue(/^Write about a summer holiday/);
  await page.getByLabel('Level', { exact: true }).selectOption('A2');
  await page.getByLabel('Fewest words').fill('40');
  await page.getByLabel('Most words').fill('9');
  await page.getByLabel('Points to cover').fill('where you went\nwhat you did');
  await page.getByLabel('No fixes').check();
  await button(page, 'Save and share').click();
  await expect(page.getByLabel('Most words')).toBeFocused();
  await expectAccessible(page);
  await page.getByLabel('Most words').fill('90');
  await button(page, 'Save and share').click();

  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await expectNoMarkup(page);
  await expectAccessible(page);
  const address = await page.getByLabel('Link for learners').inputValue();
  const taskFile = await downloadedBy(page, button(page, 'Save as a file'));
  await page.getByText('Put it in Moodle').click();
  await expect(page.locator('main iframe')).toBeVisible();

  const learner = await (await browser.newContext({ baseURL, serviceWorkers: 'block' })).newPage();
  await learner.goto(address.slice(0, -12));
  await expect(learner.getByRole('alert')).toContainText('This link is not complete');
  await expectAccessible(learner);
  await choose(learner.getByLabel('Choose a file'), [taskFile]);
  await expect(learner.getByText('In this task, you get hints but no fixes.')).toBeVisible();
  await expect(learner.getByText('what you did')).toBeVisible();
  await expectNoMarkup(learner);
  await writeAndCheck(learner);
  const revised = ESSAY.replace('He go ', 'He goes ');
  await editor(learner).fill(revised);

  await link(page, 'Change').click();
  await page.getByLabel('Prompt').fill(`Write about one summer holiday with your family. ${MARKUP}`);
  await button(page, 'Save and share').click();
  const mended = await page.getByLabel('Link for learners').inputValue();
  await learner.goto(mended);
  await expect(learner.getByText('Write about one summer holiday')).toBeVisible();
  await expect(editor(learner)).toHaveText(revised);

  await button(learner, 'Hand in').click();
  await expect(learner.getByRole('dialog')).toContainText('1 earlier draft');
  await learner.getByLabel('Your name').fill('Zoë Day');
  const handIn = await downloadedBy(learner, button(learner, 'Save the file'));
  await expect(learner.getByRole('dialog')).toContainText(handIn.name);
  await expectAccessible(learner);
  await learner.context().close();

  await link(page, 'Open files').click();
  const forged = handIn.bytes.toString().replace('"name"', '"scores":{"cefr":6},"mark":"10","name"');
  await choose(page.getByLabel('Choose files'), [textFile(handIn.name, forged), taskFile]);
  await expect(page.getByRole('alert')).toContainText('not a whole Redraft hand-in file');
  await button(page, 'Mark 1 answer').click();
  await link(page, 'Levels and errors').click();
  await expect(learners(page)).toContainText(ANY_LEVEL);
  await expect(learners(page)).not.toContainText('C2');
  await expect(page.getByLabel('Your mark for Zoë Day')).toBeEmpty();
  await link(page, 'Zoë Day').click();
  await expect(page.getByRole('article')).toContainText('He goes to work');
  await expect(page.getByRole('article')).toContainText('Handed in');
  await expect(page.getByRole('region', { name: 'Drafts side by side' }).locator('ins')).toHaveText('goes');
});
