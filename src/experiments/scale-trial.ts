import { sample } from 'simple-statistics';
import { fitRegression } from '../engine/linear/regression';
import { predict } from '../engine/linear/solver';
import { rmse } from '../engine/maths/metrics';
import { average } from '../engine/maths/numbers';
import { seededRandom } from '../engine/maths/random';
import { fitSecondStage, markOnScale, type ScaleInput } from '../engine/scoring/second-stage';
import { markdownTable } from '../training/report';
import { examplesOf, marksOf, viewIn } from './thesis/setting';
import { CORPORA, CORPUS_NAMES, corpusFeatures, type Featured } from '../training/scoring/corpus-features';
import { spaceFor } from '../training/scoring/linear';

const SIZES = [20, 50, 200];
const DRAWS = 20;
const COST = 0.3;

/**
 * One corpus plays the teacher. The shipped models have met all three, so the first stage here is a linear scorer
 * whose features and weights come from the other two alone.
 */
export async function tryScales(corpora: string): Promise<string> {
  const data = await corpusFeatures(corpora);
  // Write & Improve is part of the background corpus, so no scorer is a stranger to it.
  const rows = (['fce', 'ellipse'] as const).flatMap((target) => {
    const sources = CORPORA.filter((name) => name !== target);
    const view = viewIn(spaceFor(sources.map((name) => data[name].train)));
    const models = sources.map((name) => fitRegression(examplesOf(data[name].train, view), view.size, COST));
    const alone = (essay: Featured): ScaleInput => ({
      vector: view.vectorOf(essay),
      scores: { logWords: essay.features.measures.words },
    });
    const transferred = (essay: Featured): ScaleInput => {
      const { vector, scores } = alone(essay);
      const firstStage = sources.map((name, at) => [name, predict(models[at]!, vector)] as const);
      return { vector, scores: { ...scores, ...Object.fromEntries(firstStage) } };
    };
    const { train, test } = data[target];
    const errorOf = (markOf: (essay: Featured) => number): number => rmse(marksOf(test), test.map(markOf));
    return SIZES.map((size) => {
      const random = seededRandom(size);
      const draws = Array.from({ length: DRAWS }, () => sample(train, size, random));
      const guessing = draws.map((marked) => errorOf(() => average(marksOf(marked))));
      const trained = [alone, transferred].map((inputOf) =>
        draws.map((marked) => {
          const stage = fitSecondStage(marked.map(inputOf), marksOf(marked));
          return errorOf((essay) => markOnScale(stage, inputOf(essay)));
        }),
      );
      return [CORPUS_NAMES[target], `${size}`, ...[guessing, ...trained].map(average)];
    });
  });
  return markdownTable(['Corpus', 'Marked essays', 'Guessing the average', 'Without transfer', 'With transfer'], rows);
}
