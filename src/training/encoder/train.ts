import { copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Weights } from '../../engine/encoder/weights';
import { loadLexicon } from '../../engine/lexicon/lexicon';
import { readModel } from '../../engine/model-files';
import { CACHE_FOLDER, committedModels, MODELS_FOLDER } from '../models-folder';
import { runPython } from '../python';
import { modelStamp, sourceStamp } from '../stamps';
import { prepareEncoderData } from './prepare';

const STAMP = modelStamp(['encoder.bin', 'lexicon.bin']);
const DEFAULT_SECONDS = '7200';

/** Prepared data and checkpoints. Other weights, words or code get another folder. */
export const ENCODER_WORK = join(CACHE_FOLDER, 'encoder', `${STAMP}-${sourceStamp('training/encoder/prepare.ts')}`);

export async function prepareOnce(corpora: string): Promise<void> {
  if (existsSync(join(ENCODER_WORK, 'words.json'))) return;
  mkdirSync(ENCODER_WORK, { recursive: true });
  const { settings } = new Weights(await readModel(committedModels, 'encoder.bin'));
  prepareEncoderData(corpora, ENCODER_WORK, await loadLexicon(committedModels), settings);
}

/** Trains the committed encoder for TRAINING_SECONDS more. A run that was stopped goes on from its checkpoint. */
export async function trainEncoder(corpora: string): Promise<void> {
  await prepareOnce(corpora);
  // The seed comes from the weights, so that each further run meets other text.
  const [seconds, seed] = [process.env.TRAINING_SECONDS ?? DEFAULT_SECONDS, parseInt(STAMP.slice(0, 6), 16)];
  runPython('train', ENCODER_WORK, join(MODELS_FOLDER, 'encoder.bin'), '--seconds', seconds, '--seed', String(seed));
  for (const name of ['encoder.bin', 'parity.json']) copyFileSync(join(ENCODER_WORK, name), join(MODELS_FOLDER, name));
}
