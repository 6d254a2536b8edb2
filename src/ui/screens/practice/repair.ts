import type { Assessment } from '../../../engine/assessment';
import { contains, replaceSpan, type Span } from '../../../engine/text/span';
import { countWords } from '../../../engine/text/tokens';
import type { StoredHint } from '../../../storage/result';
import { textOf } from '../../shared/feedback/context';
import { withFixes } from '../../shared/feedback/wording';
import type { Repair } from '../../state/practice/question';
import type { Mistake } from './mistakes';

export type Assess = (text: string) => Promise<Assessment>;

/** A longer sentence is a chore to read again, and a shorter one gives too little to go on. */
const WORDS = { least: 3, most: 24 };
/** bench/practice.ts measures how often an examiner agrees with the exercises that these two let through. */
const LEAST_CONFIDENCE = 0.85;
const MOST_ERROR_CHANCE = 0.3;
const CLAUSE_BREAK = /,? (?:and|but|so|because) (?=(?:I|we|you|he|she|it|they|there|my|our) )|; /gi;

/** Many commas are a matter of taste, so one is never asked for, and never stands in the way. */
function isComma(text: string, hint: Span & Pick<StoredHint, 'type'>, fix: string | null | undefined): boolean {
  return hint.type === 'punctuation' && /^[\s,]*$/.test(textOf(text, hint) + (fix ?? ''));
}

/** A hint that offered a second fix was not sure of its first. */
function isSure({ sure, rule, point, confidence = 0, fix, otherFixes }: StoredHint): boolean {
  if (fix === null) return false;
  return sure ?? (!otherFixes && (rule !== undefined || (point !== undefined && confidence >= LEAST_CONFIDENCE)));
}

function isClean(text: string, { hints, lessCertainHints, sentences }: Assessment): boolean {
  const isUndoubted = [...hints, ...lessCertainHints].every((hint) => isComma(text, hint, hint.suggestions[0]));
  return isUndoubted && sentences.every(({ errorProbability }) => errorProbability <= MOST_ERROR_CHANCE);
}

/** The sentence, and then each of its clauses that could stand alone. */
function partsOf(sentence: string): Span[] {
  const breaks = [...sentence.matchAll(CLAUSE_BREAK)];
  const starts = [0, ...breaks.map(({ 0: words, index }) => index + words.length)];
  const clauses = starts.map((start, at) => ({ start, end: breaks[at]?.index ?? sentence.length }));
  return [{ start: 0, end: sentence.length }, ...(clauses.length > 1 ? clauses : [])].filter((part) => {
    const count = countWords(textOf(sentence, part));
    return count >= WORDS.least && count <= WORDS.most;
  });
}

const withPlainSpaces = (words: string): string => words.replace(/\s+/g, ' ').replace(/ (?=[,.!?;:](?: |$))/g, '');

/** The words with one hint's mistake left in, and with none, each as a sentence that can stand alone. */
function repairOf(text: string, hints: StoredHint[], target: StoredHint, isClause: boolean): Repair {
  const start = withFixes(text.slice(0, target.start), hints.slice(0, hints.indexOf(target))).length;
  const mended = withFixes(text, hints);
  const [before, after] = [mended.slice(0, start), mended.slice(start + (target.fix ?? '').length)];
  const stop = /[.!?]\W*$/.test(mended) ? '' : '.';
  const whole = (words: string): string => {
    const sentence = before.replace(/\s+/g, ' ') + words + withPlainSpaces(after) + stop;
    return isClause ? replaceSpan(sentence, { start: 0, end: 1 }, sentence.charAt(0).toUpperCase()) : sentence;
  };
  const [wrong, from] = [textOf(text, target), before.replace(/\s+/g, ' ').length];
  return {
    wrong: whole(wrong),
    right: whole(target.fix ?? ''),
    hint: { ...target, start: from, end: from + wrong.length },
  };
}

/**
 * An exercise needs an answer that we are sure of. It is always the fix that the learner saw, and every hint in its
 * words must be a sure one. The engine can only refuse it: alone, without the rest of their text, the words must still
 * look wrong at that place, and with the fixes made they must read as good English.
 * `turn` chooses among several mistakes; the others are put right.
 */
export async function findRepair({ sentence, ...mistake }: Mistake, assess: Assess, turn = 0): Promise<Repair | null> {
  for (const part of partsOf(sentence)) {
    const text = textOf(sentence, part);
    const hints = mistake.hints
      .filter((hint) => contains(part, hint) && !isComma(sentence, hint, hint.fix))
      .map((hint) => ({ ...hint, start: hint.start - part.start, end: hint.end - part.start }));
    // Spaces and stops are not worth an exercise.
    const worthwhile = hints.filter(({ type, fix }) => type !== 'punctuation' || /\p{L}['’]/u.test(fix ?? ''));
    const target = worthwhile[turn % worthwhile.length];
    if (!target || !hints.every(isSure)) continue;

    const repair = repairOf(text, hints, target, part.start > 0);
    if (!isClean(repair.right, await assess(repair.right))) continue;
    const alone = await assess(repair.wrong);
    if (alone.hints.some(({ start, end }) => start <= repair.hint.end && end >= repair.hint.start)) return repair;
  }
  return null;
}
