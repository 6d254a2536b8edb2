// Times the screens that list saved work, with a usual load and ten times that.
import { readFile, writeFile } from 'node:fs/promises';
import { strFromU8, unzipSync } from 'fflate';
import { essay } from './essay.js';
import * as drive from './tutor.js';

const [TEXTS, DRAFTS_A_TEXT, SETS, LEARNERS] = [30, 3, 3, 30];
const BACKUP = '.cache/bench-backup.json';
const DAY_MS = 86_400_000;
const PATIENCE_MS = 120_000;

const numbers = (count) => Array.from({ length: count }, (_, at) => at);
const button = (page, name) => page.getByRole('button', { name });

async function backupFrom(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: PATIENCE_MS }),
    button(page, 'Download a backup').click(),
  ]);
  return download.path();
}

/** The stored rows of one checked text, and of a class with one marked set, as the page itself makes them. */
async function firstRows(page, site) {
  await page.goto(`${site}#/write`);
  await drive.checkNew(page, essay(100));
  await page.goto(`${site}#/teacher`);
  await button(page, 'New class').click();
  await page.getByLabel('Name of the class').fill('Class');
  await button(page, 'Make the class').click();
  await page.getByRole('link', { name: 'Mark a class set' }).click();
  await drive.markClassSet(page, [essay(100), essay(101)]);
  await page.goto(`${site}#/settings`);
  const [json] = Object.values(unzipSync(await readFile(await backupFrom(page))));
  return JSON.parse(strFromU8(json)).rows;
}

/** The essay's numbers change too, so that no two copies have one text. They keep their length, so hints still fit. */
function copyOf({ value, ...row }, number, changes) {
  const vary = (text) => text.replace(/\b1\d\d\b/g, (_, at) => 100 + ((number + at * Math.floor(number / 900)) % 900));
  const copy = { ...value, ...(value.text && { text: vary(value.text) }), facts: undefined, ...changes };
  if (copy.checkedText) copy.checkedText = copy.text;
  return { ...row, id: copy.id, value: copy };
}

/** A learner's texts, a class's term, and one more set outside that class, each `times` the usual size. */
function loadOf(rows, times) {
  const first = (collection) => rows.find((row) => row.collection === collection);
  const dayOf = (index) => Date.now() - (index + 1) * DAY_MS;
  const textRows = (text) => [
    copyOf(first('writings'), text * DRAFTS_A_TEXT + DRAFTS_A_TEXT - 1, { id: `text${text}`, updatedAt: dayOf(text) }),
    ...numbers(DRAFTS_A_TEXT).map((at) =>
      copyOf(first('drafts'), text * DRAFTS_A_TEXT + at, {
        id: `draft${text}-${at}`,
        firstId: `draft${text}-0`,
        writingId: `text${text}`,
        createdAt: dayOf(text) + at * 300_000,
      }),
    ),
  ];
  const setRows = (set, size, changes) => {
    const { id = `set${set}` } = changes ?? {};
    const answer = (at) => ({ id: `${id}-${at}`, setId: id, number: at + 1, name: `Learner ${at + 1}` });
    return [
      copyOf(first('class-sets'), 0, { id, title: `Set ${set + 1}`, createdAt: dayOf(set), ...changes }),
      ...numbers(size).map((at) => copyOf(first('class-answers'), set * LEARNERS + at, answer(at))),
    ];
  };
  return [
    first('profiles'),
    first('classes'),
    ...numbers(TEXTS * times).flatMap(textRows),
    ...numbers(SETS * times).flatMap((set) => setRows(set, LEARNERS)),
    ...setRows(SETS * times, LEARNERS * times, { id: 'apart', classId: null }),
  ];
}

/** From asking for the address in a page that has read nothing yet, until `selector` has been drawn. */
async function timeScreen(page, address, selector) {
  await page.goto('about:blank');
  await page.goto(address);
  await page.locator(selector).first().waitFor({ state: 'attached', timeout: PATIENCE_MS });
  return page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))),
  );
}

async function timeOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function timeLoad(page, site, rows, times) {
  const lines = loadOf(rows, times).map((row) => JSON.stringify(row));
  const buffer = Buffer.from(`{"format":"redraft-backup","version":1,"rows":[\n${lines.join(',\n')}\n]}\n`);
  // Given by its path, since Playwright would decode a buffer in the page while the clock ran.
  await writeFile(BACKUP, buffer);
  await page.goto(`${site}#/settings`);
  const input = page.getByLabel('Open a backup');
  await input.waitFor({ state: 'attached' });
  const opening = await timeOf(async () => {
    await input.setInputFiles(BACKUP);
    await page.getByRole('main').getByText('The backup is open').waitFor({ timeout: PATIENCE_MS });
  });
  const screen = (path, selector) => timeScreen(page, `${site}#/${path}`, selector);
  const classId = rows.find(({ collection }) => collection === 'classes').id;
  const timings = {
    texts: await screen('drafts', '.text-row'),
    progress: await screen('progress', '.progress-skills svg'),
    term: await screen(`teacher/term/${classId}`, '.term-levels'),
    sheets: await screen('teacher/class/apart/sheets', '.sheet-head'),
  };
  await screen('settings', 'main h1');
  return { ...timings, opening, writing: await timeOf(() => backupFrom(page)), megabytes: buffer.length / 1e6 };
}

export async function savedWork({ browser, context, site }) {
  const rows = await firstRows(await context.newPage(), site);
  await context.close();
  const loads = [];
  for (const times of [1, 10]) {
    const page = await drive.firstVisit(await browser.newContext(), `${site}#/write`);
    loads.push(await timeLoad(page, site, rows, times));
    await page.context().close();
  }
  const both = (usual) => `${usual} / ${10 * usual}`;
  const row = (title, name) => [title, `${loads.map((load) => (load[name] / 1000).toFixed(1)).join(' / ')} s`];
  const sizes = loads.map(({ megabytes }) => megabytes.toFixed(0)).join(' / ');
  return [
    row(`My texts, with ${both(TEXTS)} texts of ${DRAFTS_A_TEXT} drafts`, 'texts'),
    row('Progress, with the same', 'progress'),
    row(`A term of ${both(SETS)} sets, for ${LEARNERS} learners`, 'term'),
    row(`Feedback sheets for ${both(LEARNERS)} answers`, 'sheets'),
    row(`Opening a backup of all those, of ${sizes} MB unpacked`, 'opening'),
    row('Writing that backup', 'writing'),
  ];
}
