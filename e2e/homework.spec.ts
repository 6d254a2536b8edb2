import { expect, test, type BrowserContext, type Page } from '@playwright/test';
import { handInLink } from '../src/classroom/links';
import { readLinks, valuesOfKind } from '../src/classroom/received';
import { ANY_LEVEL, editor, ESSAY, expectAccessible } from './support/page';
import { answerOf, button, link } from './support/teacher';

const CLASS = ['Zoë Day', 'Wei Li', 'Sara Haddad', 'Omar Aziz'];
const MESSENGER = 'Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Mobile Safari/537.36 [FBAV/480.0]';

/** Gives the device a Share button, and counts every click and every link that is opened on it. */
async function deviceOf(context: BrowserContext) {
  const device = {
    presses: 0,
    sent: [] as string[],
    async open(address: string): Promise<Page> {
      device.presses++;
      const tab = await context.newPage();
      await tab.goto(address);
      return tab;
    },
    async send(scope: Pick<Page, 'getByRole'>): Promise<string> {
      const before = device.sent.length;
      await scope.getByRole('button', { name: 'Send the link' }).click();
      await expect.poll(() => device.sent.length).toBe(before + 1);
      return device.sent[before]!;
    },
  };
  await context.exposeFunction('pressed', () => device.presses++);
  await context.exposeFunction('shared', (url: string) => device.sent.push(url));
  await context.addInitScript(`
    addEventListener('click', () => pressed(), true);
    Object.assign(navigator, { canShare: () => true, share: ({ url }) => shared(url) });`);
  return device;
}

test('a homework goes out, comes in and goes back by links, at two presses a learner', async ({
  context,
  browser,
  baseURL,
}) => {
  const teacher = await deviceOf(context);
  const desk = await teacher.open('#/teacher/set-task');
  await desk.getByLabel('Class', { exact: true }).selectOption('new');
  await desk.getByLabel('Name of the class').fill('7B');
  await desk.getByLabel('Learners’ names').fill([...CLASS, 'Lena Koch'].join('\n'));
  await button(desk, 'Make the class').click();
  await desk.getByLabel('Title').fill('Summer');
  await desk.getByLabel('Prompt').fill('Write about a summer holiday with your family.');
  await button(desk, 'Save and share').click();
  const task = await teacher.send(desk);

  const phone = await browser.newContext({ serviceWorkers: 'block', userAgent: MESSENGER });
  const learner = await deviceOf(phone);
  const writing = await learner.open(task);
  await expect(writing.getByText('Open this link in your usual browser')).toBeVisible();
  expect(writing.url()).toBe(task);
  await button(writing, 'Stay here').click();
  await editor(writing).fill(ESSAY);
  await button(writing, 'Hand in').click();
  await writing.getByLabel('Your name').fill(CLASS[0]!);
  const own = await learner.send(writing);
  await expectAccessible(writing);
  await expect((await learner.open(own)).getByText('This is your own answer')).toBeVisible();

  const [handIn] = valuesOfKind(readLinks(own).received, 'hand-in');
  const others = CLASS.slice(1).map(
    (name, at) => handInLink(baseURL!, { ...handIn!, name, text: answerOf('weak', at) })!.link,
  );
  teacher.presses = 0;
  const tabs = await Promise.all([own, ...others].map(teacher.open));
  const handIns = desk.getByRole('region', { name: 'Hand-ins' });
  await expect(handIns).toContainText('4 of 5 handed in');
  await expect(handIns).toContainText('Not yet: Lena Koch');
  await expect(handIns.getByRole('listitem').filter({ hasText: ANY_LEVEL })).toHaveCount(CLASS.length);
  for (const tab of tabs) {
    await expect(tab).toHaveURL(desk.url());
    await tab.close();
  }
  await expectAccessible(desk);

  await link(desk, 'Give back').click();
  const feedback: string[] = [];
  for (const name of CLASS) feedback.push(await teacher.send(desk.getByRole('listitem', { name })));
  await expect(desk.getByText('Done', { exact: true })).toHaveCount(CLASS.length);
  expect(teacher.presses, 'two for each learner, and one for Give back').toBe(2 * CLASS.length + 1);

  const revision = await learner.open(feedback[0]!);
  await expect(revision.getByRole('region', { name: 'Feedback from your teacher' })).toContainText('received');
  await expect(editor(revision)).toHaveText(ESSAY);
  await expect((await learner.open(feedback[1]!)).getByText('Is this feedback for you?')).toBeVisible();
  await phone.close();

  await desk.goto('#/teacher');
  await expect(desk.getByRole('region', { name: 'Class sets' }).getByRole('listitem')).toHaveCount(1);
  await desk.getByLabel('Paste links').fill(`[18:15] Zoë: ${own}.\n[18:20] Wei: ${others[0]!.slice(0, -9)}`);
  await expect(desk.getByRole('main')).toContainText('1 answer was here already');
  await expect(desk.getByRole('alert')).toContainText('Wei Li: A link was cut short');
  await expect(handIns).toContainText('4 of 5 handed in');
});
