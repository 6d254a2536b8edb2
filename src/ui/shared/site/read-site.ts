import { modelNameOf } from '../../../lms/site';
import { fetchModel } from '../../../worker/model-cache';

/** Offline, the service worker and the models' cache answer. */
export async function readOwnSite(path: string): Promise<Uint8Array> {
  const url = new URL(path, document.baseURI).href;
  if (modelNameOf(path)) return fetchModel(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
