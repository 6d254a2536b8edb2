import type { ChangeDesc } from '@codemirror/state';
import type { Assessment, Hint, NextStep, SentenceResult } from '../../../engine/assessment';
import type { Span } from '../../../engine/text/span';
import { isTouched } from '../../shared/editor/follow';

export interface ReviewedSentence extends SentenceResult {
  /** Whether what is said of it comes from a finished result. */
  isFinished: boolean;
}

export interface BaseNote extends Span {
  /** The same from one check to the next, so that an open hint stays open and keeps the focus. */
  id: number;
  key: string;
  sentence: ReviewedSentence | undefined;
}

/** The engine's hint, with how the page shows it. */
export interface HintNote extends BaseNote, Hint {
  reach: 'word';
  isLessCertain: boolean;
  /** A later check made it less certain, but it stays on the screen because the learner has seen it. */
  isKept: boolean;
  /** Whether its fixes have been tried out. */
  isTried: boolean;
}

export interface SentenceNote extends BaseNote {
  reach: 'sentence';
  sentence: ReviewedSentence;
  nextStep: NextStep;
}

/** Something that the tutor has to say about one place. Its offsets are into the text that was checked. */
export type Note = HintNote | SentenceNote;

export interface Review {
  text: string;
  assessment: Assessment;
  /** False while a better result for this text is to follow. */
  isFinished: boolean;
  sentences: ReviewedSentence[];
  /** In text order. */
  notes: Note[];
}

export const isHint = (note: Note): note is HintNote => note.reach === 'word';

/** A sentence whose next step is its hints needs no entry of its own. */
export const standsAlone = (note: Note): boolean => isHint(note) || note.nextStep.advice !== 'follow-hints';

export interface Filters {
  changes: ChangeDesc | null;
  dismissed: string[];
  showLessCertain: boolean;
}

/** The notes that still apply. A sentence loses its shading with its last hint, so shading always has a next step. */
export function shownNotes(notes: Note[], { changes, dismissed, showLessCertain }: Filters): Note[] {
  const hidden = new Set(dismissed);
  const left = notes.filter(
    (note) =>
      !hidden.has(note.key) &&
      !(changes && isTouched(note, changes, note.reach)) &&
      (showLessCertain || !isHint(note) || !note.isLessCertain || note.isKept),
  );
  const hinted = new Set(left.filter(isHint).map((note) => note.sentence));
  return left.filter((note) => standsAlone(note) || hinted.has(note.sentence));
}

/** An edit elsewhere in a hint's sentence may have corrected it, which only a new check can tell. */
export function isInChangedSentence(note: Note, changes: ChangeDesc | null): boolean {
  return changes !== null && note.sentence !== undefined && isTouched(note.sentence, changes, 'sentence');
}

/** False once so much has gone that the result describes another text. */
export function keepsMost(changes: ChangeDesc): boolean {
  let kept = 0;
  changes.iterGaps((_before, _after, length) => (kept += length));
  return 2 * kept >= changes.length;
}
