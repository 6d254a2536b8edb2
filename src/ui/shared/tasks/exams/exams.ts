import exams from '../../../../../content/exams/exams.json' with { type: 'json' };
import { LEVELS, type Level } from '../../../../engine/scales';

export interface Exam {
  id: string;
  /** A trade mark of its publisher, which stays as it is in every language. */
  name: string;
  scale: 'cambridge' | 'ielts';
  /** The lowest and highest scores that the publisher pairs with each level, as far as this exam reports them. */
  ranges: Partial<Record<Level, number[]>>;
}

export const EXAMS = exams as Exam[];
/** The mark out of 20 was learnt from answers to this exam, and means nothing for any other task. */
export const MARKED_EXAM = 'first';

export type Estimate = { low: number; high: number } | { below: number };

/** A level above the exam's reach gets its top range, as a candidate would. */
export function estimateOn({ ranges }: Exam, level: Level): Estimate {
  const reached = LEVELS.slice(0, LEVELS.indexOf(level) + 1).findLast((each) => ranges[each]);
  const [low, high] = (reached && ranges[reached]) ?? [];
  if (low !== undefined && high !== undefined) return { low, high };
  return { below: Math.min(...Object.values(ranges).flat()) };
}
