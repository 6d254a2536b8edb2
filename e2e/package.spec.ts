import { execFileSync, execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { build } from 'vite';
import { ESSAY, writeAndCheck } from './support/page';
import { test, type School } from './support/school';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const OTHER_ESSAY =
  'Although many people regard cities as noisy and stressful, they offer opportunities that villages rarely can. ' +
  'Museums, universities and employers are all within reach, which makes a considerable difference to young people.';

let project: string;
let packed: string[];
const inProject = (...path: string[]) => join(project, ...path);
const bin = () => inProject('node_modules/redraft', manifest.bin.redraft);
const node = (...args: string[]) => spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' });
const redraft = (...args: string[]) => node(bin(), ...args);
const linesOf = (output: string) => output.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));

function host(school: School, folder: string): string {
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) school.files.set(path.replace(folder, '/hosted').replaceAll('\\', '/'), readFileSync(path));
  }
  return `${school.origin}/hosted/index.html`;
}

// The tarball is unpacked outside the checkout, beside only the packages that it says it needs.
test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), 'redraft-'));
  const [tarball] = JSON.parse(execSync(`npm pack --json --pack-destination "${project}"`, { stdio: 'pipe' }));
  packed = tarball.files.map(({ path }) => path);
  mkdirSync(inProject('node_modules/redraft'), { recursive: true });
  execFileSync('tar', ['-xzf', tarball.filename, '--strip-components=1', '-C', 'node_modules/redraft'], {
    cwd: project,
  });
  for (const name of Object.keys(manifest.dependencies)) {
    mkdirSync(dirname(inProject('node_modules', name)), { recursive: true });
    symlinkSync(resolve('node_modules', name), inProject('node_modules', name), 'junction');
  }
  writeFileSync(inProject('package.json'), '{"type": "module"}');
  cpSync('examples', project, { recursive: true });
});

test.afterAll(() => rmSync(project, { recursive: true }));

test('the package holds only what runs, and each model once', () => {
  const others = packed.filter((path) => !/^dist\/(node|site|types)\/|^models\/(reader\/)?[^/]+$/.test(path));
  expect(others.filter((path) => !['LICENSE', 'README.md', 'package.json'].includes(path))).toEqual([]);
  const models = readdirSync('models', { recursive: true })
    .map((name) => String(name).replaceAll('\\', '/'))
    .filter((name) => name.endsWith('.bin'))
    .sort();
  expect(packed.filter((path) => path.endsWith('.bin')).sort()).toEqual(models.map((name) => `models/${name}`));
  const licences = readFileSync(inProject('node_modules/redraft/dist/site/licences.txt'), 'utf8');
  for (const name of ['non-commercial', 'react-dom', '@tensorflow/tfjs-core']) expect(licences).toContain(name);
});

test('the command gives its version and its help, and names what is wrong with a call', () => {
  expect(redraft('--version')).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
  expect(redraft('scorm', '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--hosted URL') });
  for (const [args, status, cause] of [
    [['asses'], 2, 'no command "asses"'],
    [['--port', 'eighty'], 2, '--port takes a whole number'],
    [['scorm', '--out', 'a.zip', '--target', 'D1'], 2, '--target takes one of A1'],
    [['scorm', '--out', 'a.zip', '--task', 'package.json'], 1, 'package.json is not a task'],
    [['assess', 'missing.jsonl'], 1, 'missing.jsonl: no such file'],
  ] as const) {
    expect(redraft(...args)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(cause) });
  }
});

test('assess prints a line for each text in order, the same on one thread as on two', async () => {
  const lines = [{ text: ESSAY }, { id: 'x' }, { text: ESSAY, author: 'a' }, { text: OTHER_ESSAY, author: 'a' }];
  writeFileSync(inProject('essays.jsonl'), lines.map((line) => JSON.stringify(line)).join('\n'));
  const run = redraft('assess', 'essays.jsonl');
  const [alone, bad, authored, other] = linesOf(run.stdout);
  expect([run.status, alone.id, bad.id, authored.id, other.id]).toEqual([1, '1', 'x', '3', '4']);
  expect(Object.keys(alone)).toEqual([
    'id',
    'scores',
    'relevance',
    'flags',
    'wordCount',
    'sentences',
    'points',
    'hints',
    'advice',
    'words',
  ]);
  const start = ESSAY.indexOf('recieved');
  expect(alone.hints).toContainEqual(expect.objectContaining({ start, end: start + 8, type: 'spelling' }));
  expect(bad.error).toContain('"text"');
  expect(authored.hints).toEqual(alone.hints);
  expect(authored.scores.cefr).not.toBeCloseTo(alone.scores.cefr, 3);

  const threaded = linesOf(redraft('assess', 'essays.jsonl', '--jobs', '2').stdout);
  expect(threaded.map(({ id, scores }) => [id, scores?.cefr])).toEqual(
    [alone, bad, authored, other].map(({ id, scores }) => [id, scores && expect.closeTo(scores.cefr, 3)]),
  );

  writeFileSync(inProject('class.csv'), `\ufeffName;Essay\r\nAna;"${ESSAY}"\r\nBo;\r\n`);
  expect(linesOf(redraft('assess', 'class.csv', '--quick').stdout)).toMatchObject([
    { id: 'Ana', scores: alone.scores },
    { id: 'Bo', scores: null },
  ]);
});

test('assess ends quietly when its reader closes the pipe', async () => {
  writeFileSync(inProject('many.jsonl'), `${JSON.stringify({ text: ESSAY })}\n`.repeat(10_000));
  const child = spawn(process.execPath, [bin(), 'assess', 'many.jsonl', '--jobs', '2', '--quick'], { cwd: project });
  const messages = child.stderr.toArray();
  child.stdout.once('data', () => child.stdout.destroy());
  expect([await once(child, 'close'), (await messages).join('')]).toEqual([[0, null], '']);
});

test('the served site, the written site and a SCORM package all have the models', async ({ page, school, baseURL }) => {
  const port = String(Number(new URL(baseURL!).port) + 2);
  const server = spawn(process.execPath, [bin(), '--port', port]);
  try {
    await once(server.stderr, 'data');
    await page.goto(`http://localhost:${port}/#/write`);
    await writeAndCheck(page);
    expect(redraft('--port', port)).toMatchObject({ status: 1, stderr: expect.stringContaining('is in use') });
  } finally {
    server.kill();
  }

  expect(redraft('site', '--out', 'public').status).toBe(0);
  await page.goto(`${host(school, inProject('public'))}#/write`);
  await writeAndCheck(page);

  expect(redraft('scorm', '--out', 'free.zip').status).toBe(0);
  const zipped = Object.entries(unzipSync(readFileSync(inProject('free.zip'))));
  expect(zipped.filter(([name]) => /reader-\d.*\.bin$/.test(name))).toEqual([]);
  expect(readdirSync(inProject('public/assets')).filter((name) => /reader-\d.*\.bin$/.test(name))).toHaveLength(9);
  const [, encoder] = zipped.find(([name]) => /encoder-.*\.bin$/.test(name))!;
  expect(readFileSync('models/encoder.bin').equals(encoder)).toBe(true);
});

test('the examples run in Node and through a bundler, and the import has types', async ({ page, school }) => {
  expect(stripVTControlCharacters(node('assess.js').stdout)).toMatch(/^recieved \[\s+'received'/m);

  const typed = `import { createEngine } from 'redraft';
    import type { Result } from 'redraft/browser';
    export const result: Result = (await createEngine()).assess({ text: 7 });`;
  writeFileSync(inProject('typed.ts'), typed);
  const tsc = resolve('node_modules/typescript/bin/tsc');
  expect(node(tsc, '--noEmit', '--strict', '--module', 'nodenext', '--lib', 'es2022', 'typed.ts').stdout).toMatch(
    /^typed.ts\(3,\d+\): error TS2322: Type 'number' is not assignable to type 'string'.\s*$/,
  );

  writeFileSync(inProject('index.html'), '<script type="module" src="assess-in-a-page.js"></script>');
  await build({ root: project, base: './', publicDir: false, logLevel: 'error' });
  cpSync(inProject('node_modules/redraft/models'), inProject('dist/models'), { recursive: true });
  await page.goto(host(school, inProject('dist')));
  await expect(page.locator('body')).toHaveText('received');
});
