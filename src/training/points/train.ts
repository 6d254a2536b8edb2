import { dot } from '../../engine/maths/numbers';
import { isEcho } from '../../engine/task/echo';
import { fitFeatures, pairFeatures } from '../../engine/task/fit';
import type { DemandHeads, PointsModel } from '../../engine/task/model';
import type { Phrasing } from '../../engine/task/phrasing';
import { offeredBy, wantedBy, type Offered } from '../../engine/task/profiles';
import { bestSentences, verdictFeatures, type Fits } from '../../engine/task/rivalry';
import { stableFraction } from '../corpora/files';
import { writeModel } from '../models-folder';
import { progress } from '../report';
import { fitClassifier, lowered, type Sample } from '../scoring/classifier';
import { trialTable } from './figures';
import { fitHeads } from './heads';
import { answersOf, readAnswers, type ReadAnswer } from './material';

const FOLDS = 5;
const RIDGES = { fit: 2, verdict: 1 };
/** The share of left-out points that the threshold lets through, in real and model-written answers together. */
const FALSE_TICKS = 0.055;
const DIGITS = 4;

interface Weighed extends ReadAnswer {
  /** By point and sentence. */
  features: number[][][];
  echoes: boolean[][];
}

function weigh(answers: ReadAnswer[], heads: DemandHeads): Weighed[] {
  const offers = new Map<Phrasing, Offered>();
  return answers.map((answer) => {
    const points = wantedBy(answer.phrased.points, answer.phrased.prompt, heads);
    const sentences = answer.phrased.sentences.map((sentence) => {
      if (!offers.has(sentence)) offers.set(sentence, offeredBy(sentence, heads));
      return offers.get(sentence)!;
    });
    return {
      ...answer,
      features: fitFeatures(points, sentences, (point, at) => pairFeatures(points[point]!, sentences[at]!)),
      echoes: points.map((point) => sentences.map((sentence) => isEcho(point, sentence))),
    };
  });
}

function samplesOf({ trials, labels, echoes }: Weighed, features: number[][][]): Sample[] {
  return [...trials.keys()].flatMap((point) =>
    labels[point]!.flatMap((label, at) =>
      label === null || echoes[point]![at] ? [] : { features: features[point]![at]!, label },
    ),
  );
}

/** The later stages learn from heads that have not seen the task, as they will meet it in use. */
export async function trainPoints(corpora: string): Promise<void> {
  const answers = (await readAnswers(answersOf(corpora, 'train'))).map((answer) => ({
    ...answer,
    fold: Math.floor(stableFraction(answer.prompt) * FOLDS),
  }));
  const heads = fitHeads(answers, FOLDS);
  const weighed = heads.flatMap((own, fold) =>
    weigh(
      answers.filter((answer) => answer.fold === fold),
      own,
    ),
  );
  const fit = fitClassifier(
    weighed.flatMap((answer) => samplesOf(answer, answer.features)),
    RIDGES.fit,
  );
  const fitsOf = ({ features }: Weighed): Fits => features.map((row) => row.map((each) => dot(fit, each)));
  const verdict = fitClassifier(
    weighed.flatMap((answer) => samplesOf(answer, verdictFeatures(fitsOf(answer)))),
    RIDGES.verdict,
  );

  const trials = weighed.flatMap((answer) => {
    const best = bestSentences(fitsOf(answer), verdict, (point, at) => !answer.echoes[point]![at]);
    return [...answer.trials].map(([point, kind]) => ({
      isReal: answer.isReal,
      kind,
      verdict: best[point]!.verdict,
      isRight: answer.labels[point]![best[point]!.at] !== false,
    }));
  });
  const leftOut = trials.flatMap((trial) => (trial.kind === 'left-out' ? trial.verdict : [])).sort((a, b) => b - a);
  const threshold = leftOut[Math.floor(FALSE_TICKS * leftOut.length)]!;
  progress(trialTable(trials.map((trial) => ({ ...trial, isTicked: trial.verdict > threshold }))));

  const rounded = (weights: number[]): number[] => weights.map((weight) => Number(weight.toFixed(DIGITS)));
  const model: PointsModel = { heads: heads.at(-1)!, fit: rounded(fit), verdict: rounded(lowered(verdict, threshold)) };
  writeModel('points.bin', JSON.stringify(model));
}
