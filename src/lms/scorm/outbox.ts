// How a parcel reaches the platform. Moodle's commit says "true" even when its request failed, so a write counts only
// once a probe has then found the platform's site. Until it has, the parcel is tried again.
import { DIALECTS } from './dialects';
import type { Delivery, Write } from './platform';
import { flag, isBlank, workOf, type Parcel, type State, type Step } from './state';
import type { SavedAttempt, Submission } from './attempt';

/** A commit blocks the page for a round trip, so it waits for a pause. A closing page may be unable to make one. */
const PAUSE_MS = 1500;
const LONGEST_WAIT_MS = 15_000;
const FIRST_RETRY_MS = 5000;
const SLOWEST_RETRY_MS = 20_000;

export function parcelOf(
  { now }: State,
  kind: Parcel['kind'],
  work: SavedAttempt | null,
  submission: Submission | null = null,
): Parcel {
  return {
    kind,
    work,
    submission,
    since: now,
    dueAt: now,
    failures: 0,
    isStarted: false,
    isOffered: false,
    flight: null,
  };
}

/** Replaces any draft that is waiting to be sent, but never a waiting hand-in. */
export function queueDraft(state: State): void {
  const { outbox: earlier, now } = state;
  if (state.mode !== 'normal' || state.standing !== 'current' || state.hasEnded || earlier?.submission) return;
  const since = earlier && !earlier.isStarted ? earlier.since : now;
  const failures = earlier?.failures ?? 0;
  const dueAt =
    earlier?.failures && !earlier.flight ? earlier.dueAt : Math.min(now + PAUSE_MS, since + LONGEST_WAIT_MS);
  state.outbox = { ...parcelOf(state, 'draft', workOf(state)), since, dueAt, failures };
}

export function hurry(state: State): void {
  if (state.outbox) state.outbox = { ...state.outbox, dueAt: state.now };
}

export function dropParcel(state: State): void {
  state.outbox = null;
  flag(state, 'draft-waiting', false);
}

function writesOf(state: State, { work, submission, isOffered }: Parcel): Write[] {
  if (!work) return [{ kind: 'suspend' }];
  // From a stale page, "incomplete" could undo another computer's pass.
  const begins = state.needsStatus && state.standing === 'current';
  const isRepeat = state.unconfirmed !== null || (begins && state.probes > 0);
  const draft: Write = { kind: 'draft', work, begins, isRepeat };
  if (!submission) return [draft];
  const needsDecoy = DIALECTS[state.settings.standard].decoy && (isOffered || state.hadAnswer);
  // The draft goes first, to test the line: a hand-in that was never offered can still be taken back.
  return [
    ...(isOffered ? [] : [draft]),
    ...(needsDecoy ? [{ kind: 'decoy', work, submission } as const] : []),
    { kind: 'hand-in', work, submission },
  ];
}

function probe({ state, effects }: Step, parcel: Parcel, writes: Write[]): void {
  state.probes += 1;
  state.outbox = { ...parcel, flight: { writes, probe: state.probes } };
  effects.push({ type: 'probe', probe: state.probes });
}

function writeNext(step: Step, parcel: Parcel, [write, ...writes]: Write[]): void {
  if (!write) return arrive(step, parcel);
  const { state, effects } = step;
  state.probes += 1;
  state.unconfirmed = state.probes;
  const isOffered = parcel.isOffered || 'submission' in write;
  state.outbox = { ...parcel, isOffered, flight: { writes, probe: state.probes } };
  effects.push({ type: 'write', write });
}

function arrive({ state, effects }: Step, { kind, work, submission }: Parcel): void {
  dropParcel(state);
  if (submission || (work && state.standing === 'current')) state.needsStatus = false;
  if (work?.draft === state.draft) state.isDraftUnsent = false;
  if (!submission) return;
  state.submission = submission;
  state.problems = state.problems.filter((problem) => problem === 'no-report');
  state.phase = { name: 'finished', news: kind === 'resend' ? 'resent' : 'sent' };
  if (kind === 'resend') return;
  state.hasEnded = true;
  effects.push({ type: 'end' });
}

function fail(state: State, parcel: Parcel): void {
  const dueAt = state.now + Math.min(FIRST_RETRY_MS * 2 ** parcel.failures, SLOWEST_RETRY_MS);
  state.outbox = { ...parcel, dueAt, failures: parcel.failures + 1, flight: null };
  if (!parcel.submission) flag(state, 'draft-waiting', !isBlank(state));
  else if (state.phase.name !== 'refused') state.phase = { name: 'refused' };
}

export function sendIfDue(step: Step): void {
  const { outbox, now, isClosing } = step.state;
  if (!outbox || outbox.flight || outbox.dueAt > now || isClosing) return;
  const writes = writesOf(step.state, outbox);
  // In an outage a commit can block the page for a long time, and a probe cannot.
  const start = outbox.submission || outbox.failures > 0 ? probe : writeNext;
  start(step, { ...outbox, isStarted: true }, writes);
}

/** There is no time for a probe, so a hand-in is left to the next launch. */
export function sendOnClosing(step: Step): void {
  const { state } = step;
  const { outbox } = state;
  state.isClosing = true;
  const hasJustGone = outbox?.flight?.writes.length === 0;
  if (outbox?.kind === 'draft' && !hasJustGone) writeNext(step, outbox, writesOf(state, outbox));
}

export function written({ state, effects }: Step, { isAccepted, fits, isReadable }: Delivery): void {
  const { outbox } = state;
  if (!outbox?.flight) return;
  flag(state, 'too-long', !fits && !outbox.submission);
  if (!isAccepted) return fail(state, outbox);
  if (outbox.isOffered) flag(state, 'no-report', !isReadable);
  if (!state.isClosing) return void effects.push({ type: 'probe', probe: outbox.flight.probe });
  state.hasEnded = true;
  state.outbox = null;
  effects.push({ type: 'end' });
}

export function probed(step: Step, number: number, isReachable: boolean): void {
  const { state } = step;
  const { outbox } = state;
  if (isReachable && number === state.unconfirmed) state.unconfirmed = null;
  if (outbox?.flight?.probe !== number || state.isClosing) return;
  if (isReachable) writeNext(step, outbox, outbox.flight.writes);
  else fail(state, outbox);
}
