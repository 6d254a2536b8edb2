// Measures how the engine's processor time and memory grow with a text's length, and writes the table of docs/speed.md.
import { execFileSync } from 'node:child_process';
import { ensureBuilt } from '../scripts/ensure.js';
import { essay } from './essay.js';
import { headOf, lineOf, MACHINE, rewrite } from './tables.js';

const SIZES = [250, 1000, 5000];

function prose(words) {
  const essays = Array.from({ length: Math.ceil(words / 200) }, (_, number) => essay(number));
  return essays.join(' ').split(/\s+/).slice(0, words).join(' ');
}

/** Every second word is 20 random letters, the same on each run. */
function halfRandom(words) {
  let seed = 1;
  const letter = () => String.fromCharCode(97 + ((seed = (seed * 48271) % 2147483647) % 26));
  return prose(words)
    .split(' ')
    .map((word, at) => (at % 2 ? Array.from({ length: 20 }, letter).join('') : word))
    .join(' ');
}

const SHAPES = {
  Prose: prose,
  'No punctuation': (words) => prose(words).replace(/\p{P}/gu, '').toLowerCase(),
  'One word, of five letters for each': (words) => 'abcde'.repeat(words),
  'Empty lines, five for each': (words) => `It begins.${'\n'.repeat(5 * words)}It ends.`,
  'Half the words 20 random letters': halfRandom,
  'One letter, with 20 accents for each': (words) => `a${'\u0301\u0323'.repeat(10 * words - 1)}`,
  'One word, broken at five lines’ ends for each': (words) => 'ab-\n'.repeat(5 * words),
};

/** Runs in a process of its own, so that the caches start empty and the peak of memory is this text's. */
async function measure(shape, words) {
  const engine = await (await import('../dist/node/library.js')).createEngine();
  engine.assess({ text: essay(1000) });
  const text = SHAPES[shape](words);
  const start = process.cpuUsage();
  engine.assess({ text });
  const { user, system } = process.cpuUsage(start);
  return `${((user + system) / 1000).toFixed(0)} ms, ${(process.resourceUsage().maxRSS / 1000).toFixed(0)} MB`;
}

const [shape, words] = process.argv.slice(2);
if (shape) {
  console.log(await measure(shape, Number(words)));
} else {
  ensureBuilt(['node']);
  const cell = (name, size) => execFileSync(process.execPath, [import.meta.filename, name, size], { encoding: 'utf8' });
  const table = [
    ...headOf(['Text', ...SIZES.map((size) => `${size} words`)]),
    ...Object.keys(SHAPES).map((name) => lineOf([name, ...SIZES.map((size) => cell(name, size).trim())])),
  ].join('\n');
  console.log(table);
  rewrite('bench:growth', () => `${table}\n\nMeasured on ${MACHINE}.`);
}
