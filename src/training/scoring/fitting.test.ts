import { describe, expect, it } from 'vitest';
import { sigmoid } from '../../engine/maths/chance';
import { along } from '../../engine/maths/curve';
import { dot } from '../../engine/maths/numbers';
import { blended } from '../../engine/scoring/blend';
import { wideningFor } from '../../engine/scoring/ensemble';
import { PASSING_LEVEL } from '../../engine/scoring/pass-mark';
import { rankOf } from '../../engine/scoring/rank';
import { fitAnchors } from './anchors';
import { fitBlend } from './blend';
import { fitCappedBlend } from './capped-blend';
import { fitClassifier, lowered } from './classifier';
import { fitMargins } from './margins';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

describe('the classifier', () => {
  // One in four is true without the feature, and three in four with it.
  const samples = [0, 1].flatMap((feature) => times(4, (at) => ({ features: [feature, 1], label: at <= 2 * feature })));
  const chances = (weights) => [0, 1].map((feature) => sigmoid(dot(weights, [feature, 1])));
  const near = (values) => values.map((value) => expect.closeTo(value, 3));

  it('gives the share of true samples', () => {
    expect(chances(fitClassifier(samples, 1e-6))).toEqual(near([1 / 4, 3 / 4]));
  });

  it('counts a sample as often as its importance', () => {
    const weighted = samples.map((sample) => ({ ...sample, importance: sample.label ? 3 : 1 }));
    expect(chances(fitClassifier(weighted, 1e-6))).toEqual(near([1 / 2, 9 / 10]));
  });

  it('is drawn to even odds by its ridge', () => {
    expect(chances(fitClassifier(samples, 1e4))).toEqual(near([1 / 2, 1 / 2]));
  });

  it('is lowered by its intercept alone', () => expect(lowered([2, 1], 3)).toEqual([2, -2]));
});

describe('a blend', () => {
  const names = ['grammar', 'rarity'];
  const norms = { grammar: { mean: 0, deviation: 1 }, rarity: { mean: 0, deviation: 1 } };
  const grid = [-1, 0, 1].flatMap((grammar) => [-1, 0, 1].map((rarity) => ({ grammar, rarity })));
  const fitted = (scoreOf, ridge = 0) =>
    fitBlend(
      grid.map((signals) => ({ signals, score: scoreOf(signals) })),
      names,
      norms,
      ridge,
    );
  const both = ({ grammar, rarity }) => 3 + 2 * grammar + rarity;

  it.each([0, 5])('finds the weights behind the scores, and a ridge of %d does not shrink them', (ridge) => {
    expect(blended(fitted(both, ridge), { grammar: 1, rarity: -0.5 }, norms)).toBeCloseTo(4.5);
  });

  it('leaves out a signal that would need a negative weight', () => {
    expect(fitted(({ grammar, rarity }) => grammar - rarity).weights).toEqual({ grammar: expect.closeTo(1) });
  });
});

describe('a blend with a ceiling', () => {
  const norms = { grammar: { mean: 0, deviation: 1 }, rarity: { mean: 0, deviation: 1 } };
  const steps = times(9, (at) => at / 2 - 2);
  const casesBy = (scoreOf) =>
    steps.flatMap((grammar) =>
      steps.map((rarity) => ({ signals: { grammar, rarity }, score: scoreOf(grammar, rarity) })),
    );
  const part = (names, bias) => ({ names, ridge: 0, start: { weight: 0.5, bias } });
  const fitted = (cases, parts, { groups = [], steadiness = [] } = {}) =>
    fitCappedBlend(cases, parts, norms, { groups: [{ cases, weight: 1 }, ...groups], steadiness });

  it('learns that a text needs both of two things', () => {
    const cases = casesBy((grammar, rarity) => 3 + Math.min(grammar, rarity));
    const ranker = fitted(cases, [part(['grammar'], 3), part(['rarity'], 4)]);
    const rank = (grammar, rarity) => rankOf(ranker, { grammar, rarity });
    expect(rank(2, 2)).toBeGreaterThan(4.5);
    expect(rank(2, -1)).toBeLessThan(2.6);
    expect(rank(-1, 2)).toBeLessThan(2.6);
    expect(rank(2, -1)).toBeGreaterThan(rank(1, -1));
  });

  const both = casesBy((grammar, rarity) => 3 + 2 * grammar + rarity);
  const ratioOf = (demands) => {
    const { weights } = fitted(both, [part(['grammar', 'rarity'], 3)], demands).blends.cefr;
    return weights.rarity / weights.grammar;
  };

  it('leans less on a signal that moves when the score should not', () => {
    const changes = [{ before: { grammar: 0, rarity: 0 }, after: { grammar: 0, rarity: 1 } }];
    expect(ratioOf()).toBeCloseTo(0.5);
    expect(ratioOf({ steadiness: [{ changes, weight: 15 }] })).toBeCloseTo(0.05);
  });

  it('is moved by a limit only where it would pass it', () => {
    const limitAt = (score) => ({
      groups: [{ cases: [{ signals: { grammar: 0, rarity: 2 }, score }], weight: 1, isLimit: true }],
    });
    expect(ratioOf(limitAt(6))).toBeCloseTo(0.5);
    expect(ratioOf(limitAt(3))).toBeLessThan(0.3);
  });
});

describe('the margins of a range', () => {
  // The marks lie evenly around each prediction, and further from it for weaker and for shorter texts.
  const predictions = [2, 3, 4].flatMap((predicted) =>
    times(200, (at) => {
      const words = at % 2 ? 30 : 300;
      return { predicted, words, given: predicted + ((at - 99.5) / 100 / predicted) * wideningFor(words) };
    }),
  );
  const { low, high } = fitMargins('cefr', predictions);

  it.each([30, 300])('hold just over four marks in five for texts of %d words', (length) => {
    const texts = predictions.filter(({ words }) => words === length);
    const held = texts.filter(({ given, predicted, words }) => {
      const miss = (given - predicted) / wideningFor(words);
      return miss >= along(low, predicted) && miss <= along(high, predicted);
    });
    expect(held.length / texts.length).toBeGreaterThan(0.8);
    expect(held.length / texts.length).toBeLessThan(0.9);
  });

  it('are wider where the predictions miss more, and stay level beyond the predictions seen', () => {
    expect(along(high, 2)).toBeGreaterThan(1.3 * along(high, 4));
    expect(along(low, 6)).toBeCloseTo(along(low, 4));
  });
});

describe('the curve from ranks to levels', () => {
  // Each landmark's rank is half a level under its level.
  const material = (levelAt) => ({
    essays: [
      { corpus: 'fce', exam: 8, signals: { rank: PASSING_LEVEL - 0.5 } },
      { corpus: 'fce', exam: 16, signals: { rank: PASSING_LEVEL - 0.5 } },
      { cefr: 1, signals: { rank: 2 } },
      { cefr: 5, signals: { rank: 4 } },
    ],
    examined: times(600, (at) => ({ signals: { rank: at % 6 }, cefr: levelAt(at % 6) })),
    polished: [{ rank: 5.4 }],
  });
  const curveFor = (levelAt) => fitAnchors(material(levelAt), ({ rank }) => rank);

  it("passes through the examiners' levels", () => {
    const curve = curveFor((rank) => rank + 0.5);
    for (const rank of [1, 2.5, 5]) expect(along(curve, rank)).toBeCloseTo(rank + 0.5);
  });

  it('rises even where their levels fall', () => {
    const levels = curveFor((rank) => 6 - rank).map(([, level]) => level);
    levels.slice(1).forEach((level, at) => expect(level).toBeGreaterThan(levels[at]));
  });
});
