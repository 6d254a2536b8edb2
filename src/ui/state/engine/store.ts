import { create } from 'zustand';
import type { AssessInput, Assessment } from '../../../engine/assessment';
import { startEngineWorker } from '../workers/start';
import { SupervisedWorker } from '../workers/supervised-worker';
import { EngineClient } from './client';

/** Of loading the models, and of a call after that. */
type Failure = 'unloaded' | 'stopped';

interface EngineState {
  status: 'idle' | 'loading' | 'ready' | Failure;
  /** The share of the models that has arrived, from 0 to 1. */
  progress: number;
}

const client = new EngineClient(new SupervisedWorker(startEngineWorker));
let loading: Promise<void> | undefined;
let loadCompanion: (() => Promise<void>) | undefined;
const COMPANION_WAIT_MS = 10_000;

/** The engine is not called ready until this has ended too, or has kept it waiting for a while. */
export function loadWithModels(load: () => Promise<void>): void {
  loadCompanion = load;
}

function waitForCompanion(): Promise<unknown> | undefined {
  return loadCompanion && Promise.race([loadCompanion(), new Promise((done) => setTimeout(done, COMPANION_WAIT_MS))]);
}

export const useEngine = create<EngineState>(() => ({ status: 'idle', progress: 0 }));

export function hasFailed(status = useEngine.getState().status): status is Failure {
  return status === 'unloaded' || status === 'stopped';
}

function fail(status: Failure, error: unknown): never {
  loading = undefined;
  useEngine.setState({ status });
  throw error;
}

function load(): Promise<void> {
  if (loading) return loading;
  useEngine.setState({ status: 'loading', progress: 0 });
  loading = client
    .load((share) => useEngine.setState({ progress: Math.round(share * 100) / 100 }))
    .then(waitForCompanion)
    .then(
      () => useEngine.setState({ status: 'ready' }),
      (error: unknown) => fail('unloaded', error),
    );
  return loading;
}

/** Starts the page's one worker, or starts it again after a failure. `useEngine` tells how it goes. */
export function loadEngine(): void {
  load().catch(() => undefined);
}

/** Runs a call once the models are loaded. A failure rejects, and `<EngineStatus>` shows it. */
export async function withEngine<T>(call: (engine: EngineClient) => Promise<T>): Promise<T> {
  if (useEngine.getState().status !== 'ready') await load();
  return call(client).catch((error: unknown) => {
    // Work that its caller called off is no failure of the engine's.
    if (error instanceof DOMException && error.name === 'AbortError') throw error;
    return fail('stopped', error);
  });
}

/** What can be said of a text while the models are on their way. Null once they have come, or have failed to. */
export async function assessEarly(input: AssessInput): Promise<Assessment | null> {
  const isLoading = (): boolean => useEngine.getState().status === 'loading';
  const assessment = isLoading() ? await client.assessEarly(input).catch(() => null) : null;
  return isLoading() ? assessment : null;
}
