import type { Hint } from '../assessment-parts';
import { overlaps, type Span } from '../text/span';
import type { Context, Finding, Fix } from './finding';
import type { Risk } from './meaning';

/** A second or third suggestion needs this share of the first one's chance. */
const ALTERNATIVE_SHARE = 0.3;
const MOST_SUGGESTIONS = 3;
const FIXLESS_MARGIN = 0.1;
const UNTRIED: Record<string, number> = {};
const ONE_SLIP = 1.2;
/** A fix that may change the meaning is worse than none, so it must be this much likelier than another. */
const RISK_MARGINS: Record<Risk, number> = { none: 0, 'other-word': 0.1, 'lost-word': 0.35, negation: 0.35 };
const LEAST_RESPELLING = 0.5;
/** An examiner often rewrites the words around a plain slip, so its respelling is right more often than it is theirs. */
const [PLAIN_SHARE, PLAIN_RESPELLING] = [0.72, 0.7];
/** From this chance, a respelling is taken by "Fix the sure ones". */
const SURE_RESPELLING = 0.85;

function collide(a: Span, b: Span): boolean {
  return overlaps(a, b) || (a.start === b.start && a.end === b.end);
}

/** Keeps the surer of two findings at one place, and puts the rest in text order. */
export function withoutCollisions(findings: Finding[]): Finding[] {
  const kept: Finding[] = [];
  for (const finding of findings.toSorted((a, b) => b.confidence - a.confidence)) {
    if (!kept.some((other) => collide(finding, other))) kept.push(finding);
  }
  return kept.sort((a, b) => a.start - b.start || a.end - b.end);
}

/** A rare but real word is left alone, unless it is plainly a slip for another. */
export function isRareWordLeft({ detections = [], fixes: [best] }: Finding): boolean {
  const { spellersChance = 0, share = 0, distance = Infinity } = best?.evidence ?? UNTRIED;
  const isPlainSlip = spellersChance >= PLAIN_RESPELLING && share >= PLAIN_SHARE && distance <= ONE_SLIP;
  return detections.some(({ isRare }) => isRare) && !isPlainSlip;
}

function isLikely(
  { chance, risk = 'none', evidence }: Fix,
  { isNonWord, rule }: Finding,
  { calibration }: Context,
): boolean {
  if (!isNonWord || risk === 'lost-word')
    return rule !== undefined || chance >= calibration.fixThreshold + RISK_MARGINS[risk];
  const { share = 0, spellersChance = 0 } = evidence ?? UNTRIED;
  return chance >= LEAST_RESPELLING || (share >= PLAIN_SHARE && spellersChance >= PLAIN_RESPELLING);
}

export function offeredFix(finding: Finding, context: Context): Fix | undefined {
  const [best] = finding.fixes;
  return best && isLikely(best, finding, context) ? best : undefined;
}

/** A hint with no fix is less often right and gives a learner less to go on, so it needs more confidence. */
export function isShown(finding: Finding, context: Context): boolean {
  const margin = offeredFix(finding, context) ? 0 : FIXLESS_MARGIN;
  return finding.confidence >= context.calibration.hintThreshold + margin;
}

/** Whether the first fix is of spelling, a capital or spacing, and safe to take without looking. */
function isSure({ type, action, rule, isNonWord, fixes: [best] }: Finding): boolean {
  if (rule !== undefined) return type === 'spelling' || type === 'capitals' || action.endsWith('-space');
  return isNonWord === true && type === 'spelling' && best?.evidence !== undefined && best.chance >= SURE_RESPELLING;
}

export function hintOf(finding: Finding, context: Context): Hint {
  const { start, end, type, action, confidence, fixes, rule, point } = finding;
  const typed = context.text.slice(start, end);
  const apostrophe = /\p{L}’/u.test(typed) ? '’' : "'";
  const best = offeredFix(finding, context);
  const offered = best ? fixes.filter(({ chance }) => chance >= best.chance * ALTERNATIVE_SHARE) : [];
  const different = new Set(offered.map(({ replacement }) => replacement.replaceAll("'", apostrophe)));
  const suggestions = [...different].filter((words) => words !== typed).slice(0, MOST_SUGGESTIONS);
  return {
    start,
    end,
    type,
    action,
    confidence,
    suggestions,
    ...(suggestions.length > 0 && isSure(finding) ? { sure: true } : {}),
    ...(rule === undefined ? {} : { rule }),
    ...(point && suggestions.length > 0 ? { point } : {}),
  };
}
