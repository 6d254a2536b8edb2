import type { Hint } from '../../engine/assessment';
import { loadEncoder } from '../../engine/encoder/encoder';
import type { Reading } from '../../engine/encoder/reading';
import { BloomFilter } from '../../engine/features/background';
import { sentenceEvidence, type Calibration } from '../../engine/feedback/calibration';
import { contextFor, type Tools } from '../../engine/feedback/feedback';
import { findMistakes, type Found } from '../../engine/feedback/findings';
import { hintOf, isShown } from '../../engine/feedback/hints';
import type { Reader } from '../../engine/feedback/mending';
import { loadLexicon } from '../../engine/lexicon/lexicon';
import { Speller } from '../../engine/lexicon/speller';
import { average } from '../../engine/maths/numbers';
import { readModel } from '../../engine/model-files';
import { readCorrected } from '../corpora/learners';
import { readOneStop } from '../corpora/native';
import { readCached } from '../encoder/cached-readings';
import { committedModels, writeJsonModel } from '../models-folder';
import { progress } from '../report';
import { cachedTagger } from '../scoring/cached-tagger';
import { fitTrees } from './boosting';
import { fitChoices } from './choices';
import { doubtExamples, fixExamples, joinExamples, type Read } from './examples';
import { hasEdit, HintTally } from './tally';

const TREES = { doubts: 120, joins: 50, fixes: 120 };
const HINT_THRESHOLDS = [0.46, 0.48, 0.5, 0.52, 0.54, 0.56];
const FIX_THRESHOLDS = [0.2, 0.25, 0.3, 0.35, 0.375, 0.4];
const FIRST_FIX_THRESHOLD = 0.35;
/** A wrong hint costs more trust than a missed one, so F0.5 is maximised only above this precision. */
const LEAST_HINT_PRECISION = 0.775;
/** A learner can do little with a hint that has no fix, so F0.5 is maximised only while this share have one. */
const LEAST_OFFERED = 0.77;

/** Each mended sentence is read once, however many steps of the fitting meet it. */
async function rememberingReader(): Promise<Reader> {
  const encoder = await loadEncoder(committedModels, loadLexicon(committedModels));
  const known = new Map<string, Reading>();
  return (sentences) => {
    const unread = sentences.filter((words) => !known.has(words.join('\n')));
    encoder.readWords(unread).forEach((reading, at) => known.set(unread[at]!.join('\n'), reading));
    return sentences.map((words) => known.get(words.join('\n'))!);
  };
}

function best<Row extends { fHalf: number }>(name: string, rows: Row[], isAllowed: (row: Row) => boolean): Row {
  for (const row of rows)
    progress(
      `${name} ${Object.entries(row)
        .map(([key, value]) => `${key} ${value.toFixed(3)}`)
        .join('  ')}`,
    );
  const [chosen] = rows.filter(isAllowed).sort((a, b) => b.fHalf - a.fHalf);
  if (!chosen) throw new Error(`No threshold for ${name} meets its floor`);
  return chosen;
}

/** Each step is fitted on what the steps before it find. */
export function fitCalibration(texts: Read[], tools: Omit<Tools, 'calibration'>, read: Reader): Calibration {
  // No hint reaches this threshold, so no fix is tried yet.
  const calibration: Calibration = {
    hintThreshold: 2,
    fixThreshold: FIRST_FIX_THRESHOLD,
    sentence: [],
    doubts: [],
    joins: [],
    fixes: [],
  };
  const contexts = texts.map((text) => contextFor(text, text.sentences, { ...tools, calibration }));
  const findAll = (): Found[] => texts.map(({ sentences }, at) => findMistakes(sentences, contexts[at]!, read));

  progress('Weighing the doubts');
  const doubted = findAll();
  calibration.doubts = fitTrees(
    texts.flatMap((text, at) => doubtExamples(text, doubted[at]!, tools.lexicon)),
    TREES.doubts,
  );
  calibration.joins = fitTrees(
    texts.flatMap((text, at) => joinExamples(text, doubted[at]!)),
    TREES.joins,
  );

  progress('Trying out the fixes');
  calibration.hintThreshold = Math.min(...HINT_THRESHOLDS);
  const tried = findAll();
  calibration.fixes = fitTrees(
    texts.flatMap((text, at) => fixExamples(text, tried[at]!)),
    TREES.fixes,
  );

  progress('Choosing the thresholds');
  const rated = findAll();
  const shownWith = (settings: Partial<Calibration>): Hint[][] =>
    rated.map(({ findings }, at) => {
      const context = { ...contexts[at]!, calibration: { ...calibration, ...settings } };
      return findings.flat().flatMap((finding) => (isShown(finding, context) ? hintOf(finding, context) : []));
    });
  const byHint = HINT_THRESHOLDS.map((threshold) => {
    const tally = new HintTally();
    shownWith({ hintThreshold: threshold }).forEach((hints, at) => tally.addDetection(texts[at]!, hints));
    const { precision, recall, fHalf } = tally.detection;
    return { threshold, precision, recall, fHalf };
  });
  calibration.hintThreshold = best('hints', byHint, ({ precision }) => precision >= LEAST_HINT_PRECISION).threshold;
  const byFix = FIX_THRESHOLDS.map((threshold) => {
    const [tally, shown] = [new HintTally(), shownWith({ fixThreshold: threshold })];
    shown.forEach((hints, at) => tally.addCorrection(texts[at]!, hints));
    const { precision, recall, fHalf } = tally.correction;
    const offered = average(shown.flat().map(({ suggestions }) => Number(suggestions.length > 0)));
    return { threshold, precision, recall, fHalf, offered };
  });
  calibration.fixThreshold = best('fixes', byFix, ({ offered }) => offered >= LEAST_OFFERED).threshold;

  calibration.sentence = fitChoices(
    texts.flatMap((text) =>
      text.sentences.map((sentence) => ({
        options: [[...sentenceEvidence(sentence.reading), 1]],
        chosen: hasEdit(sentence, text) ? 0 : -1,
      })),
    ),
  );
  return calibration;
}

/** Fits models/calibration.json on development essays, and on edited prose so that it learns when to keep quiet. */
export async function calibrateHints(corpora: string): Promise<void> {
  const marked = [
    ...readCorrected(corpora, 'dev'),
    ...readOneStop(corpora, 'dev').map((text) => ({ text, edits: [] })),
  ];
  const texts = (await readCached(marked)).map((sentences, at) => ({ ...marked[at]!, sentences }));
  const lexicon = await loadLexicon(committedModels);
  const phrases = new BloomFilter(await readModel(committedModels, 'background.bin'));
  const tools = { lexicon, speller: new Speller(lexicon), phrases, tagger: cachedTagger() };
  writeJsonModel('calibration.json', fitCalibration(texts, tools, await rememberingReader()));
}
