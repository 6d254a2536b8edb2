import { along, type Curve } from '../../engine/maths/curve';
import { normOf } from '../../engine/maths/numbers';
import { byTarget, type Target } from '../../engine/scales';
import { blended, type Norms } from '../../engine/scoring/blend';
import { predictTargets, type Ensemble, type Scorer } from '../../engine/scoring/ensemble';
import { QUALITIES, type Signal, type Signals } from '../../engine/scoring/signals';
import { writerOf, type Essay } from '../corpora/essay';
import { stableFraction } from '../corpora/files';
import { fitAnchors } from './anchors';
import { fitBlend, type Case, type Demands } from './blend';
import { givenScore } from './corpus-features';
import { fitMargins, type Prediction } from './margins';
import type { Material } from './material';
import { fitNonsense, honestIn } from './nonsense';
import type { Signalled } from './studied';

const FOLDS = 5;
const RIDGES = { level: 0.1, exam: 0.05, trait: 0.03 };
/** What FCE and CEFR-ASAG count for in the rank, against 1 for Write & Improve. */
const CORPUS_WEIGHTS = { exam: 1, examined: 0.5 };
/** Roughly what examiners would call each label and mark, so that the three corpora can be fitted as one. */
const LABELS_AS_LEVELS: Curve = [
  [0.75, 1.3],
  [1.25, 1.7],
  [2, 2.7],
  [3, 3.6],
  [5, 5.2],
  [6.5, 6.4],
];
const MARKS_AS_LEVELS: Curve = [
  [11, 3.5],
  [20, 5.5],
];
/** What it costs for a change to move the rank. This is also what keeps errors from outweighing all else. */
const STEADINESS = { typo: 18, sentence: 27 };
/** In levels, beyond the most that any honest text loses as nonsense. */
const NONSENSE_ALLOWANCE = 0.75;

/** A key press makes a paragraph, so it earns no level. */
const LEVEL_QUALITIES = QUALITIES.filter((quality) => quality !== 'paragraphs');

export function signalsFor(target: Target): Signal[] {
  const targets = [...new Set([target, 'cefr', 'exam', 'traits'] as const)];
  const opinions = targets.flatMap((name) => [`linear.${name}`, `encoder.${name}`] as const);
  // On development essays, the qualities make the exam mark worse.
  if (target === 'exam') return opinions;
  return [...opinions, ...(target === 'cefr' ? LEVEL_QUALITIES : QUALITIES)];
}

function casesOf(essays: Signalled<Essay>[], target: Target): Case[] {
  return essays.flatMap((essay) => {
    const score = givenScore(essay, target);
    return score === undefined ? [] : { signals: essay.signals, score };
  });
}

/** Signals are standardised on Write & Improve, which alone has every level. */
export function normsOf(essays: Signalled<Essay>[]): Norms {
  const levelled = casesOf(essays, 'cefr');
  const names = Object.keys(levelled[0]!.signals) as Signal[];
  return Object.fromEntries(names.map((name) => [name, normOf(levelled.map(({ signals }) => signals[name]))])) as Norms;
}

function demandsOn(target: Target, { essays, examined, changes }: Material): Demands {
  if (target !== 'cefr') return { ridge: target === 'exam' ? RIDGES.exam : RIDGES.trait };
  const asLevels = (scale: Target, curve: Curve): Case[] =>
    casesOf(essays, scale).map(({ signals, score }) => ({ signals, score: along(curve, score) }));
  return {
    ridge: RIDGES.level,
    pooled: [
      { cases: asLevels('cefr', LABELS_AS_LEVELS), weight: 1 },
      { cases: asLevels('exam', MARKS_AS_LEVELS), weight: CORPUS_WEIGHTS.exam },
      { cases: examined.map(({ signals, cefr }) => ({ signals, score: cefr })), weight: CORPUS_WEIGHTS.examined },
    ],
    steadiness: (['typo', 'sentence'] as const).map((kind) => ({ changes: changes[kind], weight: STEADINESS[kind] })),
  };
}

function fitScorer(material: Material): Scorer {
  const norms = normsOf(material.essays);
  const blends = byTarget((target) =>
    fitBlend(casesOf(material.essays, target), signalsFor(target), norms, demandsOn(target, material)),
  );
  const anchors = fitAnchors(material, (signals) => blended(blends.cefr, signals, norms));
  return { norms, blends, anchors, nonsense: fitNonsense(material, norms) };
}

export function foldOf(writer: string): number {
  return Math.floor(stableFraction(`fold ${writer}`) * FOLDS);
}

export function byFold<Value>(make: (fold: number) => Value): Value[] {
  return Array.from({ length: FOLDS }, (_, fold) => make(fold));
}

/** Each text's score from models fitted without its author. The level's are those of the examiners' answers. */
export function crossValidated(material: Material): Record<Target, Prediction[]> {
  const essays = material.essays.map((essay) => ({ ...essay, fold: foldOf(writerOf(essay)) }));
  const examined = material.examined.map((answer) => ({ ...answer, fold: foldOf(answer.id) }));
  const scorers = byFold((out) => {
    const isIn = ({ fold }: { fold: number }): boolean => fold !== out;
    return fitScorer({ ...material, essays: essays.filter(isIn), examined: examined.filter(isIn) });
  });
  return byTarget((target) =>
    (target === 'cefr' ? examined : essays).flatMap(({ signals, fold, ...text }) => {
      const given = givenScore(text, target);
      if (given === undefined) return [];
      return { given, predicted: predictTargets(scorers[fold]!, signals)[target], words: signals.wordCount };
    }),
  );
}

export function fitEnsemble(material: Material): Ensemble {
  const scorer = fitScorer(material);
  const predictions = crossValidated(material);
  const losses = honestIn(material).map((signals) => blended(scorer.nonsense, signals, scorer.norms));
  return {
    ...scorer,
    margins: byTarget((target) => fitMargins(target, predictions[target])),
    mostNonsense: Math.max(...losses) + NONSENSE_ALLOWANCE,
  };
}
