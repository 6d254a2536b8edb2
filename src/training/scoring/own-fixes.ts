import { createEngine, type Engine } from '../../engine/engine';
import { correctedText, type Essay } from '../corpora/essay';
import { readCache, writeCache } from '../disk-cache';
import { committedModels } from '../models-folder';
import { digest, modelStamp } from '../stamps';

/** Each essay as it is once every hint's first suggestion is taken. They are kept on disk until the hints are calibrated again. */
export async function withOwnFixes(essays: Essay[]): Promise<string[]> {
  const file = `own-fixes-${digest(modelStamp(['calibration.json']), ...essays.map(({ text }) => text))}`;
  const known = readCache<string[]>(file);
  if (known) return known;
  const engine = await createEngine(committedModels);
  const fixed = essays.map((essay) => fixedBy(engine, essay));
  writeCache(file, fixed);
  return fixed;
}

function fixedBy(engine: Engine, essay: Essay): string {
  const edits = engine
    .assess({ text: essay.text })
    .hints.map(({ start, end, type, suggestions: [correction = null] }) => ({ start, end, type, correction }));
  return correctedText({ ...essay, edits });
}
