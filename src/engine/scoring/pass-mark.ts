import type { Scores } from '../assessment-parts';

/** From 12 an answer passes a B2 exam, and from 3.5 a text is B2. Both are shown rounded. */
export const [PASSING_MARK, PASSING_LEVEL] = [11.5, 3.5];

/** The whole mark to show beside a level. It passes exactly when the level is B2 or above, so the two never disagree. */
export function shownMark({ cefr, exam }: Pick<Scores, 'cefr' | 'exam'>): number {
  const mark = Math.round(exam);
  return cefr >= PASSING_LEVEL ? Math.max(mark, Math.ceil(PASSING_MARK)) : Math.min(mark, Math.floor(PASSING_MARK));
}
