import type { HintPoint } from '../../../engine/assessment-parts';

/** The page of a teaching point, a word pair or a writing lesson. They share one set of ids. */
export function lessonAddress(id: string): string {
  return `#/lessons/${encodeURIComponent(id)}`;
}

/** The lesson that fits a hint best: that of its word pair, if it has one. */
export function lessonIdOf({ id, values }: HintPoint): string {
  return values.pair ?? id;
}

/** A round of one lesson's exercises. */
export function practiceAddress(id: string): string {
  return `#/practice/${encodeURIComponent(id)}`;
}
