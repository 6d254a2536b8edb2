// The launch page of a SCORM package. It is a host like any other: it frames `#/embed` and uses its messages.
import './launcher.css';
import { post, readFrameMessage, type FrameMessage, type HostMessage } from '../../lms/messages';
import { findPlayer } from '../../lms/scorm/connection';
import { DIALECTS } from '../../lms/scorm/dialects';
import { ScormSession } from '../../lms/scorm/session';
import { SETTINGS_ELEMENT, type LaunchSettings } from '../../lms/scorm/settings';
import { isTimeUp, type Phase } from '../../lms/scorm/state';
import { browserNotes, tabNotes } from '../../storage/notes';
import { languageOf } from '../shared/language/language';
import {
  chooseLanguage,
  languageStore,
  rememberedLanguage,
  setDocumentLanguage,
  showLanguage,
} from '../shared/language/store';
import { beginVisit, visitorAt, watchLeaving } from '../state/saved/visit';
import { isReachable, reopen } from './player';
import { LaunchView } from './view';

const TICK_MS = 250;
const TUTOR_WAIT_MS = 20_000;

const settings = JSON.parse(document.getElementById(SETTINGS_ELEMENT)?.textContent ?? '') as LaunchSettings;
const player = findPlayer<Window>(window, DIALECTS[settings.standard]);
const probe = (answer: (isFound: boolean) => void): void => void isReachable().then(answer).then(update);
const session = new ScormSession(settings, {
  api: player?.api,
  path: location.pathname,
  browserNotes,
  tabNotes,
  probe,
});

// The writer's note does not reach an earlier tab where the browser forbids storage.
if (session.writer) {
  const launches = new BroadcastChannel(session.writer.name);
  launches.onmessage = () => session.dispatch({ type: 'displaced' });
  launches.postMessage(null);
}

// The frame stores nothing, so this page remembers the language that the learner chooses there.
const language = rememberedLanguage() ?? 'en';
const tutor = new URL(
  `${settings.frame}&lang=${language}&origin=${encodeURIComponent(location.origin)}`,
  location.href,
);
const view = new LaunchView(session, tutor.href, player && (() => reopen(player.holder)));
const openedAt = Date.now();

let isReady = false;
/** The last phase that the tutor was brought up to. */
let told: Phase | undefined;

function tell(message: HostMessage): void {
  if (view.frame.contentWindow) post(view.frame.contentWindow, tutor.origin, message);
}

function updateTutor(): void {
  const { phase, draft } = session.state;
  const isFrozen = isTimeUp(session.state);
  const lacksText = !told || ['choosing', 'finished'].includes(told.name);
  const isNewCheck = phase.name === 'checking' && phase !== told;
  told = phase;
  if (['choosing', 'finished'].includes(phase.name)) return;
  // The tutor's own clock may have let in a last keystroke, which does not count.
  if (lacksText || (isNewCheck && isFrozen)) {
    tell({ type: 'restore-draft', text: draft.text, endsAt: isFrozen ? null : draft.endsAt });
  }
  if (isNewCheck) tell({ type: 'hand-in' });
}

/** With no name from the platform, only a reload shows that the same learner is back. */
function noteVisitor(): void {
  const place = { origin: location.pathname, taskId: settings.id };
  const visitor = session.state.draft.by || visitorAt(place);
  if (visitor !== view.visitor) beginVisit(place, visitor);
  view.visitor = visitor;
}

/** Follows everything that can change the session. */
function update(): void {
  session.dispatch({ type: 'tick' });
  view.isTutorMissing = !isReady && Date.now() - openedAt > TUTOR_WAIT_MS;
  if (view.isTutorMissing) session.dispatch({ type: 'check-failed' });
  if (isReady) updateTutor();
  if (session.state.isAnonymous) noteVisitor();
  view.show();
}

const touch = (): void => session.dispatch({ type: 'touch' });
const hurry = (): void => session.dispatch({ type: 'hurry' });

function watchTouches(page: Document | null): void {
  for (const type of ['pointerdown', 'keydown', 'wheel'])
    page?.addEventListener(type, touch, { capture: true, passive: true });
}

function hear(message: FrameMessage | undefined): void {
  if (message?.type === 'ready') [isReady, told] = [true, undefined];
  else if (message?.type === 'draft') session.dispatch({ type: 'write', draft: message });
  else if (message?.type === 'result') touch();
  else if (message?.type === 'hand-in') session.dispatch({ type: 'checked', checked: message });
  else if (message?.type === 'language') void chooseLanguage(languageOf(message.language) ?? 'en');
  else if (message?.type === 'error') session.dispatch({ type: 'check-failed' });
  else if (message?.type === 'progress' && message.share < 1) view.progress.value = message.share;
  else if (message?.type === 'progress') view.progress.removeAttribute('value');
}

addEventListener('message', ({ source, origin, data }) => {
  if (source !== view.frame.contentWindow || origin !== tutor.origin) return;
  hear(readFrameMessage(data)?.message);
  update();
});
watchTouches(document);
watchLeaving();
// A thin package's tutor is on another site, so there only its messages show that the learner is present.
view.frame.addEventListener('load', () => watchTouches(view.frame.contentDocument));
addEventListener('click', update);
setInterval(update, TICK_MS);
languageStore.subscribe(setDocumentLanguage);
languageStore.subscribe(() => view.translate());
void showLanguage(language);
update();

// Browsers refuse a platform's synchronous request once the page is closing, so the draft also goes earlier:
// when the tab is hidden, and when the pointer leaves for the platform's own buttons.
document.addEventListener('visibilitychange', hurry);
document.documentElement.addEventListener('mouseleave', hurry);
addEventListener('beforeunload', hurry);
addEventListener('online', hurry);
addEventListener('pagehide', () => session.dispatch({ type: 'close' }));
// A page that comes back from the browser's history has closed its session, and needs a new one.
addEventListener('pageshow', ({ persisted }) => persisted && reopen(player?.holder ?? window));
