import type { Level } from '../../../../../engine/scales';

/** By task and level. "[link|However]" marks the words that a note is about. */
export type Answers = Record<string, Partial<Record<Level, string>>>;

