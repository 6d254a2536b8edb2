// The rules of one launch, as a pure function. It reads no clock, storage or platform: `session.ts` does.
import type { FrameText } from '../messages';
import { gradeOf, type Checked, type Grade } from './grade';
import { dropParcel, hurry, parcelOf, probed, queueDraft, sendIfDue, sendOnClosing, written } from './outbox';
import {
  flag,
  isBlank,
  isIn,
  isTimed,
  isTimeUp,
  mayGoBack,
  mayHandInPart,
  mayOpen,
  workOf,
  type Event,
  type State,
  type Step,
} from './state';
import { distinctVersions } from './versions';
import { bestOf, BLANK, outranks, type Submission, type Version } from './attempt';

/** Long enough to think about a sentence, and too short to do much on another computer. */
export const AWAY_MS = 3 * 60_000;
/** A laptop that was shut at school must not wake next day and send its draft over the evening's work. */
const LONG_SLEEP_MS = 60 * 60_000;

const TOUCHES: Event['type'][] = ['touch', 'choose', 'reconsider', 'hand-in', 'hand-in-unchecked', 'keep-writing'];

export function reduce(before: State, event: Event, now: number): Step {
  const step: Step = { state: { ...before, now }, effects: [] };
  noticeAbsence(step.state, now - before.now);
  noticeDeadline(step.state);
  if (step.state.standing !== 'displaced' || ['write', 'kept'].includes(event.type)) apply(step, event);
  noticeDeadline(step.state);
  sendIfDue(step);
  return step;
}

function noticeAbsence(state: State, gap: number): void {
  const { mode, standing, outbox, now, touchedAt } = state;
  if (mode !== 'normal') return;
  if (standing === 'current' && now - touchedAt > AWAY_MS) state.standing = 'stale';
  if (state.standing !== 'stale' || !outbox || outbox.submission) return;
  if (outbox.kind === 'draft' && outbox.isStarted && gap < LONG_SLEEP_MS) return;
  dropParcel(state);
  if (outbox.kind === 'draft' && isIn(state, 'writing')) state.question ??= { held: null };
}

function noticeDeadline(state: State): void {
  if (!isTimeUp(state) || !isIn(state, 'writing', 'ending')) return;
  const goesUnasked = state.standing === 'current' && !isBlank(state) && !state.draft.isCut;
  state.phase = { name: goesUnasked ? 'checking' : 'late' };
  // The `late` screen already asks the learner this question.
  state.question = null;
}

function apply(step: Step, event: Event): void {
  const { state } = step;
  if (TOUCHES.includes(event.type)) state.touchedAt = state.now;
  if (mustAsk(state, event)) return void (state.question = { held: event });
  switch (event.type) {
    case 'choose':
      return choose(step, event.version);
    case 'reconsider':
      return reconsider(state);
    case 'write':
      return write(step, event.draft);
    case 'hand-in':
      return handIn(step);
    case 'checked':
      return checked(step, event.checked);
    case 'check-failed':
      if (isIn(state, 'checking')) state.phase = { name: 'unchecked' };
      return;
    case 'hand-in-unchecked':
      if (isIn(state, 'unchecked')) deliver(step, candidateOf(step, { score: null, verdict: 'unchecked' }));
      return;
    case 'keep-writing':
      return keepWriting(step);
    case 'stay':
      return stay(step);
    case 'clear':
      step.effects.push({ type: 'clear' });
      state.draft = BLANK;
      state.phase = { name: 'choosing' };
      return;
    case 'displaced':
      if (state.mode !== 'normal' || state.hasEnded) return;
      state.standing = 'displaced';
      state.question = null;
      return dropParcel(state);
    case 'hurry':
      return hurry(state);
    case 'close':
      return sendOnClosing(step);
    case 'kept':
      return flag(state, 'no-copy', !event.isKept);
    case 'written':
      return written(step, event.delivery);
    case 'probed':
      return probed(step, event.probe, event.isReachable);
    case 'touch':
    case 'tick':
  }
}

function mustAsk(state: State, { type }: Event): boolean {
  if (state.standing !== 'stale' || state.hasEnded || isIn(state, 'late', 'checking', 'sending', 'refused'))
    return false;
  return type === 'choose' || type === 'hand-in' || type === 'hand-in-unchecked';
}

function stay(step: Step): void {
  const { state } = step;
  if (!state.question) return;
  const { held } = state.question;
  becomeCurrent(state);
  if (held) apply(step, held);
}

function becomeCurrent(state: State): void {
  state.standing = 'current';
  state.touchedAt = state.now;
  state.question = null;
  if (state.isDraftUnsent) queueDraft(state);
}

/** Nothing is stored until the learner changes the text or hands it in, so a wrong choice costs nothing. */
function choose(step: Step, version: Version): void {
  const { state, effects } = step;
  if (!isIn(state, 'choosing', 'finished') || !mayOpen(state, version)) return;
  if (state.isAnonymous) effects.push({ type: 'adopt', text: version.text });
  const { minutes } = state.settings;
  const running = state.draft.endsAt;
  const started = minutes && version.text !== '' ? state.now + minutes * 60_000 : null;
  const endsAt = isTimed(state) ? (running ?? started) : state.mode === 'unconnected' ? version.endsAt : null;
  state.draft = { ...version, endsAt };
  state.isDraftUnsent = false;
  state.phase = { name: isTimeUp(state) ? 'late' : 'writing' };
  if (!isTimed(state) || endsAt === running) return;
  change(step, {});
  hurry(state);
}

/** Goes back to the choice, with the present text among the others. */
function reconsider(state: State): void {
  if (!isIn(state, 'writing', 'late')) return;
  state.offers = distinctVersions([state.draft, ...state.offers.map((offer) => ({ ...offer, by: '' }))]);
  state.phase = { name: 'choosing' };
}

/** Takes the tutor's draft. In a timed task, a draft without a clock means that the test has ended. */
function write(step: Step, { text, endsAt }: FrameText): void {
  const { state } = step;
  const { draft } = state;
  if (isIn(state, 'choosing', 'sending', 'refused', 'finished') || isTimeUp(state)) return;
  const running = isTimed(state) ? draft.endsAt : null;
  const clock = running === null ? endsAt : endsAt === null ? state.now : running;
  if (text === draft.text && clock === draft.endsAt) return;
  state.touchedAt = state.now;
  if (state.standing === 'stale') state.question = { held: null };
  // A truncated draft is still truncated after an edit, unless most of it was deleted, which makes it a new text.
  change(step, { text, endsAt: clock, isCut: draft.isCut && text.length > draft.text.length / 2 });
  // At once, so that a second computer is not given a fresh clock.
  if (running === null && clock !== null) hurry(state);
  if (!isIn(state, 'writing', 'checking') || state.standing === 'stale') state.phase = { name: 'writing' };
}

function handIn(step: Step): void {
  const { state } = step;
  const { phase, draft } = state;
  if (state.mode !== 'normal' || state.hasEnded) return;
  if (phase.name === 'refused') {
    state.phase = { name: 'sending' };
    return hurry(state);
  }
  if (phase.name === 'doubting') return deliver(step, phase.candidate);
  if (!isIn(state, 'writing', 'ending', 'late', 'cut', 'unchecked') || isBlank(state)) return;
  if (phase.name === 'late') becomeCurrent(state);
  if (phase.name === 'cut') {
    if (!mayHandInPart(state)) return;
    change(step, { isCut: false });
  } else if (draft.isCut) return void (state.phase = { name: 'cut' });

  const isRunning = isTimed(state) && !isTimeUp(state);
  if (isRunning && phase.name !== 'ending') return void (state.phase = { name: 'ending' });
  if (isRunning) change(step, { endsAt: state.now });
  state.phase = { name: 'checking' };
}

/** The tutor's answer to a hand-in. One for any other text than the present one is late, and is dropped. */
function checked(step: Step, result: Checked): void {
  const { state } = step;
  if (!isIn(state, 'checking') || result.text !== state.draft.text) return;
  const { grading, showsLevel } = state.settings;
  const candidate = candidateOf(step, gradeOf(grading, result), result.modelsVersion);
  const isHidden = candidate.verdict === 'below-target' && !showsLevel;
  const isSettled = candidate.verdict === 'full' || isHidden || isTimeUp(state);
  if (isSettled || !outranks(candidate, state.submission)) deliver(step, candidate);
  else state.phase = { name: 'doubting', candidate };
}

function candidateOf(step: Step, grade: Grade, modelsVersion?: string): Submission {
  change(step, {});
  const { text, savedAt } = step.state.draft;
  return { ...grade, text, savedAt, modelsVersion: modelsVersion ?? null };
}

function deliver(step: Step, candidate: Submission): void {
  const { state } = step;
  if (!outranks(candidate, state.submission)) {
    state.phase = { name: 'finished', news: 'outranked', candidate };
    return hurry(state);
  }
  dropParcel(state);
  state.outbox = parcelOf(state, 'hand-in', workOf(state), candidate);
  state.phase = { name: 'sending' };
  keep(step);
}

/** It takes back a hand-in that has not gone, so that nothing delivers it unseen. */
function keepWriting(step: Step): void {
  const { state } = step;
  if (!mayGoBack(state)) return;
  const kind = state.outbox?.kind;
  state.phase = { name: kind === 'resend' && state.offers.length > 0 ? 'choosing' : 'writing' };
  if (kind !== 'hand-in' && kind !== 'resend') return;
  dropParcel(state);
  if (kind === 'resend') return flag(state, 'lost', true);
  keep(step);
  queueDraft(state);
}

function change(step: Step, changes: Partial<Version>): void {
  const { state } = step;
  // Later than all that is known, even if that was written on a computer whose clock is ahead.
  const known = [state.draft, state.submission ?? BLANK, ...state.offers].map(({ savedAt }) => savedAt + 1);
  state.draft = { ...state.draft, ...changes, savedAt: Math.max(state.now, ...known), by: state.id };
  state.isDraftUnsent = true;
  queueDraft(state);
  if (state.mode !== 'review') keep(step);
}

/** With a hand-in that is on its way, so that the next launch sends it if this one cannot. */
function keep({ state, effects }: Step): void {
  const submission = bestOf([state.best, state.outbox?.submission ?? null]);
  effects.push({ type: 'keep', work: { ...workOf(state), submission } });
}
