// Installs and builds only what is missing or out of date. It runs on a fresh clone, so it uses Node alone,
// and it writes to standard error alone, since standard output belongs to the command's results.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');

const CODE = ['src', 'content', 'package.json', 'package-lock.json'];
const PARTS = {
  node: {
    sources: [...CODE, 'vite.node.config.ts'],
    command: 'vite build --config vite.node.config.ts --logLevel warn',
  },
  site: {
    sources: [...CODE, 'vite.config.ts', 'index.html', 'public', 'models', 'LICENSE'],
    command: 'vite build --logLevel warn',
  },
  types: { sources: CODE, command: 'dts-bundle-generator --silent --config scripts/declarations.json' },
};

/** Runs a command line in the project's folder, and stops this process, with any advice, if it fails. */
export function run(command, advice) {
  const env = {
    ...process.env,
    // `npm install -g` passes its settings down, and they would send our own install to the global folder.
    npm_config_global: 'false',
    npm_config_location: 'project',
  };
  const { status } = spawnSync(command, { cwd: ROOT, env, shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`This step failed: ${command}`);
  if (advice) console.error(advice);
  process.exit(status ?? 1);
}

function isInstalled() {
  // npm writes this record last, so an interrupted install has none.
  const record = 'node_modules/.package-lock.json';
  if (!existsSync(join(ROOT, record))) return false;
  const [wanted, present] = ['package-lock.json', record].map(
    (file) => JSON.parse(readFileSync(join(ROOT, file), 'utf8')).packages,
  );
  return Object.entries(wanted).every(
    ([path, { version, optional }]) => path === '' || optional || present[path]?.version === version,
  );
}

export function ensureInstalled() {
  if (isInstalled()) return;
  console.error('Installing packages…');
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}

function fingerprint(path, hash) {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (stats?.isDirectory()) {
    const names = readdirSync(join(ROOT, path)).filter((name) => name !== 'training' && !name.includes('.test.'));
    for (const name of names.sort()) fingerprint(join(path, name), hash);
  } else {
    hash.update(`${path} ${stats?.size} ${stats?.mtimeMs}\n`);
  }
}

export function ensureBuilt(parts = Object.keys(PARTS)) {
  ensureInstalled();
  for (const part of parts) {
    const hash = createHash('sha256');
    for (const source of PARTS[part].sources) fingerprint(source, hash);
    const current = hash.digest('hex');
    const folder = join(ROOT, 'dist', part);
    const stamp = `${folder}.stamp`;
    if (existsSync(folder) && existsSync(stamp) && readFileSync(stamp, 'utf8') === current) continue;

    console.error(`Building dist/${part}…`);
    rmSync(stamp, { force: true });
    run(PARTS[part].command);
    writeFileSync(stamp, current);
  }
}
