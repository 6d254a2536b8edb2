import type { Hint } from '../../assessment-parts';
import type { ReadSentence } from '../../encoder/reading';
import { Pattern } from '../../grammar/pattern';
import { overlapsAnyOf, spanOf, type Span } from '../../text/span';
import { find, type LabelledSentence } from './places';
import { RIGHT_USES } from './right-use-patterns';

/** Words in the right shape may still be the wrong words, which only the encoder can suspect. */
const MOST_DOUBT = 0.05;

const PATTERNS = Object.entries(RIGHT_USES).map(([point, source]) => ({ point, pattern: new Pattern(source) }));

export interface RightUse extends Span {
  /** The id of a teaching point. */
  point: string;
}

export function matchesIn(sentences: LabelledSentence[]): RightUse[] {
  return PATTERNS.flatMap(({ point, pattern }) =>
    find(sentences, pattern).map((found) => ({ ...spanOf(found), point })),
  );
}

/** A use is found by its pattern. Hints and doubts can only take one away. */
export function rightUsesIn(sentences: LabelledSentence[], read: ReadSentence[], hints: Hint[]): RightUse[] {
  const doubted = read.flatMap(({ tokens, reading }) =>
    tokens.filter((_, at) => (reading.errors[at] ?? 0) > MOST_DOUBT),
  );
  const isSuspect = overlapsAnyOf([...doubted, ...hints.map(({ start, end }) => ({ start: start - 1, end: end + 1 }))]);
  return matchesIn(sentences).filter((use) => !isSuspect(use));
}
