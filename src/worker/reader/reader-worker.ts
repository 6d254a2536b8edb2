import { expose } from 'comlink';
import { exceededLimit } from '../../engine/limits';
import { isSound, ModelError, release } from '../../engine/model-files';
import { inPassages } from '../../engine/reader/passages';
import { loadReader, type Reader } from '../../engine/reader/reader';
import { splitSentences, wordsOf } from '../../engine/text/sentences';
import { cachedModel, fetchModel } from '../model-cache';
import { serve, showProgress } from '../serve';
import type { ReaderApi } from './api';

/** Often enough that a very slow line is not taken for a hung worker. */
const REPORTED_BYTES = 100_000;

let loading: Promise<Reader> | undefined;

async function bytesAt(url: string): Promise<Uint8Array> {
  showProgress();
  // The single file holds the parts in its page.
  return url.startsWith('data:') ? new Uint8Array(await (await fetch(url)).arrayBuffer()) : fetchModel(url);
}

/** Each part is freed before the next is fetched. */
async function loadFrom(urlOf: (name: string) => Promise<string>): Promise<Reader> {
  let part: Uint8Array = new Uint8Array();
  const reader = await loadReader(async (name) => {
    release(part);
    return (part = await bytesAt(await urlOf(name)));
  });
  release(part);
  return reader;
}

const api: ReaderApi = {
  async download(urls, onProgress) {
    let [done, reported] = [0, 0];
    function report(bytes: number): void {
      if (Math.abs(done + bytes - reported) < REPORTED_BYTES) return;
      showProgress();
      onProgress((reported = done + bytes));
    }
    for (const url of urls) {
      const bytes = await fetchModel(url, report);
      if (!(await cachedModel(url))) {
        if (await isSound(bytes)) return false;
        throw new ModelError(`${url} is damaged`);
      }
      done += bytes.length;
      release(bytes);
    }
    return true;
  },
  async load(urlOf) {
    await (loading ??= loadFrom(urlOf));
  },
  async readOpening(text) {
    const [opening] = exceededLimit(text) ? [] : inPassages(splitSentences(text));
    if (opening) (await loading)?.(opening.map(wordsOf));
  },
  async readFor(port, isOver) {
    const read = await loading;
    if (!read) throw new Error('The reader has not been loaded');
    expose((passage: string[][]) => (showProgress(), read(passage)), port);
    await isOver();
    port.close();
  },
};

serve(api);
