// A sentence that makes one point is seldom the answer to another as well, and writers tend to keep the task's order.
import { sigmoid } from '../maths/chance';
import { clamp, dot, sum } from '../maths/numbers';

const ROUNDS = 6;
/** The odds of a fit at which a point is as well left without a sentence. */
const UNMADE_ODDS = 0.15;
const [LOWEST_FIT, HIGHEST_FIT, LOWEST_RIVAL] = [-12, 7, -5];

/** The log-odds that a sentence makes a point, by point and then by sentence. */
export type Fits = number[][];

/**
 * How hard each point claims each sentence, by belief propagation. A point that has another good sentence hardly
 * claims this one.
 */
function claimsIn(fits: Fits): { claims: number[][]; totals: number[] } {
  const odds = fits.map((row) => row.map((fit) => Math.exp(clamp(fit, LOWEST_FIT, HIGHEST_FIT))));
  let claims = odds.map((row) => row.map(() => 0));
  let totals = claims[0] ?? [];
  for (let round = 0; round < ROUNDS; round++) {
    claims = odds.map((row, point) => {
      const free = row.map((each, at) => each / (1 + totals[at]! - claims[point]![at]!));
      const all = sum(free);
      return row.map((each, at) => each / (UNMADE_ODDS + all - free[at]!));
    });
    totals = totals.map((_, at) => sum(claims.map((row) => row[at]!)));
  }
  return { claims, totals };
}

/** By point and sentence: its fit, its best rival's, how free it is, how far out of order, and 1. */
export function verdictFeatures(fits: Fits): number[][][] {
  const { claims, totals } = claimsIn(fits);
  const leaders = fits.map((row) => ({ at: row.indexOf(Math.max(...row)), chance: sigmoid(Math.max(...row) + 1) }));
  return fits.map((row, point) =>
    row.map((fit, at) => {
      const rival = Math.max(LOWEST_RIVAL, ...fits.map((other, index) => (index === point ? -Infinity : other[at]!)));
      const crossed = leaders.map((leader, index) => ((at - leader.at) * (point - index) < 0 ? leader.chance : 0));
      const taken = Math.min(6, Math.log1p(Math.max(0, totals[at]! - claims[point]![at]!)));
      return [fit, rival, taken, sum(crossed) / Math.max(1, fits.length - 1), 1];
    }),
  );
}

/** For each point, its likeliest sentence among those that `mayAnswer`, and the verdict on it. */
export function bestSentences(
  fits: Fits,
  verdict: number[],
  mayAnswer: (point: number, at: number) => boolean,
): { at: number; verdict: number }[] {
  return verdictFeatures(fits).map((row, point) => {
    const verdicts = row.map((features, at) => (mayAnswer(point, at) ? dot(verdict, features) : -Infinity));
    const best = Math.max(...verdicts);
    return { at: verdicts.indexOf(best), verdict: best };
  });
}
