import { median, quantile } from 'simple-statistics';
import { addOuter, cholesky, solveWith, triangleOf } from '../../engine/maths/cholesky';
import type { Curve } from '../../engine/maths/curve';
import { average, clamp } from '../../engine/maths/numbers';
import { PASSING_LEVEL, PASSING_MARK } from '../../engine/scoring/pass-mark';
import type { Signals } from '../../engine/scoring/signals';
import type { Material } from './material';

/** The curve may bend at these ranks. */
const KNOTS = [0, 1, 2, 3, 4, 5, 6, 7];
/** What a bend costs, and what each landmark counts for, against 1 for an answer that examiners have levelled. */
const WEIGHTS = { bend: 20, passMark: 90, beginners: 80, advanced: 40, polished: 11 };
/** These shares of Write & Improve's A1 texts should stay under B1, and of its C texts should be above B2. */
const [BEGINNERS_SHARE, ADVANCED_SHARE] = [0.8, 0.85];
const [LEAST_B1, LEAST_C1] = [2.5, 4.5];
export const POLISHED_LEVEL = 5.9;
const LEAST_SLOPE = 0.2;

interface Landmark {
  rank: number;
  level: number;
  weight: number;
}

function landmarksOf({ essays, examined, polished }: Material, rankOf: (signals: Signals) => number): Landmark[] {
  const ranksOf = (texts: { signals: Signals }[]): number[] => texts.map(({ signals }) => rankOf(signals));
  const exam = essays.filter(({ corpus }) => corpus === 'fce');
  const failing = average(exam.map((essay) => Number(essay.exam! < PASSING_MARK)));
  const beginners = essays.filter(({ cefr = Infinity }) => cefr < 1.5);
  const advanced = essays.filter(({ cefr = 0 }) => cefr >= LEAST_C1);
  return [
    ...examined.map(({ signals, cefr }) => ({ rank: rankOf(signals), level: cefr, weight: 1 })),
    // As many of a B2 exam's answers are under B2 as fail it.
    { rank: quantile(ranksOf(exam), failing), level: PASSING_LEVEL, weight: WEIGHTS.passMark },
    { rank: quantile(ranksOf(beginners), BEGINNERS_SHARE), level: LEAST_B1, weight: WEIGHTS.beginners },
    { rank: quantile(ranksOf(advanced), 1 - ADVANCED_SHARE), level: LEAST_C1, weight: WEIGHTS.advanced },
    { rank: median(polished.map(rankOf)), level: POLISHED_LEVEL, weight: WEIGHTS.polished },
  ];
}

/** The smooth, rising curve from ranks to levels that passes nearest to the landmarks. */
export function fitAnchors(material: Material, rankOf: (signals: Signals) => number): Curve {
  const [products, wanted] = [triangleOf(KNOTS.length), KNOTS.map(() => 0)];
  for (const { rank, level, weight } of landmarksOf(material, rankOf)) {
    const shares = KNOTS.map((knot) => Math.max(0, 1 - Math.abs(clamp(rank, KNOTS[0]!, KNOTS.at(-1)!) - knot)));
    addOuter(products, shares, weight);
    shares.forEach((share, at) => (wanted[at]! += weight * share * level));
  }
  for (const middle of KNOTS.slice(1, -1)) {
    addOuter(
      products,
      KNOTS.map((knot) => [-2, 1][Math.abs(knot - middle)] ?? 0),
      WEIGHTS.bend,
    );
  }
  const levels = solveWith(cholesky(products, KNOTS.length, 0), wanted);
  let last = -Infinity;
  return KNOTS.map((knot, at) => [knot, (last = Math.max(levels[at]!, last + LEAST_SLOPE))]);
}
