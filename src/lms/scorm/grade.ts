import type { Flag } from '../../engine/assessment';
import { LEVELS, type Level } from '../../engine/scales';
import type { Grading } from './settings';

export const FULL_MARKS = 100;
export const MARKS_PER_LEVEL = 25;

/** A text with one of these flags gets no grade, and is left to the teacher. */
const BARRING_FLAGS = [
  'too-long',
  'not-english',
  'nonsense',
  'copies-prompt',
  'repeated',
  'off-topic',
] as const satisfies Flag[];

/** Why a text has its grade. `unchecked` is for one that the tutor could not read. */
export const VERDICTS = ['full', 'below-target', 'too-short', 'unchecked', ...BARRING_FLAGS] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Checked {
  text: string;
  wordCount: number;
  level: Level | null;
  flags: string[];
  modelsVersion?: string;
}

export interface Grade {
  /** From 0 to 100. */
  score: number | null;
  verdict: Verdict;
}

export function gradeOf({ minWords, target }: Grading, { level, wordCount, flags }: Checked): Grade {
  const barring = BARRING_FLAGS.find((flag) => flags.includes(flag));
  if (barring) return { score: null, verdict: barring };
  const isShort = wordCount < minWords;
  if (level === null || (isShort && !target)) return { score: null, verdict: 'too-short' };

  const levelsShort = Math.max(0, LEVELS.indexOf(target ?? level) - LEVELS.indexOf(level));
  const score = Math.max(0, FULL_MARKS - MARKS_PER_LEVEL * levelsShort);
  if (!isShort) return { score, verdict: levelsShort > 0 ? 'below-target' : 'full' };
  const share = Math.round((score * wordCount) / minWords);
  return { score: Math.min(share, FULL_MARKS - MARKS_PER_LEVEL), verdict: 'too-short' };
}
