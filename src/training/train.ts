import { spawnSync } from 'node:child_process';
import { runJob } from './command';
import { trainEncoder } from './encoder/train';
import { calibrateHints, calibrateReader } from './hints/calibrate';
import { buildLexicon } from './lexicon/build';
import { trainSpeller } from './lexicon/fit-speller';
import { buildRareWords } from './lexicon/rare-words';
import { changedSince, recordStep, STEPS, type Step } from './manifest';
import { writeModel } from './models-folder';
import { trainOutline } from './outline/train';
import { trainParser } from './parser/train';
import { trainPoints } from './points/train';
import { trainReader } from './reader/train';
import { progress } from './report';
import { trainLinear } from './scoring/linear';
import { trainBackground, trainEmbeddings, trainEnsemble } from './scoring/models';

const TRAINERS: Record<Step, (corpora: string) => unknown> = {
  lexicon: (corpora) => writeModel('lexicon.bin', buildLexicon(corpora)),
  encoder: trainEncoder,
  speller: trainSpeller,
  'rare-words': buildRareWords,
  calibration: calibrateHints,
  reader: trainReader,
  'reader-calibration': calibrateReader,
  parser: trainParser,
  background: trainBackground,
  linear: trainLinear,
  embeddings: trainEmbeddings,
  ensemble: trainEnsemble,
  outline: trainOutline,
  points: trainPoints,
};
const ORDER = Object.keys(STEPS) as Step[];

function recorded(step: Step): (corpora: string) => Promise<void> {
  return async (corpora) => {
    await TRAINERS[step](corpora);
    recordStep(step);
  };
}

/** Each finished step is in the manifest, so a run that was stopped goes on from the next. */
function trainStale(corpora: string): void {
  for (const step of ORDER) {
    const changed = changedSince(step);
    if (changed.length === 0) continue;
    progress(`Training the ${step}, since these have changed: ${changed.join(', ')}`);
    // A process of its own, since modules load the models once.
    const { status } = spawnSync(process.execPath, [...process.execArgv, import.meta.filename, step, corpora], {
      stdio: 'inherit',
    });
    if (status !== 0) throw new Error(`Training the ${step} failed. The same command will go on from there.`);
  }
  progress('Every model is up to date');
}

await runJob('train', { stale: trainStale, ...Object.fromEntries(ORDER.map((step) => [step, recorded(step)])) });
