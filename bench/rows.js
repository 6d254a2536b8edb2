// Each group measures and gives rows of: title, Redraft, harper.js, ratio, goals.
import { readFileSync } from 'node:fs';
import { platform } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { median, sum } from 'simple-statistics';
import { compile } from '../scripts/kernels.js';
import { EDIT, essay } from './essay.js';
import { peakMemory } from './memory.js';
import * as drive from './tutor.js';

const [SITE, OPENINGS, CHECKS, CLASS_SIZE] = ['dist/site', 5, 9, 300];
const NEW_WINDOW_MS = 3000;
const FEATURES = { relaxed: 'simd,relaxed-simd', plain: 'simd' };

const gzipped = (files) => sum(files.map((file) => gzipSync(readFileSync(join(SITE, file))).length));
const lint = (page, text) => page.evaluate((words) => window.lint(words), text);

function race(title, ours, theirs, goals) {
  const [own, peer] = [median(ours), median(theirs)];
  return [title, `${own.toFixed(0)} ms`, `${peer.toFixed(0)} ms`, `${(own / peer).toFixed(2)} ×`, goals];
}

async function firstVisit(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  await page.getByText('Ready to work offline').waitFor({ timeout: 120_000 });
  return page;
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
      peerEdit: await lint(peerPage, text.replace(EDIT.after, EDIT.after + EDIT.words)),
    });
  }
  // The first run warms both up, and is counted under "opening".
  return (name, field = 'took') => runs.slice(1).map((run) => run[name][field]);
}

async function checks(setting) {
  const times = await timeChecks(await firstVisit(setting.context, setting.tutor), setting);
  return [
    race('A new 250-word essay', times('fresh'), times('peerFresh'), '3 × / 1.5 ×'),
    race('The same, with every fix tried', times('fresh', 'withFixes'), times('peerFresh'), '4 ×'),
    race('An edit, checked at once', times('edit'), times('peerEdit'), '1.5 × / 0.8 ×'),
    race('An edit, checked after a pause', times('paused'), times('peerEdit')),
  ];
}

async function readerMemory({ tutor }) {
  const title = 'More memory at the peak, with the reader';
  if (platform() !== 'linux') return [title, 'measured on Linux only'];
  const [[without], [peak]] = [await peakMemory(tutor, essay(9)), await peakMemory(tutor, essay(9), true)];
  return [title, `${(peak - without).toFixed(0)} MB`, '', '', '300 MB'];
}

async function reader(setting) {
  const page = await firstVisit(setting.context, setting.tutor);
  await drive.getReader(page);
  const times = await timeChecks(page, setting);
  await page.close();
  return [
    race("The reader's first hints on a new essay", times('fresh', 'withFirstRead'), times('peerFresh'), '10 ×'),
    race('Its last hints', times('fresh', 'withFixes'), times('peerFresh'), '25 × / 12 ×'),
    race("Its hints after an edit, against the essay's time", times('edit', 'withFixes'), times('peerFresh'), '8 ×'),
    await readerMemory(setting),
  ];
}

async function opening({ context, tutor, peer }) {
  await (await firstVisit(context, tutor)).close();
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
  return [race('From opening the cached page to the first result', ours, theirs, '0.7 × / 0.4 ×')];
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
    ['JavaScript before the editor, gzipped', `${(gzipped(scripts) / 1e3).toFixed(0)} kB`, '', '', '250 kB'],
    ['Everything needed offline, gzipped', `${(cached / 1e6).toFixed(1)} MB`, '', '', '13.5 / 10 MB'],
  ];
}

async function memory({ tutor }) {
  const title = "Peak memory of the page's process, with its workers";
  if (platform() !== 'linux') return [[title, 'measured on Linux only']];
  const [peak, shared] = await peakMemory(tutor, essay(9));
  return [
    [title, `${peak.toFixed(0)} MB, of which ${shared.toFixed(0)} is Chromium's shared code`, '', '', '320 / 250 MB'],
  ];
}

async function typing({ browser, context, tutor }) {
  const page = await firstVisit(context, tutor);
  await drive.checkNew(page, essay(9));
  const longest = await drive.longestTypingTask(browser, page);
  return [['Longest task while typing, CPU slowed four times', `${longest.toFixed(0)} ms`, '', '', '50 / 30 ms']];
}

async function classSet({ context, site }) {
  const answers = Array.from({ length: CLASS_SIZE }, (_, at) => essay(100 + at));
  const seconds = await drive.markClassSet(await firstVisit(context, `${site}#/teacher/mark`), answers);
  return [[`A class of ${CLASS_SIZE} such essays, on all the cores`, `${seconds.toFixed(0)} s`, '', '', '55 / 30 s']];
}

export const GROUPS = { checks, reader, opening, size, memory, typing, class: classSet, kernels };
