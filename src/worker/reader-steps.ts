// The engine's end of the port to the reader's worker.
import { wrap } from 'comlink';
import type { Assessment } from '../engine/assessment';
import type { Engine } from '../engine/engine';
import type { Reader } from '../engine/reader/reader';
import type { WorkerApi } from './api';
import { showProgress } from './serve';

/** Each result on the way costs the engine a preview, and the page a redraw. */
const STEP_MS = 600;
const UNREAD = new Error('The reader gave no answer');

/** The first step, and then one now and again. */
function throttled(onStep: (soFar: Assessment) => void): (soFar: () => Assessment) => void {
  let last = -Infinity;
  return (soFar) => {
    if (performance.now() - last < STEP_MS) return;
    onStep(soFar());
    last = performance.now();
  };
}

export async function assessInSteps(
  engine: Engine,
  ...[input, port, isOver, onStep]: Parameters<WorkerApi['assessInSteps']>
): Promise<Assessment | null> {
  const reader = wrap<Reader>(port);
  const over = isOver().then(() => null);
  async function read(passage: string[][]): Promise<ReturnType<Reader>> {
    const opinions = await Promise.race([over, reader(passage).catch(() => null)]);
    showProgress();
    if (!opinions) throw UNREAD;
    return opinions;
  }
  try {
    return await engine.assessInSteps(input, { read, onStep: onStep && throttled(onStep) });
  } catch (error) {
    if (error === UNREAD) return null;
    throw error;
  } finally {
    port.close();
  }
}
