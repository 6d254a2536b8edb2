import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addOuter, cholesky, solveWith, triangleOf } from '../../engine/maths/cholesky';
import { addInto } from '../../engine/maths/numbers';
import { rawSubject } from '../../engine/scoring/sentence-embeddings';
import type { Meanings } from '../../engine/scoring/meanings';
import { SUBJECT_WIDTH, type SubjectMap } from '../../engine/scoring/subjects';
import { readProse } from '../corpora/native';
import { CACHE_FOLDER, MODELS_FOLDER } from '../models-folder';
import { runPython } from '../python';
import { progress } from '../report';
import { digest } from '../stamps';
import { readMarked } from './corpus-features';
import { study } from './studied';
import { sentencesIn, someOf } from './variants';

/** The texts are many and their shares small, so that the map meets many subjects. */
const SENTENCES_A_TEXT = { essay: 8, prose: 2 };
const PROSE_TEXTS = { everyday: 4500, textbooks: 1500 };
const RIDGE = 1;
const STEPS_TO_LARGEST = 127;

/** Development essays, which have been read already, and prose. No prompt is among them. */
function textsFor(corpora: string): { text: string; count: number }[] {
  const prose = (['everyday', 'textbooks'] as const).flatMap((name) =>
    someOf(readProse(corpora, name), PROSE_TEXTS[name], name).map((text) =>
      sentencesIn(text).slice(0, SENTENCES_A_TEXT.prose).join(' '),
    ),
  );
  return [
    ...readMarked(corpora, 'dev').map(({ text }) => ({ text, count: SENTENCES_A_TEXT.essay })),
    ...prose.map((text) => ({ text, count: SENTENCES_A_TEXT.prose })),
  ];
}

/** The larger model's vector for each sentence, one after another. */
function taught(sentences: string[]): Float32Array {
  const [listed, folder] = [JSON.stringify(sentences), join(CACHE_FOLDER, 'subjects')];
  const script = readFileSync(join(MODELS_FOLDER, 'training', 'subjects.py'));
  const path = join(folder, digest(listed, script, String(SUBJECT_WIDTH)));
  if (!existsSync(path)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${path}.json`, listed);
    runPython('subjects', `${path}.json`, `${path}.part`, '--width', String(SUBJECT_WIDTH));
    renameSync(`${path}.part`, path);
  }
  return new Float32Array(new Uint8Array(readFileSync(path)).buffer);
}

/** Ridge regression from what the engine knows of a sentence to the larger model's vector for it. */
export async function fitSubjectMap(corpora: string, meanings: Meanings): Promise<SubjectMap> {
  progress('Learning what sentences are about');
  const texts = textsFor(corpora);
  const wanted = taught(texts.flatMap(({ text, count }) => sentencesIn(text).slice(0, count)));
  const inputs = (await study(texts)).flatMap((sentences, at) =>
    sentences.slice(0, texts[at]!.count).map((sentence) => rawSubject([sentence], meanings)),
  );
  const size = inputs[0]!.length;
  const products = triangleOf(size);
  const columns = Array.from({ length: SUBJECT_WIDTH }, () => new Float32Array(size));
  inputs.forEach((input, row) => {
    addOuter(products, input);
    columns.forEach((column, at) => addInto(column, input, wanted[row * SUBJECT_WIDTH + at]));
  });
  const factor = cholesky(products, size, RIDGE);
  const weights = columns.map((column) => solveWith(factor, column));
  const largest = Math.max(...weights.map((column) => Math.max(...column.map(Math.abs))));
  return Array.from({ length: size }, (_, row) =>
    weights.map((column) => Math.round((STEPS_TO_LARGEST * column[row]!) / largest)),
  ).flat();
}
