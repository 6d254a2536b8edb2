import type { Assessment, Hint } from '../../../engine/assessment';
import { replaceSpan } from '../../../engine/text/span';
import { countWords } from '../../../engine/text/tokens';
import { withFixes } from '../../shared/feedback/wording';
import { textOf } from '../../shared/feedback/context';
import type { Mistake } from './mistakes';

export type Assess = (text: string) => Promise<Assessment>;

/** A sentence with one mistake, and the same sentence put right. */
export interface Repair {
  wrong: string;
  right: string;
  /** Its offsets are into `wrong`. */
  hint: Hint;
}

/** A longer sentence is a chore to read again, and a shorter one gives too little to go on. */
const WORDS = { least: 3, most: 24 };
/** bench/practice.ts measures how often an examiner agrees with the exercises that these two let through. */
const LEAST_CONFIDENCE = 0.85;
const MOST_ERROR_CHANCE = 0.3;
const CLAUSE_BREAK = /,? (?:and|but|so|because) (?=(?:I|we|you|he|she|it|they|there|my|our) )|; /i;

/** Many commas are a matter of taste, so one is never asked for, and never stands in the way. */
function isComma(text: string, hint: Hint): boolean {
  return hint.type === 'punctuation' && /^[\s,]*$/.test(textOf(text, hint) + (hint.suggestions[0] ?? ''));
}

function isSure({ sure, rule, point, confidence, suggestions }: Hint): boolean {
  return (
    suggestions.length > 0 && (sure ?? (rule !== undefined || (point !== undefined && confidence >= LEAST_CONFIDENCE)))
  );
}

function isClean(text: string, { hints, lessCertainHints, sentences }: Assessment): boolean {
  const isUndoubted = [...hints, ...lessCertainHints].every((hint) => isComma(text, hint));
  return isUndoubted && sentences.every(({ errorProbability }) => errorProbability <= MOST_ERROR_CHANCE);
}

/** The sentence, and then each of its clauses that could stand alone. */
function partsOf(sentence: string): string[] {
  const whole = sentence.replace(/\s+/g, ' ').replace(/ (?=[,.!?;:](?: |$))/g, '');
  const clauses = whole
    .split(CLAUSE_BREAK)
    .map((clause) => clause.charAt(0).toUpperCase() + clause.slice(1) + (/[.!?]\W*$/.test(clause) ? '' : '.'));
  const fits = (part: string): boolean => countWords(part) >= WORDS.least && countWords(part) <= WORDS.most;
  return [whole, ...(clauses.length > 1 ? clauses : [])].filter(fits);
}

/**
 * An exercise needs an answer that we are sure of. So the words are read again without the rest of their text, every
 * hint on them must be a sure one that the learner was shown, and with the fixes made they must read as good English.
 * `turn` chooses among several mistakes; the others are put right.
 */
export async function findRepair(mistake: Mistake, assess: Assess, turn = 0): Promise<Repair | null> {
  for (const part of partsOf(mistake.sentence)) {
    const hints = (await assess(part)).hints.filter((hint) => !isComma(part, hint));
    if (!hints.every((hint) => isSure(hint) && mistake.wrongWords.includes(textOf(part, hint)))) continue;
    const fixes = hints.map((hint) => ({ ...hint, fix: hint.suggestions[0] ?? '' }));
    // Spaces and stops are not worth an exercise.
    const worthwhile = fixes.filter(({ type, fix }) => type !== 'punctuation' || /\p{L}['’]/u.test(fix));
    const target = worthwhile[turn % worthwhile.length];
    const right = withFixes(part, fixes);
    if (!target || !isClean(right, await assess(right))) continue;

    const earlier = fixes.slice(0, fixes.indexOf(target));
    const start = withFixes(part.slice(0, target.start), earlier).length;
    const wrong = replaceSpan(right, { start, end: start + target.fix.length }, textOf(part, target));
    return { wrong, right, hint: { ...target, start, end: start + target.end - target.start } };
  }
  return null;
}
