import type { NextStep, SentenceResult } from '../assessment-parts';
import { countsAsWord } from '../text/tokens';
import { logistic, sentenceEvidence } from './calibration';
import type { Detection, Checked } from './finding';
import { isShown } from './hints';
import type { JudgedSentence } from './verdict';

/** The chances of an error from which a sentence takes each step of shading. */
const SHADE_STEPS = [0.6, 0.8, 0.95];
const LONG_SENTENCE_WORDS = 30;
const WORTH_A_LOOK = 0.2;

function nextStepOf({ tokens }: JudgedSentence, detections: Detection[], hasHints: boolean): NextStep {
  if (hasHints) return { advice: 'follow-hints' };
  const [surest] = detections.toSorted((a, b) => b.confidence - a.confidence);
  if (surest && surest.confidence >= WORTH_A_LOOK) {
    const near = tokens.slice(Math.max(0, surest.slot - 1), surest.slot + 2);
    const place = { start: near[0]?.start ?? 0, end: near.at(-1)?.end ?? 0 };
    return { advice: 'look-near', place, type: surest.type };
  }
  return { advice: tokens.filter(countsAsWord).length >= LONG_SENTENCE_WORDS ? 'shorten' : 'reread' };
}

export function shadeSentence({ sentence, detections, findings, context }: Checked): SentenceResult {
  const { start, end, reading } = sentence;
  const shown = findings.filter((finding) => isShown(finding, context));
  // A detection that was suppressed, about a name for instance, must not shade its sentence either.
  const errors = reading.errors.map((error, slot) =>
    reading.diagnoses[slot] && !detections.some((detection) => detection.slot === slot) ? 0 : error,
  );
  const wasSuppressed = reading.errors.some((error, slot) => error >= 0.5 && errors[slot] === 0);
  const hasError = wasSuppressed ? Math.min(reading.hasError, 2 * Math.max(...errors)) : reading.hasError;
  const errorProbability = logistic(context.calibration.sentence, sentenceEvidence({ ...reading, errors, hasError }));
  const steps = SHADE_STEPS.filter((step) => errorProbability >= step).length;
  const shade = Math.max(steps, Number(shown.length > 0)) as SentenceResult['shade'];
  return {
    start,
    end,
    errorProbability,
    shade,
    nextStep: shade > 0 ? nextStepOf(sentence, detections, shown.length > 0) : null,
  };
}
