import { proxy, transfer } from 'comlink';
import type { ReaderApi } from '../../../worker/reader/api';
import type { SupervisedWorker } from '../workers/supervised-worker';
import { urlOf } from './files';

/** The large reader in its worker, which holds nothing else. */
export class ReaderClient {
  constructor(private readonly worker: SupervisedWorker<ReaderApi>) {}

  /** A worker that dies is not tried again, since it may have run out of memory. */
  load(): Promise<void> {
    return this.worker.runOnce((api) => api.load(proxy(async (name) => urlOf(name))));
  }

  /** Only a head start: the check that follows meets any failure again, and deals with it. */
  readOpening(text: string): void {
    this.worker.runOnce((api) => api.readOpening(text)).catch(() => undefined);
  }

  /** Answers an engine's worker through `port` until `over` resolves, and rejects if it cannot. */
  readFor(port: MessagePort, over: Promise<void>): Promise<void> {
    const isOver = proxy(() => over);
    return this.worker.runOnce((api) => api.readFor(transfer(port, [port]), isOver));
  }

  stop(): void {
    this.worker.stop();
  }
}
