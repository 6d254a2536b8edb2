import { along } from '../../engine/maths/curve';
import { clamp, normOf } from '../../engine/maths/numbers';
import { byTarget, type Target } from '../../engine/scales';
import { blended, type Norms } from '../../engine/scoring/blend';
import { predictTargets, scaleOf, type Ensemble, type Scorer } from '../../engine/scoring/ensemble';
import { rankOf } from '../../engine/scoring/rank';
import { OVERALL_OPINIONS, QUALITIES, type Signal } from '../../engine/scoring/signals';
import { writerOf, type Essay } from '../corpora/essay';
import { stableFraction } from '../corpora/files';
import { fitAnchors } from './anchors';
import { fitBlend } from './blend';
import { givenScore } from './corpus-features';
import { fitMargins, type Prediction } from './margins';
import { casesOf, type Material } from './material';
import { fitNonsense, honestIn } from './nonsense';
import { fitRanker } from './rank';
import type { Signalled } from './studied';

const FOLDS = 5;
const RIDGES = { exam: 0.05, trait: 0.03 };
/** In levels, beyond the most that any honest text loses as nonsense. */
const NONSENSE_ALLOWANCE = 0.75;

function signalsFor(target: Exclude<Target, 'cefr'>): Signal[] {
  // On development essays, the qualities make the exam mark worse, and these three traits make it better.
  if (target === 'exam') return [...OVERALL_OPINIONS, 'encoder.phraseology', 'encoder.syntax', 'encoder.vocabulary'];
  return [`linear.${target}`, `encoder.${target}`, ...OVERALL_OPINIONS, ...QUALITIES];
}

/** Signals are standardised on Write & Improve, which alone has every level. */
export function normsOf(essays: Signalled<Essay>[]): Norms {
  const levelled = casesOf(essays, 'cefr');
  const names = Object.keys(levelled[0]!.signals) as Signal[];
  return Object.fromEntries(names.map((name) => [name, normOf(levelled.map(({ signals }) => signals[name]))])) as Norms;
}

function fitScorer(material: Material): Scorer {
  const norms = normsOf(material.essays);
  const ranker = fitRanker(material, norms);
  const blends = byTarget((target) => {
    if (target === 'cefr') return ranker.blends.cefr;
    const ridge = target === 'exam' ? RIDGES.exam : RIDGES.trait;
    return fitBlend(casesOf(material.essays, target), signalsFor(target), norms, ridge);
  });
  const anchors = fitAnchors(material, (signals) => rankOf(ranker, signals));
  return { ...ranker, blends, anchors, nonsense: fitNonsense(material, norms) };
}

export function foldOf(writer: string): number {
  return Math.floor(stableFraction(`fold ${writer}`) * FOLDS);
}

export function byFold<Value>(make: (fold: number) => Value): Value[] {
  return Array.from({ length: FOLDS }, (_, fold) => make(fold));
}

/** One of Write & Improve's labels, on the examiners' scale. */
export function anchoredLabel({ anchors }: Scorer, label: number): number {
  const { low, high } = scaleOf('cefr');
  return clamp(along(anchors, label), low, high);
}

/** Each text's scores from models fitted without its author. The essays' levels are anchored. */
export function crossValidated(material: Material): { essays: Record<Target, Prediction[]>; examined: Prediction[] } {
  const essays = material.essays.map((essay) => ({ ...essay, fold: foldOf(writerOf(essay)) }));
  const examined = material.examined.map((answer) => ({ ...answer, fold: foldOf(answer.id) }));
  const scorers = byFold((out) => {
    const isIn = ({ fold }: { fold: number }): boolean => fold !== out;
    return fitScorer({ ...material, essays: essays.filter(isIn), examined: examined.filter(isIn) });
  });
  const predictionOf = ({ signals, fold }: Signalled<{ fold: number }>, target: Target, given: number): Prediction => ({
    given,
    predicted: predictTargets(scorers[fold]!, signals)[target],
    words: signals.wordCount,
  });
  return {
    essays: byTarget((target) =>
      essays.flatMap((essay) => {
        const given = givenScore(essay, target);
        if (given === undefined) return [];
        return predictionOf(essay, target, target === 'cefr' ? anchoredLabel(scorers[essay.fold]!, given) : given);
      }),
    ),
    examined: examined.map((answer) => predictionOf(answer, 'cefr', answer.cefr)),
  };
}

export function fitEnsemble(material: Material): Ensemble {
  const scorer = fitScorer(material);
  const { essays, examined } = crossValidated(material);
  const losses = honestIn(material).map((signals) => blended(scorer.nonsense, signals, scorer.norms));
  return {
    ...scorer,
    margins: byTarget((target) => fitMargins(target, [...essays[target], ...(target === 'cefr' ? examined : [])])),
    mostNonsense: Math.max(...losses) + NONSENSE_ALLOWANCE,
  };
}
