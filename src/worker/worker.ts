import { assessEarly, loadTools } from '../engine/early';
import { createEngine, type Engine } from '../engine/engine';
import type { Tools } from '../engine/assemble-feedback';
import { release, type ModelSource } from '../engine/model-files';
import { ScaleError } from '../engine/trained-scale';
import type { WorkerApi } from './api';
import { areModelsStored, siteModels } from './downloads';
import { cancellable, nextTask } from './cancellable';
import { assessInSteps } from './reader-steps';
import { serve, showProgress } from './serve';

/** A text of thousands of tiny sentences overflows the cache, so one would always be left to read. */
const MOST_READ_AHEAD = 500;

let loading: { tools: Promise<Tools>; engine: Promise<Engine> } | undefined;
let hasDownloaded = false;
/** Counts requests, so that reading ahead can tell when a newer one has come. */
let latestRequest = 0;

function alsoShown(onProgress?: (share: number) => void): (share: number) => void {
  return (share) => {
    showProgress();
    onProgress?.(share);
  };
}

function load(onProgress?: (share: number) => void): NonNullable<typeof loading> {
  if (loading) return loading;
  const fetchFile = siteModels((share) => {
    hasDownloaded = share === 1;
    alsoShown(onProgress)(share);
  });
  const files: Uint8Array[] = [];
  const source: ModelSource = async (name) => {
    const file = await fetchFile(name);
    files.push(file);
    return file;
  };
  const tools = loadTools(source);
  const engine = createEngine(source, tools).then((ready) => {
    files.splice(0).forEach(release);
    return ready;
  });
  return (loading = { tools, engine });
}

function engine(onProgress?: (share: number) => void): Promise<Engine> {
  latestRequest++;
  return load(onProgress).engine;
}

const checks = cancellable();

const api: WorkerApi = {
  load: async (onProgress) => void (await engine(onProgress)),
  async assessEarly(input) {
    // With nothing to download, early hints would only flash, and hold up the full result.
    if (await areModelsStored()) return null;
    const tools = await load().tools;
    return hasDownloaded ? null : assessEarly(input, tools);
  },
  preview: (input) => checks.run(async (pause) => (await engine()).assessInSteps(input, { pause, isPreview: true })),
  assess: (input) => checks.run(async (pause) => (await engine()).assessInSteps(input, { pause })),
  cancel: checks.cancel,
  assessInSteps: async (...given) => assessInSteps(await engine(), ...given),
  async trainScale(marked, onProgress) {
    try {
      return (await engine()).trainScale(marked, alsoShown(onProgress));
    } catch (error) {
      if (error instanceof ScaleError) return error.problem;
      throw error;
    }
  },
  modelsVersion: async () => (await engine()).modelsVersion,
  async readAhead(text) {
    const ready = engine();
    const request = latestRequest;
    // A sentence at a time, so that a check never waits for more than one.
    for (let count = 0; count < MOST_READ_AHEAD && request === latestRequest; count++) {
      if (!(await ready).readAhead(text)) return;
      await nextTask();
    }
  },
};

serve(api);
