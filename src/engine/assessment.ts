import type {
  Explanation,
  FigureFinding,
  Hint,
  LevelledWord,
  Limit,
  Marking,
  SentenceResult,
  Vocabulary,
} from './assessment-parts';
import type { Outline } from './outline/parts';
import type { Guidance } from './teaching/advice/guidance';

// The parts have a file of their own, since the layers that make them may not import the teaching.
export * from './assessment-parts';

/** A plain value: it survives JSON and postMessage. Offsets are UTF-16 units into the text as given. */
export interface Assessment extends Marking {
  wordCount: number;
  /** Names the models that gave the hints. It differs with and without the reader, and says nothing of the scores. */
  hintsVersion: string;
  /** While the reader is at work: the offset up to which sentences have its hints. The rest have the preview's. */
  readUpTo?: number;
  /** The cause of the flag `too-long`. */
  exceeded?: Limit;
  /** Made before the encoder had arrived: it holds only the hints of the speller and the rules. */
  isEarly?: true;
  sentences: SentenceResult[];
  /** Those shown by default, in text order. They never overlap. */
  hints: Hint[];
  /** Shown only on request. They overlap neither each other nor `hints`. */
  lessCertainHints: Hint[];
  words: LevelledWord[];
  vocabulary: Vocabulary;
  guidance: Guidance;
  /** In text order. Only where the input has a chart. */
  figures?: FigureFinding[];
  /** Absent where the text has no scores, is too short for one, or is of no known kind. */
  outline?: Outline;
  explanation?: Explanation[];
}
