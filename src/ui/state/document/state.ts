import type { ChangeDesc } from '@codemirror/state';
import { shallow } from 'zustand/shallow';
import { MAX_WORDS, type Assessment } from '../../../engine/assessment';
import { exceededLimit } from '../../../engine/limits';
import type { Span } from '../../../engine/text/span';
import type { Content, Settings } from '../../../storage/records';
import type { ShownFix } from '../../../storage/shown-fixes';
import { allows, type Help } from '../../../storage/task';
import { follow, type Reach } from '../../shared/editor/follow';
import type { FixStep } from './fix-record';
import { isInChangedSentence, shownNotes, type Note, type Review } from './notes';
import { focusOn, type Plan } from './plan';

export type FeedbackTab = 'plan' | 'hints' | 'words';

/** A note opens over the text or inside the list. One opened by a button takes the focus. */
export interface OpenNote {
  id: number;
  where: 'text' | 'list';
  takesFocus?: boolean;
}

/** `tutor` is a fix or a sample, which the learner can undo. `elsewhere` is another tab or a frame's host. */
export type EditSource = 'typing' | 'tutor' | 'elsewhere';

/** All that is known about the open text. `Content` is the part that is stored. */
export interface DocumentState extends Content {
  /** Rises with every change to the text. */
  version: number;
  /** What made this version; null for the text as it was opened. */
  source: EditSource | null;
  wordCount: number;
  hasTyped: boolean;
  /** True while the learner's last word at the end of the text is newer than their last request. */
  isWritingOn: boolean;
  /** The text before the fix that was just applied, while that fix is the last edit. */
  beforeFix: string | null;
  /** The latest fixes since the text was opened, which the editor can undo and redo. */
  fixSteps: FixStep[];

  /** Holds the answer still at the end of an exam, until the learner chooses to go on. */
  isExamOver: boolean;

  settings: Settings;
  /** Whether the settings are a learner's own, and so worth adding words to. */
  isPersonal: boolean;
  /** Takes the place of the task's own level of help. */
  help: Help | null;

  /** A new value starts a check, and null calls it off. `restore` assesses `checkedText`, and not `text`. */
  request: { kind: 'check' | 'restore' } | null;
  /** True from the learner's request until its first result, and through a failure. */
  isAsked: boolean;
  /** As `isAsked`, but false after a failure. */
  isChecking: boolean;
  /** How many of the learner's requests have had a result. */
  answered: number;
  /** The full result of the last check that the learner asked for, even if they have typed since. */
  checked: { text: string; assessment: Assessment; fixes: ShownFix[] } | null;
  problem: 'empty' | 'too-long' | 'too-many-marks' | 'refused' | null;

  /** The result on the screen. */
  review: Review | null;
  /** The last result that came with its fixes untried. The full one follows it. */
  preview: Assessment | null;
  /** From the review's text to the present one; null while they are the same. */
  changes: ChangeDesc | null;
  /** Null without a review, and for the hints that come before the models. */
  plan: Plan | null;
  /** The notes that still apply. The text marks only some of them at a time. */
  shown: Note[];
  marked: Note[];
  /** Those of `marked` that "Next hint" goes through. */
  steps: Note[];
  /** Those of `shown` whose sentences have changed. */
  doubtful: Note[];
  open: OpenNote | null;
  tab: FeedbackTab;
  /** Places in the review's text that the learner has asked to see. */
  spotlight: { name: string; places: Span[] } | null;
}

/** What a transition gives: the fields that change. */
export type Change = Partial<DocumentState>;

export const NO_RESULT = {
  review: null,
  plan: null,
  checkedText: null,
  changes: null,
  open: null,
  spotlight: null,
  tab: 'plan',
} satisfies Change;

export const NO_CHECK = { request: null, isAsked: false, isChecking: false } satisfies Change;

export function helpOf({ help, task }: DocumentState): Help {
  return help ?? task?.help ?? 'everything';
}

/** Whether the task and the clock let the learner see this kind of feedback now. */
export function may(state: DocumentState, feedback: 'fixes' | 'hints' | 'level'): boolean {
  return state.examEndsAt === null && allows(helpOf(state), feedback);
}

/** Where a place in the review's text is now. */
export function locate({ changes }: DocumentState, place: Span, reach?: Reach): Span | null {
  return follow(place, changes, reach);
}

/** Why the text cannot be checked, if it cannot. */
export function obstacleOf({ text, wordCount }: Pick<DocumentState, 'text' | 'wordCount'>): DocumentState['problem'] {
  if (wordCount > MAX_WORDS) return 'too-long';
  if (exceededLimit(text) === 'tokens') return 'too-many-marks';
  return /\S/.test(text) ? null : 'empty';
}

/** Brings the lists of notes up to date. They keep their identity where they can, so typing redraws no list. */
export function withShownNotes(state: DocumentState): DocumentState {
  const { review, changes, dismissed, settings } = state;
  const filters = { changes, dismissed, showLessCertain: settings.showLessCertain };
  const shown = review && may(state, 'hints') ? shownNotes(review.notes, filters) : [];
  const doubtful = shown.filter((note) => isInChangedSentence(note, changes));
  const { marked, steps } = focusOn(state.plan, shown, state.tab === 'hints');
  const steady = (now: Note[], before: Note[]): Note[] => (shallow(now, before) ? before : now);
  return {
    ...state,
    shown: steady(shown, state.shown),
    marked: steady(marked, state.marked),
    steps: steady(steps, state.steps),
    doubtful: steady(doubtful, state.doubtful),
  };
}

/** A timed task cannot be started without its clock. Once there is an answer, it is a text like any other. */
export function awaitsExam({ task, examEndsAt, examEnd, text, hasTyped }: DocumentState): boolean {
  return Boolean(task?.minutes) && examEndsAt === null && examEnd === null && !hasTyped && text === '';
}
