import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { halfLevelOf } from '../../src/engine/scales';
import { textOfBackup } from '../support/backup';
import { test } from '../support/school';
import { ENGINES, type Driver } from './drivers';
import { Learner } from './learner';

const TEXT =
  'Last summer I visited my uncle near the sea. He go to work by boat every day. One morning I recieved a letter ' +
  'from my best friend. We buyed fish and cooked it on the beach.';
const FIXED = TEXT.replace('recieved', 'received');

const redraft = (args: string[], input = '') =>
  execFileSync(process.execPath, ['dist/node/redraft.js', ...args], { input, encoding: 'utf8', stdio: 'pipe' });

/** Every engine is held to what the command gives, and so to every other. */
let expected: { level: string; cefr: number; hints: string[] };
test.beforeAll(() => {
  const { scores, hints } = JSON.parse(redraft(['assess', '-', '--quick'], JSON.stringify({ text: TEXT })));
  const places = hints.map(({ start, end }) => TEXT.slice(start, end));
  expected = { level: halfLevelOf(scores.cefr), cefr: scores.cefr, hints: places };
  expect(places).toContain('recieved');
});

async function writeCheckAndFix(learner: Learner): Promise<void> {
  await learner.write(TEXT);
  await learner.check();
  expect(await learner.textsOf('.level-result strong')).toEqual([expected.level]);
  await learner.press('All hints', '[role=tab]');
  await expect.poll(() => learner.textsOf('.cm-content .mark-hint:not(.is-unsure)')).toEqual(expected.hints);
  await learner.fix('recieved', 'received');
}

for (const [name, start] of Object.entries(ENGINES)) {
  test.describe(name, () => {
    let home: string;
    let driver: Driver;
    test.beforeAll(async () => {
      home = mkdtempSync(join(tmpdir(), 'redraft-'));
      driver = await start(home);
    });
    test.afterAll(async () => {
      await driver?.stop();
      rmSync(home, { recursive: true, force: true, maxRetries: 10 });
    });

    test('write, check, fix and reload, in a tab', async ({ baseURL }) => {
      const learner = new Learner(driver);
      await driver.send('goto', { url: `${baseURL}#/write` });
      await writeCheckAndFix(learner);
      await driver.send('reload');
      await learner.hasText(FIXED);
    });

    test('the same in another site’s frame', async ({ baseURL, school }) => {
      const learner = new Learner(driver);
      const host = `<script>onmessage = ({ data }) => data.type === 'result' && (document.title = data.scores.cefr)</script>
        <iframe src="${baseURL}#/embed?origin=${school.origin}" width="100%" height="500"></iframe>`;
      await driver.send('goto', { url: school.publish(host) });
      await driver.send('frame', { id: 0 });
      await writeCheckAndFix(learner);
      await driver.send('frame', { id: null });
      await expect.poll(async () => Number(await learner.run('return document.title'))).toBeCloseTo(expected.cefr, 3);
      await driver.send('reload');
      await driver.send('frame', { id: 0 });
      await learner.hasText(FIXED);
    });

    // WebKit's driver has no folder for downloads.
    if (name === 'webkit') return;
    test('the same from one file, with no network, and on to a backup', async () => {
      const learner = new Learner(driver);
      redraft(['html', '--out', join(home, 'redraft.html')]);
      await driver.send('goto', { url: `${pathToFileURL(join(home, 'redraft.html'))}#/write` });
      await learner.choosePassphrase();
      await writeCheckAndFix(learner);
      await driver.send('reload');
      await learner.unlock();
      await learner.hasText(FIXED);
      await learner.press('Download a backup');
      // Chromium saves into a Downloads folder of its home.
      const backups = () =>
        readdirSync(home, { recursive: true })
          .map(String)
          .filter((file) => /redraft-backup.*zip$/.test(file));
      // Firefox makes the file before it fills it.
      await expect(() => {
        const texts = backups().map((file) => textOfBackup(readFileSync(join(home, file))));
        expect(texts).toEqual([expect.stringContaining(FIXED)]);
      }).toPass({ timeout: 45_000 });
      const policy = await learner.run('return document.querySelector("meta[http-equiv]").content');
      expect(policy, 'it may load nothing from a file or a host').toMatch(/^default-src data:;(?!.*'self')/);
    });
  });
}
