import { createEngine, type Engine } from '../../engine/engine';
import { correctedText, type Essay } from '../corpora/essay';
import { readCache, writeCache } from '../disk-cache';
import { committedModels } from '../models-folder';
import { digest, modelStamp } from '../stamps';

/** Turns an essay's text into what it is once every hint's first suggestion is taken. Kept on disk until the hints are calibrated again. */
export async function ownFixesFor(essays: Essay[]): Promise<(text: string) => string> {
  const texts = essays.map(({ text }) => text);
  const file = `own-fixes-${digest(modelStamp(['calibration.json']), ...texts)}`;
  let fixed = readCache<string[]>(file);
  if (!fixed) {
    const engine = await createEngine(committedModels);
    fixed = essays.map((essay) => fixedBy(engine, essay));
    writeCache(file, fixed);
  }
  return (text) => fixed[texts.indexOf(text)]!;
}

function fixedBy(engine: Engine, essay: Essay): string {
  const edits = engine
    .assess({ text: essay.text })
    .hints.map(({ start, end, type, suggestions: [correction = null] }) => ({ start, end, type, correction }));
  return correctedText({ ...essay, edits });
}
