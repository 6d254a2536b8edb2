import type { HintPoint } from '../../../engine/assessment-parts';

/** The page of a teaching point, a word pair or a writing lesson. They share one set of ids. */
export function lessonAddress(id: string): string {
  return `#/lessons/${encodeURIComponent(id)}`;
}

/** The lesson that fits a hint best: that of its word pair, unless that would give away a withheld fix. */
export function lessonIdOf({ id, values }: HintPoint, mayFix: boolean): string {
  return (mayFix ? values.pair : undefined) ?? id;
}

/** A round of one lesson's exercises. */
export function practiceAddress(id: string): string {
  return `#/practice/${encodeURIComponent(id)}`;
}
