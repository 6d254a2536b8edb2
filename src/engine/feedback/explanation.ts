import type { Explanation } from '../assessment-parts';
import type { Span } from '../text/span';
import { LEAST_CONFIDENCE } from './calibration';
import type { Detection, Finding, Withheld, Checked } from './finding';
import { isShown, offeredFix } from './hints';
import type { JudgedSentence } from './verdict';

const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

export function placeOf({ slot }: Pick<Detection, 'slot'>, { tokens, end }: JudgedSentence): Span {
  return { start: tokens[slot]?.start ?? end, end: tokens[slot]?.end ?? end };
}

/** The models' findings that a stage was given and did not pass on. */
export function dropped(before: Finding[], after: Finding[], by: string, reason: string): Withheld[] {
  const kept = new Set(after.map(({ detections }) => detections));
  return before.flatMap(({ detections, start, end }) =>
    detections && !kept.has(detections) ? { start, end, by, reason } : [],
  );
}

function explained(finding: Finding, { context }: Checked): Explanation {
  const { start, end, rule, confidence, isNonWord, fixes: [best] } = finding; // prettier-ignore
  if (rule !== undefined) return { start, end, isGiven: true, by: `rule:${rule}`, reason: 'A rule applies here.' };
  const isGiven = isShown(finding, context);
  const place = isNonWord
    ? 'The dictionary lacks this word.'
    : `The chance that an examiner would mark this is ${percent(confidence)}${isGiven ? '' : ', which is too low'}.`;
  const fix = best
    ? `The chance that "${best.replacement.trim()}" is the fix is ${percent(best.chance)}${offeredFix(finding, context) ? '' : ', which is too low'}.`
    : 'No fix reads better than what is written.';
  return { start, end, isGiven, by: isGiven ? 'model' : 'threshold', reason: `${place} ${fix}` };
}

/** Why each place that a rule or a model flagged in one sentence has a hint, or has none. */
export function explain(checked: Checked): Explanation[] {
  const { sentence, detections, findings, withheld } = checked;
  const unlikely = detections
    .filter(
      ({ slot, confidence }) =>
        confidence < LEAST_CONFIDENCE && (sentence.reading.errors[slot] ?? 0) >= LEAST_CONFIDENCE,
    )
    .map((detection) => ({
      ...placeOf(detection, sentence),
      by: 'threshold',
      reason: `The chance that an examiner would mark this is ${percent(detection.confidence)}, which is too low.`,
    }));
  return [
    ...findings.map((finding) => explained(finding, checked)),
    ...[...withheld, ...unlikely].map((each) => ({ ...each, isGiven: false })),
  ].sort((a, b) => a.start - b.start);
}
