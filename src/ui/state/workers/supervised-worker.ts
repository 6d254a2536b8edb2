import { wrap, type Remote } from 'comlink';
import type { Supervised } from '../../../worker/serve';

/** A worker that says nothing for this long has hung. It allows for the longest text on a slow laptop. */
export const SILENCE_LIMIT_MS = 90_000;
/** The limit is counted in ticks. A laptop's sleep then costs one tick, where it would outlast a single timer. */
const TICKS = 6;

export type Job<Api, Result> = (api: Remote<Api>) => Promise<Result>;

class WorkerFailure extends Error {
  override readonly name = 'WorkerFailure';

  constructor(readonly kind: 'died' | 'hung' | 'ended') {
    super(`The worker ${kind}`);
  }
}

interface Life<Api> {
  worker: Worker;
  api: Remote<Api>;
  /** Rejects each job that is under way. */
  jobs: Set<(cause: unknown) => void>;
}

/**
 * The lifecycle of every worker. One starts with its first job. If it dies, its jobs are tried once more in a new one.
 * If a job throws or hangs, the worker is ended, and the next job starts another.
 */
export class SupervisedWorker<Api> {
  private life: Life<Api> | undefined;
  private watchdog: ReturnType<typeof setInterval> | undefined;
  private lastInLine: Promise<void> | undefined;

  constructor(
    private readonly start: () => Worker,
    private readonly signal?: AbortSignal,
  ) {}

  /** Lends a worker for one piece of work, and ends it afterwards, or at once when `signal` says stop. */
  static async lend<Api, Result>(
    start: () => Worker,
    signal: AbortSignal,
    work: (worker: SupervisedWorker<Api>) => Promise<Result>,
  ): Promise<Result> {
    const worker = new SupervisedWorker<Api>(start, signal);
    const end = (): void => worker.end(signal.reason ?? new WorkerFailure('ended'));
    signal.addEventListener('abort', end);
    try {
      return await work(worker);
    } finally {
      signal.removeEventListener('abort', end);
      end();
    }
  }

  /** Sends the job at once. */
  run<Result>(job: Job<Api, Result>): Promise<Result> {
    return this.runOnce(job).catch((error: unknown) => {
      if (error instanceof WorkerFailure && error.kind === 'died') return this.runOnce(job);
      throw error;
    });
  }

  /** Sends the job after those before it in line, unless `stale` has said by then that nobody wants it. */
  runInTurn<Result>(job: Job<Api, Result>, stale?: AbortSignal): Promise<Result> {
    const send = async (): Promise<Result> => {
      stale?.throwIfAborted();
      return this.run(job);
    };
    // With nobody in line it goes before this returns, so the worker is busy while the page redraws.
    const result = this.lastInLine ? this.lastInLine.then(send) : send();
    const leave = (): void => {
      if (this.lastInLine === done) this.lastInLine = undefined;
    };
    const done: Promise<void> = (this.lastInLine = result.then(leave, leave));
    return result;
  }

  /** Frees the worker's memory and rejects its jobs. The next job starts another. */
  stop(): void {
    this.end(new WorkerFailure('ended'));
  }

  /** Sends the job at once, and not again if the worker dies. */
  async runOnce<Result>(job: Job<Api, Result>): Promise<Result> {
    this.signal?.throwIfAborted();
    const life = (this.life ??= this.begin());
    return new Promise((resolve, reject) => {
      life.jobs.add(reject);
      if (life.jobs.size === 1) this.keepWatch();
      job(life.api).then(
        (result) => {
          life.jobs.delete(reject);
          this.keepWatch();
          resolve(result);
        },
        (error: unknown) => this.end(error, life),
      );
    });
  }

  private begin(): Life<Api> {
    const worker = this.start();
    const life: Life<Api> = { worker, api: wrap(worker), jobs: new Set() };
    const mourn = (): void => this.end(new WorkerFailure('died'), life);
    worker.addEventListener('error', mourn);
    worker.addEventListener('message', () => this.keepWatch());
    // A killed worker sends no event, but it does let go of its lock. Where locks are barred, the silence limit serves.
    (life.api as unknown as Remote<Supervised>)
      .holdLock()
      .then((name) => navigator.locks.request(name, mourn))
      .catch(() => undefined);
    return life;
  }

  private keepWatch(): void {
    clearInterval(this.watchdog);
    if (!this.life?.jobs.size) return;
    let ticks = 0;
    this.watchdog = setInterval(() => {
      if (++ticks === TICKS) this.end(new WorkerFailure('hung'));
    }, SILENCE_LIMIT_MS / TICKS);
  }

  private end(cause: unknown, life = this.life): void {
    if (!life || life !== this.life) return;
    this.life = undefined;
    clearInterval(this.watchdog);
    life.worker.terminate();
    for (const reject of life.jobs) reject(cause);
  }
}
