import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { pdfPool } from './pdf-pool';

test('a thread that never finishes a PDF is ended, and the next PDF is read', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'redraft-'));
  const thread = join(folder, 'thread.mjs');
  await writeFile(thread, "export default (bytes) => { while (bytes[0]); return { text: 'Hello.' }; };");
  const pool = pdfPool(thread);
  onTestFinished(() => pool.close().then(() => rm(folder, { recursive: true })));
  expect(await pool.read(Uint8Array.of(0))).toEqual({ text: 'Hello.' });
  expect(await pool.read(Uint8Array.of(1), AbortSignal.timeout(50))).toEqual({ cause: 'pdf-too-slow' });
  expect(await pool.read(Uint8Array.of(0))).toEqual({ text: 'Hello.' });
});
