// Drives the built page as a learner does.
import Papa from 'papaparse';
import { EDIT } from './essay.js';

const editor = (page) => page.getByRole('textbox', { name: 'Your answer' });

export async function firstVisit(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  await page.getByText('Ready to work offline').waitFor({ timeout: 120_000 });
  return page;
}

/** Has each page announce the assessments that its workers send, once it has dealt with them. */
export function watchResults(context) {
  return context.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        this.addEventListener('message', ({ data }) => {
          if (data.value?.scores) setTimeout(() => dispatchEvent(new Event('assessment')));
        });
      }
    };
  });
}

/** Presses Check, and times in the page the level, the large reader's first hints if it is on, and the finished result. */
async function check(page) {
  const timing = await page.getByRole('button', { name: 'Check my writing' }).evaluate(async (button) => {
    const level = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector('section:not(.is-out-of-date) > .level-result strong')) return;
        observer.disconnect();
        resolve(performance.now());
      });
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    let results = 0;
    const fixes = new Promise((resolve) =>
      addEventListener('assessment', () => ++results === 2 && resolve(performance.now())),
    );
    const firstRead = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (document.querySelector('.reading-progress')?.value > 0) resolve(performance.now());
      });
      observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['value'] });
      void fixes.then(resolve).then(() => observer.disconnect());
    });
    const start = performance.now();
    button.click();
    const [took, withFirstRead, withFixes] = (await Promise.all([level, firstRead, fixes])).map((time) => time - start);
    return { took, withFirstRead, withFixes, sinceOpening: await level };
  });
  await settle(page);
  return timing;
}

/** The page goes on to save the draft or read ahead. The next measure must not wait behind that. */
const settle = (page) => page.waitForTimeout(500);

export async function checkNew(page, text) {
  await editor(page).fill(text);
  return check(page);
}

/** With `pause`, the learner stops typing for a moment first, and the worker reads ahead. */
export async function checkEdit(page, text, pause) {
  await editor(page).press('Control+Home');
  const offset = text.indexOf(EDIT.after) + EDIT.after.length;
  await page.evaluate((count) => {
    for (let at = 0; at < count; at++) getSelection().modify('move', 'forward', 'character');
  }, offset);
  await settle(page);
  await page.keyboard.insertText(EDIT.words);
  if (pause) await settle(page);
  return check(page);
}

/** Says yes to the large reader in Settings, waits for it, and goes back to the editor. */
export async function getReader(page) {
  await page.getByRole('link', { name: 'Settings', exact: true }).click();
  await page.getByRole('button', { name: 'Get the extra checker' }).click();
  await page.getByRole('button', { name: 'Remove the extra checker' }).waitFor({ timeout: 120_000 });
  await page.getByRole('link', { name: 'Write', exact: true }).click();
}

/** The size of all that the page has cached, with each file gzipped as a host would send it. */
export function cachedBytesGzipped(page) {
  return page.evaluate(async () => {
    let total = 0;
    for (const name of await caches.keys()) {
      for (const response of await (await caches.open(name)).matchAll()) {
        const packed = (await response.blob()).stream().pipeThrough(new CompressionStream('gzip'));
        total += (await new Response(packed).blob()).size;
      }
    }
    return total;
  });
}

/** The scripts that the page has asked for by the time that its editor appears. */
export async function scriptsBeforeEditor(page, address) {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector('[role=textbox]')) window.editorAt ??= performance.now();
    }).observe(document, { subtree: true, childList: true });
  });
  await page.goto(address);
  await editor(page).waitFor();
  // A worker's script can be recorded as ending before it starts.
  return page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(
        ({ name, startTime, responseEnd }) =>
          name.endsWith('.js') && Math.max(startTime, responseEnd) <= window.editorAt,
      )
      .map(({ name }) => name),
  );
}

/** In milliseconds, over a sentence typed at the end of a checked essay with the CPU slowed four times. */
export async function longestTypingTask(browser, page) {
  const session = await page.context().newCDPSession(page);
  await editor(page).press('Control+End');
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', '__metadata'] });
  await page.keyboard.type(' Next time I would like to stay for longer.', { delay: 150 });
  await page.waitForTimeout(1500);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  const mainThreads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(({ tid }) => tid);
  return Math.max(
    ...traceEvents
      .filter(({ name, tid }) => name === 'RunTask' && mainThreads.includes(tid))
      .map(({ dur = 0 }) => dur / 1000),
  );
}

/** In seconds, from pressing Mark to the class's overview. */
export async function markClassSet(page, answers) {
  const rows = answers.map((Essay, at) => ({ Name: `Learner ${at + 1}`, Essay }));
  await page
    .getByLabel('Choose files')
    .setInputFiles({ name: 'class.csv', mimeType: 'text/csv', buffer: Buffer.from(Papa.unparse(rows)) });
  await page.getByRole('button', { name: `Mark ${answers.length} answers` }).click();
  const start = performance.now();
  // Looking for a role walks the whole table, which would take processor time from the marking.
  await page.locator('.class-table').waitFor();
  await page.locator('progress').waitFor({ state: 'detached', timeout: 600_000 });
  await page.getByRole('region', { name: 'Commonest errors' }).waitFor({ timeout: 600_000 });
  return (performance.now() - start) / 1000;
}
