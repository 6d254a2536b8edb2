import type { WorkerApi } from '../../../../worker/api';
import type { CheckingEngine } from '../../../state/document/checks';
import { EngineClient } from '../../../state/engine/client';
import { isInUse, lookForReader, useReader } from '../../../state/reader/store';
import { withReader } from '../../../state/reader/with-reader';
import { startEngineWorker } from '../../../state/workers/start';
import { SupervisedWorker } from '../../../state/workers/supervised-worker';

const MOST_WORKERS = 8;
/** They share the one large reader, and more would only wait for it. */
const MOST_WITH_READER = 2;
/** Starting a worker costs about as much as marking this many answers. */
const ANSWERS_WORTH_A_WORKER = 4;
/** Only Chromium tells the memory. */
const ASSUMED_GIGABYTES = 4;

/** A worker a core and a gigabyte. Where there are more than two cores, one is left for the page. */
export function poolSize(answers: number, cores: number, gigabytes = ASSUMED_GIGABYTES): number {
  const limits = [cores > 2 ? cores - 1 : cores, gigabytes, answers / ANSWERS_WORTH_A_WORKER, MOST_WORKERS];
  return Math.max(1, Math.floor(Math.min(...limits)));
}

/** Lends a worker of its own, and ends it afterwards or when `signal` says stop. */
export function withOwnEngine<T>(signal: AbortSignal, work: (engine: EngineClient) => Promise<T>): Promise<T> {
  return SupervisedWorker.lend<WorkerApi, T>(startEngineWorker, signal, async (worker) => {
    const engine = new EngineClient(worker);
    await engine.load();
    return work(engine);
  });
}

/** An item that stops its worker is passed over. A worker that cannot load leaves the items to the others. */
export async function inPool<Item>(
  items: Item[],
  signal: AbortSignal,
  work: (engine: Pick<CheckingEngine, 'assess'>, item: Item) => Promise<void>,
): Promise<void> {
  const { hardwareConcurrency, deviceMemory } = navigator as Navigator & { deviceMemory?: number };
  const queue = items.toReversed();
  const drain = async (engine: EngineClient): Promise<void> => {
    for (let item = queue.pop(); item && !signal.aborted; item = queue.pop()) {
      await work(withReader(engine), item).catch(() => (signal.aborted ? undefined : engine.load()));
    }
  };
  await lookForReader();
  const most = isInUse(useReader.getState()) ? MOST_WITH_READER : Infinity;
  const length = Math.min(items.length, most, poolSize(items.length, hardwareConcurrency, deviceMemory));
  await Promise.allSettled(Array.from({ length }, () => withOwnEngine(signal, drain)));
}
