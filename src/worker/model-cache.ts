import { isSound, release } from '../engine/model-files';

const CACHE = 'redraft-models';
/** A download that is cut off loses at most this much. */
const PIECE_BYTES = 512 * 1024;

/** After a model's key, in a site's own cache, it marks the model as needed: copies in other folders share the models. */
export const CLAIM = '?needed';

type Bytes = Uint8Array<ArrayBuffer>;
type OnProgress = (bytesSoFar: number) => void;

/** A model's file name holds its content hash, so one copy serves every folder of a site, as on a learning platform. */
export function modelKey(url: string): string {
  return `${location.origin}/${CACHE}/${url.split('/').at(-1)}`;
}

const pieceKey = (key: string, from: number): string => `${key}?from=${from}`;

function joined(parts: Bytes[]): Bytes {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  parts.reduce((offset, part) => (whole.set(part, offset), offset + part.length), 0);
  parts.forEach(release);
  return whole;
}

export async function cachedModel(url: string): Promise<Response | undefined> {
  return caches.match(modelKey(url), { cacheName: CACHE });
}

/** Removes the file and any pieces of it. */
export async function dropModel(url: string): Promise<void> {
  await (await caches.open(CACHE)).delete(modelKey(url), { ignoreSearch: true });
}

/** Removes every file, with any pieces of it, whose key passes the test. */
export async function dropModels(isUnwanted: (key: string) => boolean | Promise<boolean>): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys()) {
    if (await isUnwanted(url.replace(/\?.*/, ''))) await cache.delete(url);
  }
}

export async function isClaimed(key: string): Promise<boolean> {
  return (await caches.match(key + CLAIM)) !== undefined;
}

/** A full cache must not stop the model from loading. */
async function keep(cache: Cache | undefined, key: string, parts: BlobPart[]): Promise<void> {
  await cache?.put(key, new Response(new Blob(parts))).catch(() => undefined);
}

async function download(url: string, cache: Cache | undefined, onProgress: OnProgress): Promise<Bytes> {
  const key = modelKey(url);
  let parts: Bytes[] = [];
  let size = 0;
  for (let piece; (piece = await cache?.match(pieceKey(key, size)));) {
    parts.push(new Uint8Array(await piece.arrayBuffer()));
    size += parts.at(-1)?.length ?? 0;
  }

  // We keep the file ourselves, and the browser's cache could hand back a damaged copy for ever.
  const headers: HeadersInit = size > 0 ? { Range: `bytes=${size}-` } : {};
  const response = await fetch(url, { headers, cache: cache ? 'no-store' : 'default' });
  if (response.status === 416) return joined(parts);
  if (!response.ok || !response.body) throw new Error(`${url} gave status ${response.status}`);
  // A host that cannot resume sends the whole file again.
  if (response.status !== 206) [parts, size] = [[], 0];

  let kept = { parts: parts.length, size };
  const reader = response.body.getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    parts.push(read.value);
    size += read.value.length;
    onProgress(size);
    if (size - kept.size < PIECE_BYTES) continue;
    await keep(cache, pieceKey(key, kept.size), parts.slice(kept.parts));
    kept = { parts: parts.length, size };
  }
  return joined(parts);
}

async function fromCacheOrNetwork(url: string, cache: Cache, onProgress: OnProgress): Promise<Bytes> {
  const cached = await cache.match(modelKey(url));
  if (cached) return new Uint8Array(await cached.arrayBuffer());
  const bytes = await download(url, cache, onProgress);
  await dropModel(url);
  // A damaged file is passed on, for the engine to report, but never kept.
  if (await isSound(bytes)) await keep(cache, modelKey(url), [bytes]);
  return bytes;
}

async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(CACHE);
  } catch {
    // There is no cache over plain HTTP, or where storage is blocked.
    return undefined;
  }
}

/** Gives a model file, downloading it at most once however many workers ask, and resuming a download that was cut. */
export async function fetchModel(url: string, onProgress: OnProgress = () => undefined): Promise<Uint8Array> {
  const cache = await openCache();
  if (!cache) return download(url, undefined, onProgress);

  // Those who wait for another worker's download hear how far it has got.
  const channel = new BroadcastChannel(modelKey(url));
  channel.onmessage = ({ data }: MessageEvent<number>) => onProgress(data);
  const report: OnProgress = (bytesSoFar) => {
    onProgress(bytesSoFar);
    channel.postMessage(bytesSoFar);
  };
  try {
    const bytes = await navigator.locks.request(modelKey(url), () => fromCacheOrNetwork(url, cache, report));
    onProgress(bytes.length);
    return bytes;
  } finally {
    channel.close();
  }
}
