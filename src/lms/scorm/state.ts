// What a launch knows, what can happen to it, and what it can ask for. `reducer.ts` has the rules.
import type { FrameText } from '../messages';
import type { Checked } from './grade';
import type { Delivery, Write } from './platform';
import type { LaunchSettings } from './settings';
import type { SavedAttempt, Submission, Version } from './attempt';

/** Nothing is sent in `review` or `unconnected` mode. */
export type Mode = 'normal' | 'review' | 'unconnected';

/**
 *   choosing → writing → (ending, late, cut) → checking → (doubting, unchecked) → sending ⇄ refused → finished
 *
 * Each leads back to `writing`, unless the time is up or the platform may already have the hand-in.
 * `late` is a test that ended and is not handed in, and `cut` is a hand-in of only the first part of a text.
 */
export type Phase =
  | { name: 'choosing' | 'writing' | 'ending' | 'late' | 'cut' | 'checking' | 'unchecked' | 'sending' | 'refused' }
  | { name: 'doubting'; candidate: Submission }
  | { name: 'finished'; news: 'sent' | 'resent' | 'returned' }
  | { name: 'finished'; news: 'outranked'; candidate: Submission };

export type Problem = 'draft-waiting' | 'lost' | 'lost-closed' | 'too-long' | 'unreadable' | 'no-copy' | 'no-report';

/**
 * A page sees only what the platform held at its launch. That is `stale` once the learner has been away for long
 * enough to have worked elsewhere, until they say that they have not. It is `displaced` for good by a later launch in
 * the same browser.
 */
export type Standing = 'current' | 'stale' | 'displaced';

/** What is on its way to the platform. */
export interface Parcel {
  /** `opening` is the page's own first write, and `resend` a hand-in that an earlier launch made. */
  kind: 'opening' | 'draft' | 'hand-in' | 'resend';
  /** As it stood when the learner sent it. Null to leave the resume data alone. */
  work: SavedAttempt | null;
  submission: Submission | null;
  since: number;
  dueAt: number;
  failures: number;
  isStarted: boolean;
  /** From then on the platform's page holds the hand-in. Nothing can unset it, and any commit may deliver it. */
  isOffered: boolean;
  /** The try under way: the writes still to make, each once the probe of this number has come back. */
  flight: { writes: Write[]; probe: number } | null;
}

export interface State {
  settings: LaunchSettings;
  /** Of this launch. */
  id: string;
  attempt: string;
  mode: Mode;
  /** With no name from the platform, a text on this computer may be another pupil's. */
  isAnonymous: boolean;
  now: number;
  touchedAt: number;
  standing: Standing;
  /** Set while a stale page asks whether to go on, with what the learner was about to do. */
  question: { held: Event | null } | null;
  phase: Phase;
  draft: Version;
  /** Whether the draft has a change that the platform is not known to have. */
  isDraftUnsent: boolean;
  /** What the platform is known to have. */
  submission: Submission | null;
  /** It stays on this computer, in case the platform loses it or another computer writes over it. */
  best: Submission | null;
  /** The other texts that this launch found. */
  offers: Version[];
  /** Those of them that may be another pupil's, and must not be shown before the learner proves that they are not. */
  strangers: Version[];
  problems: Problem[];
  outbox: Parcel | null;
  /** Moodle marks a mere visit as completed unless it is told otherwise. */
  needsStatus: boolean;
  /** Whether the platform's page began with an answer or a grade. */
  hadAnswer: boolean;
  probes: number;
  /** The number of the probe whose success will confirm the last write. It is cleared once that is confirmed. */
  unconfirmed: number | null;
  isClosing: boolean;
  hasEnded: boolean;
}

export type Event =
  // From the learner. `hand-in` is their one way forward: it starts a hand-in, or confirms or retries the one under way.
  | { type: 'touch' | 'reconsider' | 'hand-in' | 'hand-in-unchecked' | 'keep-writing' | 'stay' | 'clear' }
  | { type: 'choose'; version: Version }
  // From the tutor.
  | { type: 'write'; draft: FrameText }
  | { type: 'checked'; checked: Checked }
  | { type: 'check-failed' }
  // From the browser. `hurry` is a sign that the page may soon close, or that the network is back.
  | { type: 'tick' | 'hurry' | 'close' | 'displaced' }
  // The answers to effects.
  | { type: 'kept'; isKept: boolean }
  | { type: 'written'; delivery: Delivery }
  | { type: 'probed'; probe: number; isReachable: boolean };

export type Effect =
  | { type: 'write'; write: Write }
  | { type: 'probe'; probe: number }
  | { type: 'keep'; work: SavedAttempt }
  /** An unnamed learner has said which stored text is theirs. */
  | { type: 'adopt'; text: string }
  | { type: 'clear' | 'end' };

/** One event's outcome. Its state is a shallow copy, whose own fields the rules may set. */
export interface Step {
  state: State;
  effects: Effect[];
}

export const workOf = ({ attempt, draft, submission }: State): SavedAttempt => ({ attempt, draft, submission });
export const isIn = ({ phase }: State, ...names: Phase['name'][]): boolean => names.includes(phase.name);
export const isTimed = ({ mode, settings }: State): boolean => mode === 'normal' && settings.minutes !== null;
export const isBlank = ({ draft }: State): boolean => draft.text.trim() === '';

/** From then on the text cannot change. */
export function isTimeUp(state: State): boolean {
  return isTimed(state) && (state.submission !== null || (state.draft.endsAt ?? Infinity) <= state.now);
}

/** Whether the learner may open this text, from the choice or from the finished screen. */
export function mayOpen(state: State, { isCut, text }: Version): boolean {
  const { hasEnded, submission, mode } = state;
  if (hasEnded || (isCut && submission && mode === 'normal')) return false;
  return !isTimed(state) || !submission || (submission.verdict === 'unchecked' && text !== '');
}

export function mayGoBack(state: State): boolean {
  return !isIn(state, 'choosing', 'finished') && !isTimeUp(state) && !state.outbox?.isOffered;
}

/** A truncated text never replaces an answer. With none, it may be sent once it is edited, or time is up. */
export function mayHandInPart(state: State): boolean {
  return !state.submission && (state.draft.by === state.id || isTimeUp(state));
}

export function flag(state: State, problem: Problem, isPresent: boolean): void {
  if (state.problems.includes(problem) === isPresent) return;
  state.problems = isPresent ? [...state.problems, problem] : state.problems.filter((each) => each !== problem);
}
