// Fits a blend together with its ceilings.
import { linearRegression } from 'simple-statistics';
import { addInto, dot } from '../../engine/maths/numbers';
import { memoised } from '../../engine/memoised';
import type { Norms } from '../../engine/scoring/blend';
import { capped, type Ranker } from '../../engine/scoring/rank';
import type { Signal, Signals } from '../../engine/scoring/signals';
import { blendOf, nonNegativeFit, standardised, type Case } from './blend';
import type { Change } from './material';

const SOFTNESS = 0.3;
/** Each step goes only part of the way, since the soft minimum is far from straight. */
const [STEPS, STRIDE] = [30, 0.5];

/** The blend, or one of its ceilings. */
export interface Part {
  names: Signal[];
  /** The penalty on its weights' squares. */
  ridge: number;
  /** Where its fit begins. The loss has several minima, so this decides which texts a ceiling comes to hold down. */
  start: { weight: number; bias: number };
}

/** Each `weight` is for a whole group. */
export interface Demands {
  /** On one common scale. With `isLimit`, a lower score than the case's costs nothing. */
  groups: { cases: Case[]; weight: number; isLimit?: boolean }[];
  /** Changes that should move it little, or with `mayFall` raise it little. */
  steadiness: { changes: Change[]; weight: number; mayFall?: boolean }[];
}

/** By Gauss–Newton steps, with no negative weight. The demands choose the weights, and `cases` then only set the scale. */
export function fitCappedBlend(cases: Case[], parts: Part[], norms: Norms, { groups, steadiness }: Demands): Ranker {
  let weights = parts.flatMap(({ names, start }) => [...names.map(() => start.weight), start.bias]);
  const ridges = parts.flatMap(({ names, ridge }) => [...names.map(() => ridge), 0]);
  const byPart = (): number[][] => {
    const rest = [...weights];
    return parts.map(({ names }) => rest.splice(0, names.length + 1));
  };
  const inputsOf = memoised((signals: Signals) =>
    parts.map(({ names }) => [...standardised(signals, names, norms), 1]),
  );
  const outcomeOf = (signals: Signals, split: number[][]): { value: number; slopes: number[] } => {
    const inputs = inputsOf(signals);
    const { value, slopes } = capped(
      inputs.map((own, at) => dot(own, split[at]!)),
      SOFTNESS,
    );
    return { value, slopes: inputs.flatMap((own, at) => own.map((input) => input * slopes[at]!)) };
  };

  for (let step = 0; step < STEPS; step++) {
    const [split, products, wanted] = [
      byPart(),
      weights.map(() => new Float32Array(weights.length)),
      weights.map(() => 0),
    ];
    const add = (error: number, slopes: number[], weight: number): void => {
      const aim = dot(slopes, weights) - error;
      slopes.forEach((slope, at) => {
        wanted[at]! += weight * slope * aim;
        addInto(products[at]!, slopes, weight * slope);
      });
    };
    for (const { cases: some, weight, isLimit } of groups) {
      for (const { signals, score } of some) {
        const { value, slopes } = outcomeOf(signals, split);
        if (!isLimit || value > score) add(value - score, slopes, weight / some.length);
      }
    }
    for (const { changes, weight, mayFall } of steadiness) {
      for (const change of changes) {
        const [before, after] = [outcomeOf(change.before, split), outcomeOf(change.after ?? change.before, split)];
        if (mayFall && after.value < before.value) continue;
        const slopes = after.slopes.map((slope, at) => slope - before.slopes[at]!);
        add(after.value - before.value, slopes, weight / changes.length);
      }
    }
    const best = nonNegativeFit(products, wanted, ridges, weights);
    weights = weights.map((weight, at) => (step === STEPS - 1 ? best[at]! : weight + STRIDE * (best[at]! - weight)));
  }

  const split = byPart();
  const { m: slope, b: shift } = linearRegression(
    cases.map(({ signals, score }) => [outcomeOf(signals, split).value, score]),
  );
  const [cefr, ...blends] = parts.map(({ names }, at) => {
    const scaled = split[at]!.map((weight) => weight * slope);
    return blendOf(names, scaled, scaled.at(-1)! + shift);
  });
  return { norms, blends: { cefr: cefr! }, ceilings: { blends, softness: SOFTNESS * slope } };
}
