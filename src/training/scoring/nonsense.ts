import { quantile } from 'simple-statistics';
import { dot } from '../../engine/maths/numbers';
import type { Blend, Norms } from '../../engine/scoring/blend';
import type { Signal, Signals } from '../../engine/scoring/signals';
import { blendOf, standardised } from './blend';
import { fitClassifier } from './classifier';
import type { Material } from './material';

/**
 * Nonsense has hard words that make unusual pairs, read as wrongly chosen, and share no subject. A beginner's short text
 * can too, but it has few of those words, and its grammar and spelling are weak.
 */
const SIGNS: Signal[] = [
  'beyondB1',
  'beyondA2',
  'rarity',
  'variety',
  'usualPairs',
  'wordChoice',
  'acceptability',
  'unity',
  'words',
  'encoder.cefr',
  'harderWords',
  'grammar',
  'spelling',
];
const RIDGE = 1;
/** The share of honest texts that lose anything at all. */
const HONEST_LOSSES = 0.002;
/** Of all honest writing, edited prose is the likest to nonsense, so each text of it counts for this many. */
const POLISHED_IMPORTANCE = 5;
/** What is lost for each step in the log-odds of nonsense. */
const LEVELS_A_STEP = 0.3;

export function honestIn({ essays, examined, polished, openings }: Material): Signals[] {
  return [...[...essays, ...examined].map(({ signals }) => signals), ...polished, ...openings];
}

export function fitNonsense(material: Material, norms: Norms): Blend {
  const featuresOf = (signals: Signals): number[] => [...standardised(signals, SIGNS, norms), 1];
  const honest = honestIn(material).map((signals) => ({
    features: featuresOf(signals),
    label: false,
    importance: material.polished.includes(signals) ? POLISHED_IMPORTANCE : 1,
  }));
  const nonsense = material.changes.nonsense.flatMap(({ after }) =>
    after ? { features: featuresOf(after), label: true } : [],
  );
  const weights = fitClassifier([...honest, ...nonsense], RIDGE).map((weight) => weight * LEVELS_A_STEP);
  const free = quantile(
    honest.map(({ features }) => dot(features, weights)),
    1 - HONEST_LOSSES,
  );
  return blendOf(SIGNS, weights, weights.at(-1)! - free);
}
