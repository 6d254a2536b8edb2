import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { loadEncoder, type Encoder } from '../../engine/encoder/encoder';
import type { Reading, ReadSentence } from '../../engine/encoder/reading';
import { loadLexicon } from '../../engine/lexicon/lexicon';
import { splitSentences, wordsOf, type Sentence } from '../../engine/text/sentences';
import { keyOf } from '../disk-cache';
import { CACHE_FOLDER, committedModels } from '../models-folder';
import { digest } from '../stamps';

const MAKER = { module: 'engine/encoder/encoder.ts', models: ['encoder.bin', 'lexicon.bin'] };

let encoder: Promise<Encoder> | undefined;

export function readCached(texts: readonly { text: string }[]): Promise<ReadSentence[][]> {
  return readSplitCached(texts.map(({ text }) => splitSentences(text)));
}

/** The committed encoder's readings of each text's sentences, kept on disk by its weights, its code and the words. */
export async function readSplitCached(texts: Sentence[][]): Promise<ReadSentence[][]> {
  const folder = join(CACHE_FOLDER, 'readings', keyOf(MAKER));
  mkdirSync(folder, { recursive: true });
  const results: ReadSentence[][] = [];
  for (const sentences of texts) {
    const words = sentences.map(wordsOf);
    const path = join(folder, digest(JSON.stringify(words)));
    if (!existsSync(path)) {
      encoder ??= loadEncoder(committedModels, loadLexicon(committedModels));
      writeFileSync(`${path}.${process.pid}`, serialize((await encoder).readWords(words)));
      renameSync(`${path}.${process.pid}`, path);
      if (results.length % 100 === 99) console.error(`Read ${results.length + 1} of ${texts.length} texts`);
    }
    const readings = deserialize(readFileSync(path)) as Reading[];
    results.push(sentences.map((sentence, index) => ({ ...sentence, reading: readings[index]! })));
  }
  return results;
}
