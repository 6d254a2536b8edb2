import { expose } from 'comlink';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../../../classroom/input/limits';
import { SupervisedWorker } from '../../../state/workers/supervised-worker';
import { pdfReaderOf } from './pdf-reader';

const never = () => new Promise(() => undefined);

test('a worker that never finishes a PDF is ended, and the next PDF is read', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const started = [];
  onTestFinished(() => (vi.useRealTimers(), started.forEach((worker) => worker.close())));
  function readPdf(bytes) {
    if (!bytes[0]) return { text: 'Hello.' };
    vi.advanceTimersByTime(LIMITS.pdfSeconds * 1000);
    return never();
  }
  function start() {
    const { port1: worker, port2: inside } = new MessageChannel();
    expose({ holdLock: never, hasLoaded: () => true, readPdf }, inside);
    started.push(Object.assign(worker, { terminate: vi.fn() }));
    return worker;
  }
  const read = pdfReaderOf(new SupervisedWorker(start));
  expect(await read(Uint8Array.of(1))).toEqual({ cause: 'pdf-too-slow' });
  expect(await read(Uint8Array.of(0))).toEqual({ text: 'Hello.' });
  expect(started.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
});

test('a worker that cannot be loaded is not blamed on the file', async () => {
  const start = () => {
    throw new Error('Offline');
  };
  expect(await pdfReaderOf(new SupervisedWorker(start))(Uint8Array.of(0))).toEqual({ cause: 'no-pdf-reader' });
});
