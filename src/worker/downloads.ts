import { EARLY_FILES } from '../engine/early';
import type { ModelSource } from '../engine/model-files';
import { cachedModel, fetchModel } from './model-cache';

/** The size of all the model files, set by the build. */
declare const MODEL_BYTES: number;

// Vite names each copy by its contents, so old models can never meet new code.
const URLS = import.meta.glob<string>('../../models/*.bin', { query: '?url', import: 'default', eager: true });

export async function areModelsStored(): Promise<boolean> {
  const found = await Promise.all(Object.values(URLS).map((url) => cachedModel(url).catch(() => undefined)));
  return found.every(Boolean);
}

/** Fetches the site's models, reporting the share of their bytes that has come, in whole hundredths. */
export function siteModels(onProgress: (share: number) => void): ModelSource {
  const received = new Map<string, number>();
  let reported = 0;
  const report = (): void => {
    const bytes = [...received.values()].reduce((sum, count) => sum + count, 0);
    const share = Math.min(1, Math.floor((100 * bytes) / MODEL_BYTES) / 100);
    if (share > reported) onProgress((reported = share));
  };
  let early: Promise<unknown> = Promise.resolve();
  return async (name) => {
    const isEarly = EARLY_FILES.includes(name);
    // On a slow line the other files would share it with those that give the first hints.
    if (!isEarly) await early;
    const bytes = fetchModel(URLS[`../../models/${name}`] ?? name, (bytesSoFar) => {
      received.set(name, bytesSoFar);
      report();
    });
    if (isEarly) early = Promise.allSettled([early, bytes]).then(() => undefined);
    return bytes;
  };
}
