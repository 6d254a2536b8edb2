import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Hint } from '../../engine/assessment';
import { loadTools } from '../../engine/early';
import { sentenceEvidence, type Calibration, type Weighing } from '../../engine/feedback/calibration';
import { contextFor, withRules } from '../../engine/assemble-feedback';
import type { Context, Checked } from '../../engine/feedback/finding';
import { check, type RuledSentence } from '../../engine/feedback/findings';
import { hintOf, isShown } from '../../engine/feedback/hints';
import { checkPassage } from '../../engine/feedback/passage-checks';
import { answered, type ErrorModel } from '../../engine/feedback/verdict';
import { inPassages } from '../../engine/reader/passages';
import { readCorrected } from '../corpora/learners';
import { readOneStop } from '../corpora/native';
import { readCached } from '../encoder/cached-readings';
import { STEPS } from '../manifest';
import { committedModels, MODELS_FOLDER, writeJsonModel } from '../models-folder';
import { progress } from '../report';
import { cachedTagger } from '../scoring/cached-tagger';
import { modelStamp } from '../stamps';
import { fitWeighing } from './boosting';
import { fitChoices } from './choices';
import { correctionExamples, detectionExamples, fixExamples, joinExamples, type Read } from './examples';
import { isKeptForLabels } from './labelled-essays';
import { rememberingEncoder, rememberingReader } from './remembering';
import { hasEdit, HintTally } from './tally';

type Checker = (sentences: RuledSentence[], context: Context) => Checked[];

const TREES = { detections: 120, joins: 50, fixes: 140, corrections: 40 };
const HINT_THRESHOLDS = [0.48, 0.5, 0.52, 0.54, 0.56, 0.58];
const FIX_THRESHOLDS = [0.3, 0.35, 0.375, 0.4, 0.425, 0.45, 0.475, 0.5];
const FIRST_FIX_THRESHOLD = 0.4;
/** A wrong hint costs more trust than a missed one, so F0.5 is maximised only above this precision. */
const LEAST_HINT_PRECISION = 0.775;
/** A learner can do little with a hint that has no fix, so F0.5 is maximised only while this share have one. */
const LEAST_OFFERED = 0.72;
const UNFITTED: Weighing = { names: [], trees: [] };

function best<Row extends { fHalf: number }>(name: string, rows: Row[], isAllowed: (row: Row) => boolean): Row {
  for (const row of rows) {
    const figures = Object.entries(row).map(([key, value]) => `${key} ${value.toFixed(3)}`);
    progress(`${name} ${figures.join('  ')}`);
  }
  const [chosen] = rows.filter(isAllowed).sort((a, b) => b.fHalf - a.fHalf);
  if (!chosen) throw new Error(`No threshold for ${name} meets its floor`);
  return chosen;
}

function chooseThresholds(texts: Read[], rated: Checked[][], calibration: Calibration): void {
  function tallyWith(settings: Partial<Calibration>): HintTally {
    const tally = new HintTally();
    rated.forEach((checked, at) => {
      const hints = checked.flatMap(({ findings, context: own }): Hint[] => {
        const context = { ...own, calibration: { ...calibration, ...settings } };
        return findings.flatMap((finding) => (isShown(finding, context) ? hintOf(finding, context) : []));
      });
      // Edited prose has no examiner, and so says nothing of how the figures will stand on essays.
      if (texts[at]!.edits?.length !== 0) tally.add(texts[at]!, hints, texts[at]!.sentences);
    });
    return tally;
  }
  const byHint = HINT_THRESHOLDS.map((threshold) => {
    const { precision, recall, fHalf } = tallyWith({ hintThreshold: threshold }).detection;
    return { threshold, precision, recall, fHalf };
  });
  calibration.hintThreshold = best('hints', byHint, ({ precision }) => precision >= LEAST_HINT_PRECISION).threshold;
  const byFix = FIX_THRESHOLDS.map((threshold) => {
    const { correction, detection, offered, corrected, spoilt } = tallyWith({ fixThreshold: threshold });
    const { precision, recall, fHalf } = correction;
    return { threshold, precision, recall, fHalf, offered, corrected, spoilt, detection: detection.fHalf };
  });
  calibration.fixThreshold = best('fixes', byFix, ({ offered }) => offered >= LEAST_OFFERED).threshold;
}

/** Each step is fitted on what the steps before it find. */
async function fitCalibration(corpora: string, checker: Checker, encoder: ErrorModel): Promise<Calibration> {
  // Edited prose teaches it when to keep quiet.
  const marked = [
    ...readCorrected(corpora, 'dev').filter((_, at) => !isKeptForLabels(at)),
    ...readOneStop(corpora, 'dev').map((text) => ({ text, edits: [] })),
  ];
  const texts = (await readCached(marked)).map((sentences, at) => ({ ...marked[at]!, sentences }));
  const calibration: Calibration = {
    hintThreshold: Math.min(...HINT_THRESHOLDS),
    fixThreshold: FIRST_FIX_THRESHOLD,
    sentence: [],
    detections: UNFITTED,
    joins: UNFITTED,
    fixes: UNFITTED,
    corrections: UNFITTED,
  };
  const tools = { ...(await loadTools(committedModels)), calibration, tagger: cachedTagger() };
  const contexts = texts.map((text) => contextFor(text, text.sentences, tools));
  const ruled = texts.map(({ sentences }, at) => withRules(sentences, contexts[at]!));
  const checkAll = (): Checked[][] => ruled.map((sentences, at) => checker(sentences, contexts[at]!));

  progress('Weighing the detections');
  const detected = checkAll();
  const examples = <Example>(of: (text: Read, checked: Checked[]) => Example[], all: Checked[][]): Example[] =>
    texts.flatMap((text, at) => of(text, all[at]!));
  calibration.detections = fitWeighing(examples(detectionExamples, detected), TREES.detections);
  calibration.joins = fitWeighing(examples(joinExamples, detected), TREES.joins);

  progress('Trying out the fixes');
  calibration.fixes = fitWeighing(examples(fixExamples, checkAll()), TREES.fixes);

  progress('Choosing the thresholds');
  const rated = checkAll();
  chooseThresholds(texts, rated, calibration);
  calibration.corrections = fitWeighing(
    examples((text, checked) => correctionExamples(text, checked, encoder), rated),
    TREES.corrections,
  );
  calibration.sentence = fitChoices(
    examples(
      (text, checked) =>
        checked.map(({ sentence }) => ({
          options: [[...sentenceEvidence(sentence.reading), 1]],
          chosen: hasEdit(sentence, text) ? 0 : -1,
        })),
      rated,
    ),
  );
  return calibration;
}

function write(setUp: 'quick' | 'reader', step: 'calibration' | 'reader-calibration', calibration: Calibration): void {
  const { makes, restsOn } = STEPS[step];
  writeJsonModel(makes[0], calibration);
  const versions = JSON.parse(readFileSync(join(MODELS_FOLDER, 'hints-versions.json'), 'utf8')) as object;
  writeJsonModel('hints-versions.json', { ...versions, [setUp]: modelStamp([...makes, ...restsOn]) });
}

/** Fits the small encoder's calibration, on development essays. */
export async function calibrateHints(corpora: string): Promise<void> {
  const encoder = await rememberingEncoder();
  const checker: Checker = (sentences, context) => answered(check(sentences, context, encoder), encoder);
  write('quick', 'calibration', await fitCalibration(corpora, checker, encoder));
}

/** Fits the calibration of the small encoder's blend with the reader. */
export async function calibrateReader(corpora: string): Promise<void> {
  const [encoder, reader] = [await rememberingEncoder(), await rememberingReader()];
  const checker: Checker = (sentences, context) =>
    inPassages(sentences).flatMap((passage) => answered(checkPassage(passage, context, encoder), reader));
  write('reader', 'reader-calibration', await fitCalibration(corpora, checker, encoder));
}
