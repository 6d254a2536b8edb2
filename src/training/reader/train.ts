import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { READER_FILES } from '../../engine/reader/files';
import { ENCODER_WORK, prepareOnce } from '../encoder/train';
import { MODELS_FOLDER } from '../models-folder';
import { runPython } from '../python';
import { modelStamp } from '../stamps';

const DEFAULT_SECONDS = '3600';
const FOLDER = join(MODELS_FOLDER, 'reader');

/** Trains the committed reader for TRAINING_SECONDS more, or RoBERTa if there is none. A stopped run goes on from its checkpoint. */
export async function trainReader(corpora: string): Promise<void> {
  await prepareOnce(corpora);
  const hasWeights = READER_FILES.every((name) => existsSync(join(MODELS_FOLDER, name)));
  // The seed comes from the weights, so that each further run meets other text.
  const stamp = modelStamp(hasWeights ? READER_FILES : []);
  const run = join(ENCODER_WORK, `reader-${stamp}`);
  const [seconds, seed] = [process.env.TRAINING_SECONDS ?? DEFAULT_SECONDS, parseInt(stamp.slice(0, 6), 16)];
  const start = hasWeights ? ['--start', FOLDER] : [];
  runPython('reader.train', ENCODER_WORK, run, ...start, '--seconds', seconds, '--seed', String(seed));
  cpSync(join(run, 'reader'), FOLDER, { recursive: true });
}
