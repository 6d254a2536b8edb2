import { create } from 'zustand';
import type { ServiceRequest } from '../../../worker/service/messages';
import { useEngine } from '../engine/store';
import { saveEverything } from '../saved/open-texts';

const FIRST_RETRY_MS = 15_000;
const NUDGE_MS = 500;
const UPDATE_CHECK_MS = 60 * 60_000;

interface OfflineState {
  /** `unavailable` inside a frame, over plain HTTP, and wherever the browser refuses a service worker. */
  status: 'unavailable' | 'downloading' | 'paused' | 'ready';
  update: 'none' | 'waiting' | 'put-off' | 'unsaved';
}

export const useOffline = create<OfflineState>(() => ({ status: 'unavailable', update: 'none' }));

function stateChange(worker: ServiceWorker): Promise<unknown> {
  return new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
}

async function activeWorker(registration: ServiceWorkerRegistration): Promise<ServiceWorker> {
  while (!registration.active) {
    const worker = registration.installing ?? registration.waiting;
    if (!worker || worker.state === 'redundant') throw new Error('The service worker did not install');
    await stateChange(worker);
  }
  return registration.active;
}

/** The engine fetches the models in the order that it needs them, and the service worker would get ahead of it. */
async function engineAtRest(): Promise<void> {
  while (useEngine.getState().status === 'loading') {
    await new Promise<void>((resolve) => {
      const stop = useEngine.subscribe(() => resolve(stop()));
    });
  }
}

async function cacheEverything(worker: ServiceWorker): Promise<boolean> {
  await engineAtRest();
  const { port1, port2 } = new MessageChannel();
  const pageScript = document.querySelector<HTMLScriptElement>('script[type=module]')?.src ?? '';
  // The page's language came before the service worker did, and so has not passed through it.
  const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
  worker.postMessage({ type: 'complete', pageScript, loaded } satisfies ServiceRequest, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }: MessageEvent<boolean>) => resolve(data)));
}

/** A first install passes through `waiting` too, with nothing to replace. */
async function offerUpdate(registration: ServiceWorkerRegistration): Promise<void> {
  if (!registration.active) return;
  if (registration.installing) await stateChange(registration.installing);
  if (registration.waiting) useOffline.setState({ update: 'waiting' });
}

async function prepare(): Promise<void> {
  if (useOffline.getState().status === 'ready') return;
  const registration = await navigator.serviceWorker.register('./sw.js').catch(() => undefined);
  if (!registration) return;
  useOffline.setState({ status: 'downloading' });
  registration.onupdatefound = () => void offerUpdate(registration);
  void offerUpdate(registration);
  const isReady = await activeWorker(registration).then(cacheEverything, () => false);
  useOffline.setState({ status: isReady ? 'ready' : 'paused' });
}

/**
 * Asking again also wakes a service worker that the browser stopped during a long download.
 * The wait doubles, so that a device with no room does not download the models over and over.
 */
function keepPreparing(wait: number): void {
  void prepare();
  if (useOffline.getState().status !== 'ready') setTimeout(() => keepPreparing(2 * wait), wait);
}

async function lookForUpdate(): Promise<void> {
  await (await navigator.serviceWorker.getRegistration())?.update();
}

/** Whether the service worker gave this page its code. A sandboxed frame may not even look for one. */
export function isServedFromCache(): boolean {
  return window.top === window.self && Boolean(navigator.serviceWorker?.controller);
}

let hasStarted = false;

export function startOffline(): void {
  if (hasStarted || !import.meta.env.PROD || window.top !== window.self || !('serviceWorker' in navigator)) return;
  hasStarted = true;
  keepPreparing(FIRST_RETRY_MS);
  setInterval(() => void lookForUpdate().catch(() => undefined), UPDATE_CHECK_MS);
  addEventListener('online', () => void Promise.allSettled([prepare(), lookForUpdate()]));
}

/**
 * Chromium stops the old worker before it starts the new one. A request in that moment, for a font or a model, starts
 * the old one again, and the new one is left waiting until the next navigation. A hidden frame makes one.
 */
async function handOverTo(waiting: ServiceWorker): Promise<void> {
  const frame = Object.assign(document.createElement('iframe'), { hidden: true, src: './icon.svg' });
  const nudge = setInterval(() => document.body.append(frame), NUDGE_MS);
  if (waiting.state === 'installed') await stateChange(waiting);
  clearInterval(nudge);
  frame.remove();
}

/** Loads the new release, unless that would lose work that is only in memory. */
export async function applyUpdate(): Promise<void> {
  if (!(await saveEverything())) return useOffline.setState({ update: 'unsaved' });
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  // Another tab may have let the new release in already.
  if (waiting) {
    waiting.postMessage({ type: 'take-over' } satisfies ServiceRequest);
    await handOverTo(waiting);
  }
  location.reload();
}
