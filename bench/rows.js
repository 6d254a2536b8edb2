// Each group measures and gives rows of: title, Redraft, harper.js, ratio.
import { readFileSync } from 'node:fs';
import { platform } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { Dialect, LocalLinter } from 'harper.js';
import { binary } from 'harper.js/binary';
import { median, sum } from 'simple-statistics';
import { ensureBuilt } from '../scripts/ensure.js';
import { compile } from '../scripts/kernels.js';
import { EDIT, essay } from './essay.js';
import { peakMemory } from './memory.js';
import { savedWork } from './saved-work.js';
import * as drive from './tutor.js';

const [SITE, OPENINGS, CHECKS, CLASS_SIZE] = ['dist/site', 5, 9, 300];
const ONE_FILE = '.cache/bench/redraft.html';
const NEW_WINDOW_MS = 3000;
const FEATURES = { relaxed: 'simd,relaxed-simd', plain: 'simd' };

const gzipped = (files) => sum(files.map((file) => gzipSync(readFileSync(join(SITE, file))).length));
const edited = (text) => text.replace(EDIT.after, EDIT.after + EDIT.words);
const lint = (page, text) => page.evaluate((words) => window.lint(words), text);

function race(title, ours, theirs) {
  const [own, peer] = [median(ours), median(theirs)];
  return [title, `${own.toFixed(0)} ms`, `${peer.toFixed(0)} ms`, `${(own / peer).toFixed(2)} ×`];
}

/** Gives a function that lists one kind of time over all the runs. */
async function timeChecks(page, { context, peer }) {
  const peerPage = await context.newPage();
  await peerPage.goto(peer);
  const runs = [];
  for (let run = 0; run <= CHECKS; run++) {
    const text = essay(10 + run);
    runs.push({
      fresh: await drive.checkNew(page, text),
      edit: await drive.checkEdit(page, text, false),
      paused: await drive.checkEdit(page, text, true),
      peerFresh: await lint(peerPage, text),
      peerEdit: await lint(peerPage, edited(text)),
    });
  }
  // The first run warms both up, and is counted under "opening".
  return (name, field = 'took') => runs.slice(1).map((run) => run[name][field]);
}

async function checks(setting) {
  const times = await timeChecks(await drive.firstVisit(setting.context, setting.tutor), setting);
  return [
    race('A new 250-word essay', times('fresh'), times('peerFresh')),
    race('The same, with every fix tried', times('fresh', 'withFixes'), times('peerFresh')),
    race('An edit, checked at once', times('edit'), times('peerEdit')),
    race('An edit, checked after a pause', times('paused'), times('peerEdit')),
  ];
}

async function library() {
  ensureBuilt(['node']);
  const engine = await (await import('../dist/node/library.js')).createEngine();
  const linter = new LocalLinter({ binary, dialect: Dialect.British });
  async function time(work) {
    const start = performance.now();
    await work();
    return performance.now() - start;
  }
  const both = async (text) => ({
    own: await time(() => engine.assess({ text })),
    peer: await time(() => linter.lint(text, { language: 'plaintext' })),
  });
  const runs = [];
  for (let run = 0; run <= CHECKS; run++) {
    const text = essay(10 + run);
    runs.push({ fresh: await both(text), edit: await both(edited(text)) });
  }
  const times = (name, side) => runs.slice(1).map((run) => run[name][side]);
  return [
    race(
      'A new essay through the library in Node, with every fix tried',
      times('fresh', 'own'),
      times('fresh', 'peer'),
    ),
    race('An edit through the library', times('edit', 'own'), times('edit', 'peer')),
  ];
}

async function readerMemory({ tutor }) {
  const title = 'More memory at the peak, with the reader';
  if (platform() !== 'linux') return [title, 'measured on Linux only'];
  const [[without], [peak]] = [await peakMemory(tutor, essay(9)), await peakMemory(tutor, essay(9), true)];
  return [title, `${(peak - without).toFixed(0)} MB`];
}

async function reader(setting) {
  const page = await drive.firstVisit(setting.context, setting.tutor);
  await drive.getReader(page);
  const times = await timeChecks(page, setting);
  await page.close();
  return [
    race("The reader's first hints on a new essay", times('fresh', 'withFirstRead'), times('peerFresh')),
    race('Its last hints', times('fresh', 'withFixes'), times('peerFresh')),
    race("Its hints after an edit, against the essay's time", times('edit', 'withFixes'), times('peerFresh')),
    await readerMemory(setting),
  ];
}

async function opening({ context, tutor, peer }) {
  await (await drive.firstVisit(context, tutor)).close();
  const [ours, theirs] = [[], []];
  for (let run = 0; run < OPENINGS; run++) {
    const page = await context.newPage();
    // Chromium spends a second or two on a new window's own controls, which would count against whoever goes first.
    await page.waitForTimeout(NEW_WINDOW_MS);
    await page.goto(tutor);
    ours.push((await drive.checkNew(page, essay(run))).sinceOpening);
    await page.goto(peer);
    theirs.push((await lint(page, essay(run))).sinceOpening);
    await page.close();
  }
  return [race('From opening the cached page to the first result', ours, theirs)];
}

async function oneFile({ context, site }) {
  const page = await context.newPage();
  await page.goto(`${site}#/settings`);
  await page.getByRole('button', { name: 'Redraft in one file' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 120_000 }),
    page.getByRole('button', { name: 'Download redraft.html' }).click(),
  ]);
  await download.saveAs(ONE_FILE);
  const seconds = [];
  for (const essays of [1, 10]) {
    const text = Array.from({ length: essays }, (_, at) => essay(at)).join('\n\n');
    await page.goto('about:blank');
    await page.goto(`${pathToFileURL(ONE_FILE)}#/write`);
    seconds.push(((await drive.checkNew(page, text)).sinceOpening / 1000).toFixed(1));
  }
  return [['From opening the one file to the first result, for 250 / 2,500 words', `${seconds.join(' / ')} s`]];
}

async function kernels({ context, peer }) {
  const rows = [];
  for (const [build, features] of Object.entries(FEATURES)) {
    const page = await context.newPage();
    await page.goto(peer);
    const trial = { build, peakWasm: compile('bench/peer/peak.ts', features), text: essay(0) };
    const { peak, product, encoder } = await page.evaluate((given) => window.arithmetic(given), trial);
    const share = (rate) => [
      `${rate.toFixed(0)} of ${peak.toFixed(0)} GOP/s`,
      '',
      `${((100 * rate) / peak).toFixed(0)}%`,
    ];
    rows.push([`The ${build} product against the processor's peak`, ...share(product)]);
    rows.push([`The whole encoder, ${build}, against that peak`, ...share(encoder)]);
    await page.close();
  }
  return rows;
}

async function size({ context, site, tutor }) {
  const page = await context.newPage();
  const scripts = (await drive.scriptsBeforeEditor(page, tutor)).map((url) => url.slice(site.length));
  await page.getByText('Ready to work offline').waitFor({ timeout: 120_000 });
  const cached = await drive.cachedBytesGzipped(page);
  return [
    ['JavaScript before the editor, gzipped', `${(gzipped(scripts) / 1e3).toFixed(0)} kB`],
    ['Everything needed offline, gzipped', `${(cached / 1e6).toFixed(1)} MB`],
  ];
}

async function memory({ tutor }) {
  const title = "Peak memory of the page's process, with its workers";
  if (platform() !== 'linux') return [[title, 'measured on Linux only']];
  const [peak, shared] = await peakMemory(tutor, essay(9));
  return [[title, `${peak.toFixed(0)} MB, of which ${shared.toFixed(0)} is Chromium's shared code`]];
}

async function typing({ browser, context, tutor }) {
  const page = await drive.firstVisit(context, tutor);
  await drive.checkNew(page, essay(9));
  const longest = await drive.longestTypingTask(browser, page);
  return [['Longest task while typing, CPU slowed four times', `${longest.toFixed(0)} ms`]];
}

async function classSet({ context, site }) {
  const answers = Array.from({ length: CLASS_SIZE }, (_, at) => essay(100 + at));
  const seconds = await drive.markClassSet(await drive.firstVisit(context, `${site}#/teacher/mark`), answers);
  return [[`A class of ${CLASS_SIZE} such essays, on all the cores`, `${seconds.toFixed(0)} s`]];
}

export const GROUPS = {
  checks,
  library,
  reader,
  opening,
  file: oneFile,
  size,
  memory,
  typing,
  class: classSet,
  saved: savedWork,
  kernels,
};
