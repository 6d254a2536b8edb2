// Measures the built page in Chromium beside harper.js, and writes the table of docs/speed.md.
// `npm run bench -- checks size` measures and replaces only the rows of those groups.
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { findChromium } from '../scripts/chromium.js';
import { ensureBuilt } from '../scripts/ensure.js';
import { GROUPS } from './rows.js';
import { groupLine, MACHINE, rewrite, withGroup } from './tables.js';
import { watchResults } from './tutor.js';

const PEER = {
  configFile: false,
  root: 'bench/peer',
  logLevel: 'error',
  build: { outDir: '../../.cache/peer', emptyOutDir: true },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);
const unknown = names.find((name) => !Object.hasOwn(GROUPS, name));
if (unknown) {
  console.error(`There is no group of rows named "${unknown}". The groups are: ${Object.keys(GROUPS).join(', ')}.`);
  process.exit(2);
}

ensureBuilt(['site']);
await build(PEER);
const servers = [await preview({ preview: { port: 0 } }), await preview({ ...PEER, preview: { port: 0 } })];
const [site, peer] = servers.map((server) => server.resolvedUrls.local[0]);
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const machine = `${MACHINE} and Chromium ${browser.version().split('.')[0]}`;
  for (const name of names) {
    // Each group starts with a first visit, so that none depends on those before it.
    const context = await browser.newContext();
    await watchResults(context);
    const rows = await GROUPS[name]({ browser, context, site, peer, tutor: `${site}#/write` });
    await context.close();
    for (const row of rows) console.log(groupLine(name, row));
    rewrite('bench', (old) => withGroup(old, Object.keys(GROUPS), name, rows, machine));
  }
} finally {
  await browser.close();
  await Promise.all(servers.map((server) => server.close()));
}
