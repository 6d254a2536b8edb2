import type { Flag, Marking } from '../assessment-parts';
import { MODELS_VERSION } from '../models-version';

/** The marking of a text that the scoring models have not read. */
export function unmarked(flags: Flag[], points: string[] = []): Marking {
  return {
    modelsVersion: MODELS_VERSION,
    flags,
    scores: null,
    ranges: null,
    relevance: null,
    points: points.map(() => null),
    uncredited: [],
  };
}
