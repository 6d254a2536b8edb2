// Playwright has Chromium keep a copy of every download in the page's process, so memory is measured without it.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findChromium } from '../scripts/chromium.js';

const PATIENCE_MS = 300_000;

/** Gives a function that sends one DevTools command down the browser's pipe. */
function commandsFor({ stdio }) {
  const answers = new EventEmitter();
  let [count, unread] = [0, ''];
  stdio[4].setEncoding('utf8').on('data', (chunk) => {
    const messages = (unread + chunk).split('\0');
    unread = messages.pop();
    for (const { id, result } of messages.map((message) => JSON.parse(message))) answers.emit(String(id), result);
  });
  return async (method, params, sessionId) => {
    stdio[3].write(`${JSON.stringify({ id: ++count, method, params, sessionId })}\0`);
    return (await once(answers, String(count), { signal: AbortSignal.timeout(PATIENCE_MS) }))[0];
  };
}

async function visitAndCheck(send, url, text, withReader) {
  const { targetId } = await send('Target.createTarget', { url });
  const { sessionId } = await send('Target.attachToTarget', { targetId, flatten: true });
  async function until(expression) {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(500)) {
      if ((await send('Runtime.evaluate', { expression: `Boolean(${expression})` }, sessionId))?.result.value) return;
    }
    throw new Error(`The page never came to this: ${expression}`);
  }
  await until("document.body?.textContent.includes('Ready to work offline')");
  await until("(document.querySelector('[role=textbox]').focus(), true)");
  await send('Input.insertText', { text }, sessionId);
  const press = (name) =>
    until(`([...document.querySelectorAll('button')].find((b) => /${name}/.test(b.textContent)).click(), true)`);
  await press('Check my writing');
  await until("document.querySelector('.level-result strong') && document.querySelector('.skills svg')");
  if (withReader) {
    await press('Yes, get it');
    // Once it has arrived, it reads the text on the screen.
    await until("document.querySelector('.reading-progress')");
    await until("!document.querySelector('.reading-progress')");
  }
  // The fixes are tried, and the draft is saved.
  await sleep(2000);
}

/** Over a first visit and a check: the largest renderer's peak, and the part that is Chromium's code, in MB. Linux only. */
export async function peakMemory(url, text, withReader = false) {
  const profile = mkdtempSync(join(tmpdir(), 'redraft-bench-'));
  const flags = [
    '--headless',
    '--no-sandbox',
    '--no-first-run',
    '--disable-background-networking',
    '--window-size=1280,720',
  ];
  const browser = spawn(findChromium(), [...flags, '--remote-debugging-pipe', `--user-data-dir=${profile}`], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
  });
  try {
    const send = commandsFor(browser);
    await visitAndCheck(send, url, text, withReader);
    const renderers = (await send('SystemInfo.getProcessInfo')).processInfo.filter(({ type }) => type === 'renderer');
    const sizes = renderers.map(({ id }) => {
      const status = readFileSync(`/proc/${id}/status`, 'utf8');
      return ['VmHWM', 'RssFile'].map((field) => Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)[1]) / 1000);
    });
    return sizes.reduce((a, b) => (b[0] > a[0] ? b : a));
  } finally {
    browser.kill();
    await once(browser, 'exit');
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
