import { proxy, transfer } from 'comlink';
import type { AssessInput, Assessment } from '../../../engine/assessment';
import { ScaleError, type MarkedText, type ScaleProblem, type TrainedScale } from '../../../engine/trained-scale';
import type { WorkerApi } from '../../../worker/api';
import type { Job, SupervisedWorker } from '../workers/supervised-worker';

const ignore = (): void => undefined;

/** Has the large reader answer through `port` until `over` resolves. It rejects if the reader fails. */
export type ReaderLine = (port: MessagePort, over: Promise<void>) => Promise<void>;

/** The engine in a worker. Nothing of the learner's is kept there, so nothing is lost when it fails. */
export class EngineClient {
  private lastReading: Promise<unknown> = Promise.resolve();

  constructor(private readonly worker: SupervisedWorker<WorkerApi>) {}

  load(onProgress: (share: number) => void = ignore): Promise<void> {
    return this.worker.run((api) => api.load(proxy((share) => onProgress(share))));
  }

  assessEarly(input: AssessInput): Promise<Assessment | null> {
    return this.worker.run((api) => api.assessEarly(input));
  }

  /** If `stale` aborts, the worker stops within a few sentences, or never starts, and the call rejects. */
  preview(input: AssessInput, stale?: AbortSignal): Promise<Assessment> {
    return this.check('preview', input, stale);
  }

  assess(input: AssessInput, stale?: AbortSignal): Promise<Assessment> {
    return this.check('assess', input, stale);
  }

  private async check(job: 'preview' | 'assess', input: AssessInput, stale?: AbortSignal): Promise<Assessment> {
    const result = await this.worker.runInTurn(async (api) => {
      // Checks take turns, so the one under way is this one.
      const cancel = (): void => void api.cancel();
      stale?.addEventListener('abort', cancel);
      try {
        return await api[job](input);
      } finally {
        stale?.removeEventListener('abort', cancel);
      }
    }, stale);
    if (!result) throw stale?.reason;
    return result;
  }

  /**
   * With the large reader's hints. Null if the reader fails, or if `stale` aborts, which stops it at the next passage.
   * These calls wait for one another, so that drafts keep their order, but no other call waits for them.
   */
  assessInSteps(
    input: AssessInput,
    line: ReaderLine,
    stale?: AbortSignal,
    onStep?: (soFar: Assessment) => void,
  ): Promise<Assessment | null> {
    let end = ignore;
    const job: Job<WorkerApi, Assessment | null> = (api) => {
      // A job is sent again if the engine's worker dies, and the reader must not wait for the dead one.
      end();
      const over = new Promise<void>((resolve) => (end = resolve));
      const { port1, port2 } = new MessageChannel();
      line(port1, over).catch(end);
      const isOver = proxy(() => over);
      return api.assessInSteps(
        input,
        transfer(port2, [port2]),
        isOver,
        onStep && proxy((soFar: Assessment) => onStep(soFar)),
      );
    };
    const cancel = (): void => end();
    stale?.addEventListener('abort', cancel);
    const result = this.lastReading
      .then(() => (stale?.aborted ? null : this.worker.run(job)))
      .finally(() => {
        stale?.removeEventListener('abort', cancel);
        end();
      });
    this.lastReading = result.catch(ignore);
    return result;
  }

  /** It stops by itself when any other call comes. */
  readAhead(text: string): Promise<void> {
    return this.worker.run((api) => api.readAhead(text));
  }

  /** Rejects with ScaleError if the marks cannot be learned from. */
  async trainScale(marked: MarkedText[], onProgress: (share: number) => void = ignore): Promise<TrainedScale> {
    const result = await this.worker.runInTurn<TrainedScale | ScaleProblem>((api) =>
      api.trainScale(
        marked,
        proxy((share) => onProgress(share)),
      ),
    );
    if (typeof result === 'string') throw new ScaleError(result);
    return result;
  }

  modelsVersion(): Promise<string> {
    return this.worker.run((api) => api.modelsVersion());
  }
}
