import { logit } from '../maths/chance';
import { sum } from '../maths/numbers';
import { splitSentences, wordsOf } from '../text/sentences';
import { contains } from '../text/span';
import { chanceFrom, type Evidence } from './calibration';
import type { Checked } from './finding';
import { hintOf, isShown, offeredFix } from './hints';
import type { ErrorModel } from './verdict';

/**
 * Other words than the examiner's are often right too. So from this chance of matching the examiner, about four
 * corrected sentences in five are right: see docs/hints.md.
 */
export const LIKELY_CORRECTION = 0.5;
/** Below this chance that all its fixes are right, a sentence is not worth reading again. */
const WORTH_READING = 0.15;

/** A sentence with all its fixes made. */
export interface Correction {
  text: string;
  chance: number;
  evidence: Evidence;
}

/** Undefined for a sentence with no hints, or with one that cannot be fixed within it. */
export function correctionOf(
  { sentence, detections, findings, context }: Checked,
  read: ErrorModel,
): Correction | undefined {
  const shown = findings.filter((finding) => isShown(finding, context));
  const chances = shown.map((finding) =>
    contains(sentence, finding) ? (offeredFix(finding, context)?.chance ?? 0) : 0,
  );
  const allRight = chances.reduce((product, chance) => product * chance, 1);
  if (shown.length === 0 || allRight < WORTH_READING) return undefined;

  let [text, copied] = ['', sentence.start];
  for (const hint of shown.map((finding) => hintOf(finding, context))) {
    text += context.text.slice(copied, hint.start) + (hint.suggestions[0] ?? context.text.slice(hint.start, hint.end));
    copied = hint.end;
  }
  text += context.text.slice(copied, sentence.end);
  const verdicts = read(splitSentences(text).map(wordsOf));
  if (verdicts.length === 0) return undefined;

  const isFixed = (slot: number): boolean =>
    shown.some(({ fixes: [fix], detections: own = [] }) => {
      const { from = -1, to = -1 } = fix?.rewrite ?? {};
      return own.some((detection) => detection.slot === slot) || (from <= slot && slot <= Math.max(from, to - 1));
    });
  const left = detections.filter(({ slot }) => !isFixed(slot)).map(({ confidence }) => confidence);
  const errors = verdicts.flatMap((verdict) => verdict.errors);
  const evidence = {
    guess: logit(0.9 * allRight * left.reduce((product, chance) => product * (1 - chance), 1)),
    fixes: shown.length,
    ruled: shown.filter(({ rule }) => rule !== undefined).length / shown.length,
    weakestFix: Math.min(...chances),
    worstLeft: Math.max(0, ...left),
    allLeft: sum(left),
    worstAfter: Math.max(...errors),
    allAfter: sum(errors),
    hasError: Math.max(...verdicts.map(({ hasError }) => hasError)),
    acceptable: Math.min(...verdicts.map(({ acceptable }) => acceptable)),
    length: sentence.tokens.length,
    errorRate: context.overview.errorRateOutside(sentence),
  };
  return { text, evidence, chance: chanceFrom(context.calibration.corrections, evidence) };
}
