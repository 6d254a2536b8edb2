import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import * as v from 'valibot';
import { taskLink } from '../src/storage/task-link';
import { DIALECTS } from '../src/lms/scorm/dialects';
import { decodeResume } from '../src/lms/scorm/resume';
import { TaskSchema } from '../src/storage/task';
import { Host } from './support/host';
import { editor, ESSAY, levelRegion, writeAndCheck } from './support/page';
import { test } from './support/school';

const TASK = v.parse(TaskSchema, { id: 'trip', title: 'A trip', prompt: 'Describe a summer trip.' });
const REVISED = `${ESSAY}\n\nIt was great.`;

function packageFrom(options: string[], changes = {}): Buffer {
  const out = test.info().outputPath('package.zip');
  const task = taskLink('https://school.example/', { ...TASK, ...changes });
  execFileSync(process.execPath, ['dist/node/redraft.js', 'scorm', '--out', out, '--task', task, ...options], {
    stdio: 'pipe',
  });
  return readFileSync(out);
}

function partsOf(page: Page) {
  const activity = page.frameLocator('iframe');
  const bar = activity.getByRole('region', { name: 'Your course' });
  const finished = activity.getByRole('heading', { name: 'You have finished' });
  const handIn = bar.getByRole('button', { name: 'Hand in' });
  return { activity, bar, finished, handIn, tutor: activity.frameLocator('iframe') };
}

for (const standard of ['1.2', '2004'] as const) {
  const { status, success, score } = DIALECTS[standard].names;

  test(`a self-contained SCORM ${standard} package hands in, resumes and keeps pupils apart`, async ({
    page,
    school,
  }) => {
    const zip = packageFrom(['--standard', standard, '--target', 'A1']);
    expect(zip.length).toBeLessThanOrEqual(25_000_000);
    const sco = school.upload(zip);
    const { activity, bar, tutor, handIn, finished } = partsOf(page);
    const origins = new Set<string>();
    page.on('request', (request) => origins.add(new URL(request.url()).origin));

    await test.step('a visit and a check earn nothing', async () => {
      await page.goto(school.launch(sco, 'ana', { standard }));
      await expect(bar).toContainText('Your target is A1');
      await writeAndCheck(tutor);
      expect([school.records.ana![status], school.records.ana![score]]).toEqual(['incomplete', undefined]);
    });

    await test.step('a refused hand-in is not claimed', async () => {
      school.refusesCommits = true;
      await editor(tutor).fill(REVISED);
      await handIn.click();
      await expect(activity.getByRole('heading', { name: 'Your text is not handed in yet' })).toBeFocused();
      await expect(activity.locator('body')).not.toContainText('was sent');
      school.refusesCommits = false;
    });

    await test.step('the page tries again, and sends the final text, whole, with its grade', async () => {
      await expect(finished).toBeFocused({ timeout: 20_000 });
      expect(school.records.ana).toMatchObject({ [score]: '100', [success]: 'passed' });
      expect(school.answerOf('ana')).toBe(REVISED);
    });

    await test.step('a second learner', async () => {
      await page.goto(school.launch(sco, 'bo', { standard }));
      await expect(tutor.getByText(/^0 words/)).toBeVisible();
      expect(school.records.bo![status]).toBe('incomplete');
    });

    await test.step('a reset, after the package was replaced, offers the text and no grade', async () => {
      const record = school.records.ana!;
      delete school.records.ana;
      await page.goto(school.launch(school.upload(zip, 41, 4), 'ana', { standard }));
      await activity.getByRole('button', { name: 'Go on with this text' }).click();
      await expect(editor(tutor)).toContainText('It was great.');
      expect(school.records.ana).not.toHaveProperty([score]);
      school.records.ana = record;
    });

    await test.step('review, from the platform alone and another path, with the models already cached', async () => {
      await page.goto(school.publish(''));
      await page.evaluate(() => localStorage.clear());
      const commits = school.commits;
      await page.goto(school.launch(school.upload(zip, 42), 'ana', { standard, mode: 'review' }));
      await expect(activity.getByRole('main')).toContainText(/Your grade: 100.*that you handed in.*It was great/s);
      await activity.getByRole('button', { name: 'Open in the tutor' }).click();
      await expect(editor(tutor)).toContainText('It was great.');
      await writeAndCheck(tutor);
      await expect(bar).toContainText('Nothing that you write here is saved or sent');
      await expect(handIn).toBeHidden();
      expect(school.commits).toBe(commits);
      expect(school.requests.filter((path) => /\/42\/.*\.bin$|sw\.js$/.test(path))).toEqual([]);
    });
    expect([...origins].filter((origin) => origin !== school.origin)).toEqual([]);
  });
}

test('Hand in ends a timed test with no help, and waits for the models', async ({ page, school, baseURL }) => {
  const sco = school.upload(packageFrom(['--hosted', baseURL!], { minutes: 30, help: 'none' }));
  const { activity, tutor, handIn, finished } = partsOf(page);
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.context().route('**/*.bin', (route) => released.then(() => route.continue()));

  await page.goto(school.launch(sco, 'ana'));
  await tutor.getByRole('button', { name: /Start/ }).click();
  await editor(tutor).fill(ESSAY);
  await expect(tutor.getByRole('timer')).toBeInViewport({ ratio: 1 });
  await handIn.click();
  await activity.getByRole('button', { name: 'End the test and hand in' }).click();
  await expect(activity.getByRole('progressbar')).toBeVisible();
  expect(school.answerOf('ana')).toBeUndefined();
  release();
  await expect(finished).toBeVisible();
  expect(school.records.ana).toMatchObject({ 'cmi.core.score.raw': '100', 'cmi.core.lesson_status': 'completed' });
  expect(school.answerOf('ana')).toBe(ESSAY);

  await page.reload();
  await expect(activity.getByRole('main')).toContainText('Your grade: 100');
  await expect(activity.getByRole('main').getByRole('button')).toHaveCount(0);
  await expect(levelRegion(tutor)).toHaveCount(0);
});

test('a thin package hands in a short or a long text, and asks whose work it is with no platform', async ({
  page,
  school,
  baseURL,
}) => {
  const zip = packageFrom(['--hosted', baseURL!], { words: { min: 120, max: 190 } });
  expect(zip.length).toBeLessThan(100_000);
  const sco = school.upload(zip);
  const { activity, bar, tutor, handIn, finished } = partsOf(page);

  await test.step('too short', async () => {
    await page.goto(school.launch(sco, 'ana'));
    await editor(tutor).fill(ESSAY);
    await handIn.click();
    await expect(activity.getByText('It needs at least 120 words')).toBeVisible();
    await activity.getByRole('button', { name: 'Hand in anyway' }).click();
    await expect(finished).toBeVisible();
    expect([school.answerOf('ana'), school.records.ana!['cmi.core.lesson_status']]).toEqual([ESSAY, 'incomplete']);
  });

  await test.step('too long for the resume data', async () => {
    const long = createHash('shake256', { outputLength: 4000 }).digest('hex').replace(/.{39}/g, '$& ').trim();
    await page.goto(school.launch(sco, 'bo'));
    await editor(tutor).fill(long);
    await expect(bar.getByRole('alert')).toContainText('only the first part');
    await bar.getByRole('button', { name: 'Save my text' }).click();
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      activity.getByRole('button', { name: 'Download' }).click(),
    ]);
    expect(readFileSync(await file.path(), 'utf8')).toBe(long);
    await activity.getByRole('button', { name: 'Back to my text' }).click();
    await handIn.click();
    await activity.getByRole('button', { name: 'Hand in anyway' }).click();
    await expect(finished).toBeVisible();
    expect(school.answerOf('bo')).toBe(long);
  });

  await test.step('no platform', async () => {
    const alone = page.frameLocator('iframe');
    await page.goto(school.origin + sco);
    await expect(page.getByRole('alert')).toContainText('We cannot reach your course');
    await editor(alone).fill('Still here');
    await expect.poll(() => page.evaluate(() => JSON.stringify(sessionStorage))).toContain('Still here');
    await page.reload();
    await expect(page.getByRole('main')).toContainText(/Is this your work\?.*2 words/);
    await expect(page.locator('body')).not.toContainText('Still here');
    expect((await new AxeBuilder({ page }).exclude('iframe').analyze()).violations).toEqual([]);
    await page.getByRole('button', { name: 'Yes, open my text' }).click();
    await expect(editor(alone)).toHaveText('Still here');

    // After any other page, it may be the next pupil.
    await page.goto('about:blank');
    await page.goto(school.origin + sco);
    const words = page.getByLabel('Write 4 or more words from your text');
    await words.fill('a summer trip');
    await words.press('Enter');
    await expect(page.getByRole('main')).toContainText('We did not find your text');
    await expect(page.getByRole('button', { name: 'Yes, open my text' })).toHaveCount(0);
    await expect(page.getByRole('main')).not.toContainText('2 words');
    expect((await new AxeBuilder({ page }).exclude('iframe').analyze()).violations).toEqual([]);
    await words.fill('here still');
    await words.press('Enter');
    await expect(editor(alone)).toHaveText('Still here');
    await page.getByRole('button', { name: 'Finish and clear' }).click();
    await page.getByRole('main').getByRole('button', { name: 'Finish and clear' }).click();
    await expect(alone.getByText(/^0 words/)).toBeVisible();
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('Still here');
  });
});

test('in Moodle on a small laptop: an old tab, a page left open, and a hand-in with no network', async ({
  page,
  context,
  school,
  baseURL,
}) => {
  school.reopensForReview = true;
  const address = school.launch(school.upload(packageFrom(['--hosted', baseURL!])), 'ana', { header: 400 });
  const { activity, tutor, handIn, finished } = partsOf(page);
  const reopen = activity.getByRole('button', { name: 'Open the activity again' });
  const savedDraft = () => decodeResume(school.records.ana!['cmi.suspend_data']!)?.draft.text;
  // What a browser's own bars leave of 1366 × 768.
  await page.setViewportSize({ width: 1366, height: 625 });
  await page.clock.install();
  await page.goto(address);
  await expect(handIn).toBeInViewport({ ratio: 1 });

  await test.step('a later tab takes over, and opening again brings its text', async () => {
    const later = await context.newPage();
    await later.goto(address);
    await editor(partsOf(later).tutor).fill('From the later tab.');
    await expect.poll(savedDraft).toBe('From the later tab.');
    await later.close();
    await expect(activity.getByRole('heading', { name: 'You opened this task in another tab' })).toBeVisible();
    await expect(reopen).toBeInViewport({ ratio: 1 });
    await reopen.click();
    await expect(editor(tutor)).toHaveText('From the later tab.');
  });

  await test.step('after ten minutes it asks before it writes', async () => {
    await page.clock.fastForward('10:00');
    await editor(tutor).fill(ESSAY);
    await expect(activity.getByRole('heading', { name: 'Did you work on this task somewhere else?' })).toBeFocused();
    await page.clock.fastForward('00:30');
    expect(savedDraft()).toBe('From the later tab.');
    await activity.getByRole('button', { name: 'No, go on here' }).click();
    await expect.poll(savedDraft).toBe(ESSAY);
    await writeAndCheck(tutor);
  });

  await test.step('nothing is called sent until the network is back', async () => {
    await context.setOffline(true);
    await handIn.click();
    await expect(activity.getByRole('heading', { name: 'Your text is not handed in yet' })).toBeVisible();
    expect(school.answerOf('ana')).toBeUndefined();
    await context.setOffline(false);
    await expect(finished).toBeVisible({ timeout: 20_000 });
    expect([school.answerOf('ana'), school.records.ana!['cmi.core.score.raw']]).toEqual([ESSAY, '100']);
    await page.reload();
    await expect(activity.locator('body')).toContainText(/This is only a view.*Your grade: 100/s);
  });
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('offline, a teacher gets the frame’s code, its preview and a package that runs', async ({ page, school }) => {
    const host = new Host();
    await host.start();
    await page.goto(`${host.url}#/teacher/set-task`);
    await expect(page.getByText('Ready to work offline')).toBeVisible();
    await page.reload();
    host.stop();

    await page.getByLabel('Title').fill('A "trip" <b>');
    await page.getByLabel('Prompt').fill(TASK.prompt);
    await page.getByRole('button', { name: 'Save and share' }).click();
    await page.getByText('Put it in Moodle').click();
    await expect(page.getByText('A plain frame reports no grade')).toBeVisible();
    const code = await page.getByLabel('Code for the frame').inputValue();
    expect(code).toContain(`<iframe src="${host.url}#/embed?task=`);
    expect(code).toContain('title="Redraft: A &#34;trip&#34; &#60;b&#62;"');
    await page.getByTitle('Preview of the frame').scrollIntoViewIfNeeded();
    await expect(page.frameLocator('iframe').getByText(TASK.prompt)).toBeVisible();

    await page.getByRole('radio', { name: 'Level against a target' }).check();
    await page.getByLabel('Target level').selectOption('C2');
    await page.getByRole('radio', { name: 'SCORM 2004' }).check();
    await page.getByRole('button', { name: 'I use Moodle' }).click();
    await expect(page.getByRole('radio', { name: 'SCORM 1.2' })).toBeChecked();
    await page.getByRole('radio', { name: 'SCORM 2004' }).check();
    // The preview is a page of its own, with its own test.
    const axe = new AxeBuilder({ page }).exclude('iframe');
    expect((await axe.analyze()).violations).toEqual([]);
    const [zip] = await Promise.all([page.waitForEvent('download'), page.getByText('Download the package').click()]);
    await expect(page.getByText('some other languages could not be loaded')).toBeVisible();

    await page.goto(school.launch(school.upload(readFileSync(await zip.path())), 'ana', { standard: '2004' }));
    const { activity, tutor, handIn } = partsOf(page);
    await editor(tutor).fill(ESSAY);
    await handIn.click();
    await expect(activity.getByText('This text is below your target, C2')).toBeVisible();
    await activity.getByRole('button', { name: 'Hand in anyway' }).click();
    await expect(activity.getByRole('heading', { name: 'You have finished' })).toBeVisible();
    expect(school.records.ana!['cmi.success_status']).toBe('failed');
  });
});
