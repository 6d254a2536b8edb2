import { showProgress } from './serve';

/** Work runs for this long before it lets the worker hear its messages. */
const BUSY_MS = 25;
const CANCELLED = new Error('The work was cancelled');

interface Cancellable {
  /** Null if `cancel` is called first. The work must await `pause` often. */
  run<Result>(work: (pause: () => Promise<void>) => Promise<Result>): Promise<Result | null>;
  cancel: () => void;
}

/** Lets waiting messages in. A timer would add 4 ms each time. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

export function cancellable(): Cancellable {
  let cancellations = 0;
  return {
    cancel: () => void cancellations++,
    async run(work) {
      const before = cancellations;
      let lastHeard = performance.now();
      async function pause(): Promise<void> {
        if (performance.now() - lastHeard >= BUSY_MS) {
          showProgress();
          await nextTask();
          lastHeard = performance.now();
        }
        if (cancellations !== before) throw CANCELLED;
      }
      try {
        return await work(pause);
      } catch (error) {
        if (error === CANCELLED) return null;
        throw error;
      }
    },
  };
}
