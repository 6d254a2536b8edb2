import type { AssessInput, Assessment } from '../../../engine/assessment';
import type { EngineClient } from '../engine/client';
import { inputFor } from '../engine/input';
import { helpOf, may, NO_CHECK, obstacleOf, type DocumentState } from './state';
import type { DocumentStore } from './store';
import { handOverFixes, markAnswered, refresh, resume, showResult } from './transitions';

export const PAUSE_MS = 700;
/** Reading ahead shows nothing, so it can start in the time that a hand takes to reach the button. */
const READ_AHEAD_MS = 200;

export interface CheckingEngine extends Pick<EngineClient, 'preview' | 'readAhead'> {
  /** The finished result. `onStep` may get some on the way, as the large reader advances. */
  assess(input: AssessInput, stale?: AbortSignal, onStep?: (soFar: Assessment) => void): Promise<Assessment>;
}

export interface EngineAccess {
  run<T>(call: (engine: CheckingEngine) => Promise<T>): Promise<T>;
  /** Hints to be going on with while `run` waits for the models, or null. */
  assessEarly?: EngineClient['assessEarly'];
  /** After a failure only the learner starts the engine again, so that typing does not repeat a download. */
  hasFailed(): boolean;
}

type Request = NonNullable<DocumentState['request']>;

/** Runs one request, so that no result is ever shown for a text other than its own. */
export async function answer(
  document: DocumentStore,
  request: Request,
  engine: CheckingEngine,
  stale?: AbortSignal,
): Promise<void> {
  const isWanted = (): boolean => document.getState().request === request;
  if (!isWanted()) return;
  const { text: present, checkedText, version, task, settings, fixes } = document.getState();
  const text = request.kind === 'restore' ? (checkedText ?? present) : present;
  const input = inputFor(text, task, settings);

  let assessment = await engine.preview(input, stale);
  if (!isWanted()) return;
  const { isAsked, version: now } = document.getState();
  // A learner who asked, and then typed on, still wants an answer.
  if (request.kind === 'check' && now !== version)
    return isAsked ? answer(document, request, engine, stale) : undefined;
  document.act((state) => ({
    ...showResult(state, text, assessment, false),
    ...(isAsked && markAnswered(state)),
    preview: assessment,
  }));

  try {
    assessment = await engine.assess(input, isAsked ? undefined : stale, (soFar) => {
      if (isWanted()) document.act(showResult, text, soFar, false);
    });
    if (isWanted()) document.act(showResult, text, assessment);
  } finally {
    // The learner has seen a level, so the check counts even if the worker fails now.
    if (isAsked) document.act((state) => ({ ...handOverFixes(state, fixes), checked: { text, assessment, fixes } }));
  }
}

/** The request stays open, so the full result follows by itself. */
async function answerEarly(document: DocumentStore, request: Request, engine: EngineAccess): Promise<void> {
  const { text, task, settings } = document.getState();
  if (request.kind !== 'check' || !may(document.getState(), 'hints')) return;
  const assessment = await engine.assessEarly?.(inputFor(text, task, settings));
  const now = document.getState();
  if (!assessment || now.request !== request) return;
  if (now.text === text) document.act(showResult, text, assessment, false);
  else if (now.isAsked) await answerEarly(document, request, engine);
}

/** Answers the document's requests, and uses pauses in typing, until the function that it gives is called. */
export function runChecks(document: DocumentStore, engine: EngineAccess, isComposing = () => false): () => void {
  let pause: ReturnType<typeof setTimeout> | undefined;
  let latest: AbortController | undefined;
  const checksAsTyped = (state = document.getState()): boolean =>
    state.settings.checkWhileTyping && may(state, 'level');

  function start(request: Request | null): void {
    latest?.abort();
    if (!request) return;
    const { signal } = (latest = new AbortController());
    engine
      .run((running) => answer(document, request, running, signal))
      .catch(() => document.getState().request === request && document.set({ isChecking: false }));
    void answerEarly(document, request, engine);
  }

  function readAhead(): void {
    const state = document.getState();
    if (obstacleOf(state) || helpOf(state) === 'none') return;
    engine.run((running) => running.readAhead(document.getState().text)).catch(() => undefined);
  }

  function awaitPause(): void {
    clearTimeout(pause);
    pause = setTimeout(onPause, checksAsTyped() ? PAUSE_MS : READ_AHEAD_MS);
  }

  function onPause(): void {
    if (engine.hasFailed()) return;
    if (isComposing()) awaitPause();
    else if (checksAsTyped() && document.getState().source === 'typing') document.act(refresh);
    else readAhead();
  }

  if (!document.getState().request) document.act(resume);
  if (!document.getState().request) readAhead();
  const stops = [
    document.subscribe(({ request }) => request, start, { fireImmediately: true }),
    document.subscribe(({ version }) => version, awaitPause),
  ];
  return () => {
    for (const stop of stops) stop();
    clearTimeout(pause);
    latest?.abort();
    document.set(NO_CHECK);
  };
}
