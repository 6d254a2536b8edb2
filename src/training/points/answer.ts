import type { Demand } from '../../engine/task/demands';
import type { Span } from '../../engine/text/span';

/** What stands where a point should be made: its sentence, nothing, a gap where that was, a near miss or an echo. */
export type Case = 'made' | 'left-out' | 'cut' | 'near-miss' | 'echo';

export interface Point {
  text: string;
  demands: Demand[];
  /** The sentences that make it. */
  made: Span[];
  /** Those that only help to, which count neither way. */
  partly: Span[];
}

export interface Answer {
  isReal: boolean;
  prompt: string;
  text: string;
  points: Point[];
  /** The points that this answer is a trial of, by their indexes. */
  trials: Map<number, Case>;
}
