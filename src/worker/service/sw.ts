import type { PrecacheEntry } from 'workbox-precaching';
import { readerParts } from '../reader/parts';
import type { ServiceRequest } from './messages';
import { SiteCache } from './site-cache';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

/** A worker takes its policy from its own response, not from the page's <meta>. */
const WORKER_POLICY = "default-src 'self' blob: data: 'wasm-unsafe-eval'";

const { registration } = self;
const readerPaths = readerParts().map(({ path }) => path);
const site = new SiteCache(registration.scope, self.__WB_MANIFEST, readerPaths);
let completing: Promise<void> | undefined;

function addEverything(event: ExtendableEvent): Promise<void> {
  return (completing ??= site
    .addShell(event)
    .then(() => site.addModels())
    .then(() => site.addPdfReader())
    .finally(() => (completing = undefined)));
}

async function isAlone(): Promise<boolean> {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const ours = windows.filter(({ url }) => url.startsWith(registration.scope));
  return ours.length <= 1 && !registration.installing && !registration.waiting;
}

async function complete(event: ExtendableEvent, pageScript: string, loaded: string[] = []): Promise<boolean> {
  try {
    await addEverything(event);
    await site.addLanguages(loaded);
    if (site.includes(pageScript)) await site.removeOtherReleases(isAlone);
    return true;
  } catch {
    return false;
  }
}

async function answer(request: Request): Promise<Response> {
  await site.addLanguages([request.url]).catch(() => undefined);
  const cached = await site.match(request.url).catch(() => undefined);
  if (!cached) return fetch(request);
  if (request.destination !== 'worker') return cached;
  return new Response(cached.body, { headers: [...cached.headers, ['Content-Security-Policy', WORKER_POLICY]] });
}

// A first visit gets the shell at once and the models next. An update replaces a release that works offline,
// so it is not ready until it has its models too.
self.addEventListener('install', (event) =>
  event.waitUntil(registration.active ? addEverything(event) : site.addShell(event)),
);

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  // A model's own download has looked in the cache already, and would only be copied on its way through.
  if (request.cache === 'no-store') return;
  if (request.method === 'GET' && request.url.startsWith(registration.scope)) event.respondWith(answer(request));
});

self.addEventListener('message', (event) => {
  const request = event.data as ServiceRequest;
  if (request.type === 'take-over') event.waitUntil(self.skipWaiting());
  else
    event.waitUntil(
      complete(event, request.pageScript, request.loaded).then((isReady) => event.ports[0]?.postMessage(isReady)),
    );
});
