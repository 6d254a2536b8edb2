import { loadEncoder } from '../../engine/encoder/encoder';
import type { Opinion } from '../../engine/encoder/reading';
import type { ErrorModel, Verdict } from '../../engine/feedback/verdict';
import { loadLexicon } from '../../engine/lexicon/lexicon';
import { loadReader, READER_FILES, type Reader } from '../../engine/reader/reader';
import { keyOf, readCache, writeCache, type Maker } from '../disk-cache';
import { committedModels } from '../models-folder';

/** Kept on disk when the process ends, since reading is most of the cost of fitting and of measuring. */
function memory<Value>(name: string, maker: Maker): Map<string, Value> {
  const file = `${name}-${keyOf(maker)}`;
  const known = readCache<Map<string, Value>>(file) ?? new Map<string, Value>();
  const sizeAtStart = known.size;
  process.once('exit', () => {
    if (known.size > sizeAtStart) writeCache(file, new Map([...(readCache<typeof known>(file) ?? []), ...known]));
  });
  return known;
}

export async function rememberingEncoder(): Promise<ErrorModel> {
  const encoder = await loadEncoder(committedModels, loadLexicon(committedModels));
  const known = memory<Verdict>('verdicts', {
    module: 'engine/encoder/encoder.ts',
    models: ['encoder.bin', 'lexicon.bin'],
  });
  return (sentences) => {
    const unread = sentences.filter((words) => !known.has(words.join('\n')));
    encoder.readWords(unread).forEach(({ errors, diagnoses, hasError, acceptable }, at) => {
      known.set(unread[at]!.join('\n'), { errors, diagnoses, hasError, acceptable });
    });
    return sentences.map((words) => known.get(words.join('\n'))!);
  };
}

export async function rememberingReader(): Promise<Reader> {
  const reader = await loadReader(committedModels);
  const known = memory<Opinion[]>('opinions', { module: 'engine/reader/reader.ts', models: READER_FILES });
  return (passage) => {
    const key = JSON.stringify(passage);
    if (!known.has(key)) known.set(key, reader(passage));
    return known.get(key)!;
  };
}
