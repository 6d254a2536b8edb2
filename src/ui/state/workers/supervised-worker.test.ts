import { expose } from 'comlink';
import { afterEach, expect, it, vi } from 'vitest';
import { SILENCE_LIMIT_MS, SupervisedWorker } from './supervised-worker';

const never = () => new Promise(() => undefined);

/** Workers that are ports in this thread. `jobsOf` is given each one's number and its two ends. */
function fakeWorkers(jobsOf) {
  const started = [];
  const start = () => {
    const { port1: worker, port2: inside } = new MessageChannel();
    worker.terminate = vi.fn(() => worker.close());
    expose({ holdLock: never, ...jobsOf(started.length, worker, inside) }, inside);
    started.push(worker);
    return worker;
  };
  return { start, started };
}

const crash = (worker) => (worker.dispatchEvent(new Event('error')), never());

afterEach(() => void vi.useRealTimers());

it('tries a job once more in a new worker when one dies, and no more than once', async () => {
  const { start, started } = fakeWorkers((number, worker) => ({
    mild: () => (number === 0 ? crash(worker) : 'done'),
    deadly: () => crash(worker),
  }));
  const supervised = new SupervisedWorker(start);
  expect(await supervised.run((api) => api.mild())).toBe('done');
  await expect(supervised.run((api) => api.deadly())).rejects.toMatchObject({ kind: 'died' });
  expect(started.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 1, 1]);
});

it('passes on what a job throws, and gives the next job a new worker', async () => {
  const { start } = fakeWorkers((number) => ({ fail: () => Promise.reject(new Error('Bad')), number: () => number }));
  const supervised = new SupervisedWorker(start);
  await expect(supervised.runInTurn((api) => api.fail())).rejects.toThrow('Bad');
  expect(await supervised.runInTurn((api) => api.number())).toBe(1);
});

it('ends a job that is silent for too long, counting from its last sign of progress', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const { start, started } = fakeWorkers(() => ({ hang: never }));
  const outcome = new SupervisedWorker(start).run((api) => api.hang()).catch((error) => error.kind);
  vi.advanceTimersByTime(SILENCE_LIMIT_MS - 1);
  started[0].dispatchEvent(new MessageEvent('message', { data: 'progress' }));
  vi.advanceTimersByTime(SILENCE_LIMIT_MS - 1);
  expect(started[0].terminate).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect([await outcome, started.length]).toEqual(['hung', 1]);
});

it('keeps a busy worker when the laptop wakes and its overdue timers fire', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  const { start, started } = fakeWorkers(() => ({ one: () => 1 }));
  const outcome = new SupervisedWorker(start).run((api) => api.one());
  vi.runOnlyPendingTimers();
  expect([await outcome, started.length]).toEqual([1, 1]);
});

it('never sends a job that went stale while it waited', async () => {
  const seen = [];
  const supervised = new SupervisedWorker(fakeWorkers(() => ({ note: (text) => void seen.push(text) })).start);
  const stale = new AbortController();
  const jobs = [['first'], ['second', stale.signal], ['third']].map(([text, signal]) =>
    supervised.runInTurn((api) => api.note(text), signal),
  );
  stale.abort();
  expect((await Promise.allSettled(jobs)).map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(seen).toEqual(['first', 'third']);
});

it('ends a lent worker after its work, or at once when told, and then starts no other', async () => {
  const { start, started } = fakeWorkers(() => ({ one: () => 1, hang: never }));
  const stop = new AbortController();
  expect(await SupervisedWorker.lend(start, stop.signal, (worker) => worker.run((api) => api.one()))).toBe(1);
  const lent = SupervisedWorker.lend(start, stop.signal, (worker) =>
    worker.run((api) => api.hang()).catch(() => worker.run((api) => api.one())),
  );
  stop.abort();
  await expect(lent).rejects.toMatchObject({ name: 'AbortError' });
  expect(started.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 1]);
});
