// The heads that read a point or a sentence alone. Each is a ridge regression.
import { addOuter, cholesky, solveWith, triangleOf, type Triangle } from '../../engine/maths/cholesky';
import { addInto, average, normOf } from '../../engine/maths/numbers';
import { DEMAND_NAMES, type Demand } from '../../engine/task/demands';
import { nearest } from '../../engine/task/fit';
import { HEAD_STEPS, type DemandHeads } from '../../engine/task/model';
import { viewOf, wordViewOf, type Phrasing } from '../../engine/task/phrasing';
import type { ReadAnswer } from './material';

const RIDGES = { asks: 1, meets: 3, takenUp: 3 };
/** Keeps a rare demand's deviations from being huge. */
const ADDED_DEVIATION = 0.05;
/** Brings a word that answers usually take up to about 1. */
const TAKEN_UP_SCALE = 3;

interface Row {
  fold: number;
  view: Float32Array;
  targets: number[];
}

/** For each of `folds`, a head for each target, fitted on the rows of the other folds. The last is fitted on them all. */
function regress(rows: Row[], folds: number, ridge: number): number[][][] {
  const size = rows[0]!.view.length + 1;
  const blank = (): { products: Triangle; columns: Float32Array[] } => ({
    products: triangleOf(size),
    columns: rows[0]!.targets.map(() => new Float32Array(size)),
  });
  const sums = Array.from({ length: folds }, blank);
  for (const { fold, view, targets } of rows) {
    const input = Float32Array.from([...view, 1]);
    addOuter(sums[fold]!.products, input);
    targets.forEach((target, at) => target !== 0 && addInto(sums[fold]!.columns[at]!, input, target));
  }
  return Array.from({ length: folds + 1 }, (_, heldOut) => {
    const total = blank();
    for (const { products, columns } of sums.toSpliced(heldOut, 1)) {
      products.forEach((value, at) => (total.products[at]! += value));
      columns.forEach((column, at) => addInto(total.columns[at]!, column));
    }
    const factor = cholesky(total.products, size, ridge);
    return total.columns.map((column) =>
      Array.from(solveWith(factor, column), (weight) => Math.round(weight * HEAD_STEPS)),
    );
  });
}

const marksOf = (demands: Iterable<Demand>): number[] =>
  DEMAND_NAMES.map((name) => Number([...demands].includes(name)));

/** One set of heads for each fold, which has not seen it, and last the set that has seen them all. */
export function fitHeads(answers: (ReadAnswer & { fold: number })[], folds: number): DemandHeads[] {
  // Folds share some common points and sentences, so each keeps its own.
  const seen = Array.from({ length: folds }, () => ({
    points: new Map<Phrasing, { demands: Demand[]; makers: Set<Phrasing> }>(),
    sentences: new Map<Phrasing, Set<Demand>>(),
  }));
  for (const { fold, points, phrased, labels } of answers) {
    const own = seen[fold]!;
    phrased.sentences.forEach((sentence, at) => {
      const demands = points.flatMap((point, index) => (labels[index]![at] ? point.demands : []));
      if (demands.length === 0 && labels.some((row) => row[at] === null)) return;
      own.sentences.set(sentence, new Set([...(own.sentences.get(sentence) ?? []), ...demands]));
    });
    phrased.points.forEach((point, index) => {
      const makers = [
        ...(own.points.get(point)?.makers ?? []),
        ...phrased.sentences.filter((_, at) => labels[index]![at]),
      ];
      own.points.set(point, { demands: points[index]!.demands, makers: new Set(makers) });
    });
  }
  const points = seen.flatMap((own, fold) => [...own.points].map(([point, known]) => ({ fold, point, ...known })));
  const sentences = seen.flatMap((own, fold) =>
    [...own.sentences].map(([sentence, met]) => ({ fold, sentence, marks: marksOf(met) })),
  );

  const asks = points.map(({ fold, point, demands }) => ({
    fold,
    view: viewOf(point, 'asks'),
    targets: marksOf(demands),
  }));
  const norms = DEMAND_NAMES.map((_, at) => normOf(sentences.map(({ marks }) => marks[at]!)));
  const meets = sentences.map(({ fold, sentence, marks }) => ({
    fold,
    view: viewOf(sentence, 'answers'),
    targets: [
      ...norms.map(({ mean, deviation }, at) => (marks[at]! - mean) / (deviation + ADDED_DEVIATION)),
      Math.max(...marks),
    ],
  }));
  // A word is taken up as far as its point's answers come nearer to it than any sentence does.
  const anySentences = sentences
    .filter((_, at) => at % Math.ceil(sentences.length / 20) === 0)
    .map(({ sentence }) => sentence);
  const takenUp = points.flatMap(({ fold, point, makers }) =>
    (makers.size > 0 ? point.content : []).map((word) => {
      const nearness = (among: Phrasing[]): number => average(among.map(({ content }) => nearest(word, content)));
      return {
        fold,
        view: wordViewOf(word.meaning),
        targets: [TAKEN_UP_SCALE * (nearness([...makers]) - nearness(anySentences))],
      };
    }),
  );
  const [meetsHeads, takenUpHeads] = [regress(meets, folds, RIDGES.meets), regress(takenUp, folds, RIDGES.takenUp)];
  return regress(asks, folds, RIDGES.asks).map((heads, at) => ({
    asks: heads,
    meets: meetsHeads[at]!,
    takenUp: takenUpHeads[at]![0]!,
  }));
}
