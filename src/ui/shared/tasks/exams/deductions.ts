import type { Assessment } from '../../../../engine/assessment';
import { LONG_ENOUGH } from '../../../../engine/plan/job';
import { countWords } from '../../../../engine/text/tokens';

/** What an examiner would take marks off for. The scores weigh none of these. */
export type Deduction = { kind: 'task' | 'ideas' } | { kind: 'length'; missing: number };

interface Answer extends Pick<Assessment, 'flags' | 'uncredited' | 'wordCount'> {
  text: string;
  /** For each of the task's points, whether it was found or the learner has pointed at it. */
  pointsMade: boolean[];
}

/** An exam's estimate is given only where there are none. */
export function deductionsFor(
  { text, flags, uncredited, wordCount, pointsMade }: Answer,
  fewestWords = 0,
): Deduction[] {
  const deductions: Deduction[] = [];
  // One point that was not found is too often the tutor's miss.
  const makesNoPoint = pointsMade.length > 1 && !pointsMade.includes(true);
  if (flags.includes('off-topic') || makesNoPoint) deductions.push({ kind: 'task' });
  const notCounted = uncredited.filter(({ reason }) => reason !== 'required');
  const ownWords = notCounted.reduce((left, { start, end }) => left - countWords(text.slice(start, end)), wordCount);
  if (ownWords < LONG_ENOUGH * fewestWords) deductions.push({ kind: 'length', missing: fewestWords - ownWords });
  if (flags.includes('thin')) deductions.push({ kind: 'ideas' });
  return deductions;
}
