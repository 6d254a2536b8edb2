// The state in which a launch begins.
import { DIALECTS } from './dialects';
import { handedIn, type Launch } from './launch';
import { parcelOf } from './outbox';
import type { PlatformRecord } from './platform';
import type { LaunchSettings } from './settings';
import { isTimed, isTimeUp, workOf, type Mode, type Parcel, type Phase, type State } from './state';
import { distinctVersions } from './versions';
import { BLANK } from './attempt';

export interface Beginning {
  settings: LaunchSettings;
  id: string;
  now: number;
  record: PlatformRecord | undefined;
  launch: Launch;
}

/** Now is the one moment at which the page knows what the platform holds, so repairs are made at once. */
function firstParcel(state: State, { record, launch }: Beginning): Parcel | null {
  if (!record || state.mode !== 'normal' || state.standing !== 'current') return null;
  const sent = record.work?.draft ?? BLANK;
  const work = { ...workOf(state), draft: launch.draft ? state.draft : sent };
  if (launch.isLost) return parcelOf(state, 'resend', work, launch.best);
  if (state.isDraftUnsent) return parcelOf(state, 'draft', work);
  if (state.needsStatus && !record.isUnreadable) return parcelOf(state, 'opening', work);
  return DIALECTS[state.settings.standard].endsUnlessSuspended ? parcelOf(state, 'opening', null) : null;
}

function firstPhase(state: State, { record, launch, settings }: Beginning): Phase {
  const { submission, offers, mode, outbox } = state;
  if (outbox?.submission) return { name: 'sending' };
  const isFinished = submission && (submission.savedAt > 0 || record?.isFinished || settings.minutes !== null);
  if (isFinished || (mode === 'review' && offers.length > 0)) return { name: 'finished', news: 'returned' };
  // Opening a text in a timed task starts the clock, so that is the learner's choice.
  const startsClock = isTimed(state) && launch.endsAt === null && offers.length > 0;
  if (!launch.draft || startsClock) return { name: 'choosing' };
  return { name: isTimeUp(state) ? 'late' : 'writing' };
}

export function start(beginning: Beginning): State {
  const { settings, id, now, record, launch } = beginning;
  const mode: Mode = !record ? 'unconnected' : record.isReview ? 'review' : 'normal';
  const isClosedWithout = launch.isLost && mode === 'review';
  const state: State = {
    settings,
    id,
    attempt: launch.attempt,
    mode,
    isAnonymous: !record?.learner,
    now,
    touchedAt: now,
    standing: mode === 'normal' && record?.isSecondHand ? 'stale' : 'current',
    question: null,
    phase: { name: 'writing' },
    draft: {
      ...(launch.draft ?? BLANK),
      endsAt: mode === 'normal' && settings.minutes !== null ? launch.endsAt : null,
    },
    isDraftUnsent: (launch.draft?.savedAt ?? 0) > (record?.work?.draft.savedAt ?? 0),
    submission: launch.submission,
    best: launch.best,
    offers: isClosedWithout ? distinctVersions([...launch.offers, ...handedIn(launch.best)]) : launch.offers,
    strangers: record?.learner ? [] : launch.earlier,
    problems: record?.isUnreadable ? ['unreadable'] : [],
    outbox: null,
    needsStatus: record?.isNew ?? false,
    hadAnswer: record?.hasAnswer ?? false,
    probes: 0,
    unconfirmed: null,
    isClosing: false,
    hasEnded: false,
  };
  state.outbox = firstParcel(state, beginning);
  state.phase = firstPhase(state, beginning);
  if (launch.isLost && !state.outbox) state.problems.push(isClosedWithout ? 'lost-closed' : 'lost');
  return state;
}
