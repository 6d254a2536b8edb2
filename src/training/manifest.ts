import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { READER_FILES } from '../engine/reader/files';
import { MODELS_FOLDER } from './models-folder';
import { modelStamp } from './stamps';

const FEATURES = ['lexicon.bin', 'parser.bin', 'background.bin', 'word-order.bin'] as const;
const HINTS = ['lexicon.bin', 'encoder.bin', 'speller.json', 'background.bin', 'rare-words.bin'] as const;

/** The steps of training, in order: the model files that each makes, and those that it is fitted on. */
export const STEPS = {
  lexicon: { makes: ['lexicon.bin'], restsOn: [] },
  encoder: { makes: ['encoder.bin', 'parity.json'], restsOn: ['lexicon.bin'] },
  speller: { makes: ['speller.json'], restsOn: ['lexicon.bin'] },
  parser: { makes: ['parser.bin'], restsOn: [] },
  background: { makes: ['background.bin', 'word-order.bin'], restsOn: ['lexicon.bin'] },
  'rare-words': { makes: ['rare-words.bin'], restsOn: ['lexicon.bin'] },
  calibration: { makes: ['calibration.json'], restsOn: HINTS },
  reader: { makes: [...READER_FILES, 'reader/parity.json'], restsOn: [] },
  'reader-calibration': { makes: ['reader-calibration.json'], restsOn: [...HINTS, ...READER_FILES] },
  linear: { makes: ['linear.bin'], restsOn: FEATURES },
  embeddings: { makes: ['embeddings.bin'], restsOn: ['lexicon.bin', 'encoder.bin'] },
  ensemble: {
    makes: ['ensemble.bin', 'version.json'],
    restsOn: [...FEATURES, 'linear.bin', 'encoder.bin', 'embeddings.bin'],
  },
  outline: { makes: ['outline.bin'], restsOn: ['lexicon.bin', 'encoder.bin'] },
  points: { makes: ['points.bin'], restsOn: ['lexicon.bin', 'encoder.bin', 'embeddings.bin'] },
} as const;

export type Step = keyof typeof STEPS;
type Stamps = Record<string, string>;
export type Manifest = Partial<Record<Step, { made: Stamps; fittedOn: Stamps }>>;

const PATH = join(MODELS_FOLDER, 'manifest.json');

function stampOf(name: string): string {
  return existsSync(join(MODELS_FOLDER, name)) ? modelStamp([name]) : 'missing';
}

export function readManifest(): Manifest {
  return JSON.parse(readFileSync(PATH, 'utf8')) as Manifest;
}

/** The files that are not as they were when the step last ran. With none, the step is up to date. */
export function changedSince(step: Step, manifest: Manifest = readManifest()): string[] {
  const recorded = { ...manifest[step]?.made, ...manifest[step]?.fittedOn };
  return [...STEPS[step].makes, ...STEPS[step].restsOn].filter((name) => recorded[name] !== stampOf(name));
}

export function recordStep(step: Step): void {
  const stamps = (names: readonly string[]): Stamps => Object.fromEntries(names.map((name) => [name, stampOf(name)]));
  const entry = { made: stamps(STEPS[step].makes), fittedOn: stamps(STEPS[step].restsOn) };
  writeFileSync(PATH, `${JSON.stringify({ ...readManifest(), [step]: entry }, null, 2)}\n`);
}
