import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mae, rmse, spearman } from '../engine/maths/metrics';
import { permutationTest } from '../engine/maths/significance';
import { readFce } from '../training/corpora/fce';
import { ENCODER_WORK, prepareOnce } from '../training/encoder/train';
import { runPython } from '../training/python';
import { markdownTable } from '../training/report';
import { examplesOf, viewIn } from './thesis/setting';
import { corpusFeatures } from '../training/scoring/corpus-features';
import { spaceFor } from '../training/scoring/linear';

/** Elks's comparison on FCE's test answers. models/training/experiments/elks.py fits each model and writes its marks. */
export async function reportElks(corpora: string): Promise<string> {
  await prepareOnce(corpora);
  const { fce } = await corpusFeatures(corpora);
  const view = viewIn(spaceFor([fce.train]));
  const rowsOf = (split: 'train' | 'test'): unknown[] =>
    examplesOf(fce[split], view).map(({ vector, mark }) => [mark, [...vector.indices], [...vector.values]]);
  writeFileSync(
    join(ENCODER_WORK, 'features.json'),
    JSON.stringify({ size: view.size, train: rowsOf('train'), test: rowsOf('test') }),
  );
  runPython('experiments.elks', ENCODER_WORK);
  const { forest, ...encoders } = JSON.parse(readFileSync(join(ENCODER_WORK, 'elks.json'), 'utf8')) as Record<
    string,
    number[]
  >;
  // The encoders mark every answer, even one that has no mark to compare with.
  const ids = readFce(corpora, 'test').map(({ id }) => id);
  const runs = Object.entries(encoders).map(
    ([name, marks]) => [name, fce.test.map(({ id }) => marks[ids.indexOf(id)]!)] as const,
  );
  const given = fce.test.map(({ mark }) => mark);
  const pretrained = runs.find(([name]) => name === 'pretrained')![1];
  return markdownTable(
    ['Model', 'MAE', 'RMSE', 'Spearman', 'p against pretrained'],
    [['random forest', forest!] as const, ...runs].map(([name, marks]) => [
      name,
      ...[mae, rmse, spearman].map((metric) => metric(given, marks)),
      marks === pretrained ? '' : permutationTest(rmse, given, pretrained, marks),
    ]),
  );
}
