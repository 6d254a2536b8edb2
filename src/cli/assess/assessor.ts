import { availableParallelism, totalmem } from 'node:os';
import { Tinypool } from 'tinypool';
import type { Input, Result } from '../../library/browser';
import '../../node/relaxed-simd';

/** Every thread holds its own copy of the models. */
const MOST_DEFAULT_JOBS = 8;
/** About a dozen essays: with fewer, a thread takes longer to load than it saves. */
const BYTES_WORTH_A_THREAD = 16_000;
/** A thread's engine with the large reader, and room to work. */
const BYTES_WITH_READER = 600e6;

export interface Assessor {
  assess(input: Input): Promise<Result>;
  close(): Promise<void>;
}

export function jobsFor(bytes: number, cores = availableParallelism()): number {
  return Math.max(1, Math.min(cores, MOST_DEFAULT_JOBS, Math.floor(bytes / BYTES_WORTH_A_THREAD)));
}

/** How many threads can each hold the large reader in half of the memory, or of a container's limit. */
export function mostReaders(memory = Math.min(totalmem(), process.constrainedMemory() || Infinity)): number {
  return Math.max(1, Math.floor(memory / 2 / BYTES_WITH_READER));
}

export async function createAssessor(jobs: number, reader: boolean): Promise<Assessor> {
  if (jobs === 1) {
    const { default: assessText } = await import('./thread');
    return { assess: (input) => assessText({ input, reader }), close: async () => {} };
  }
  const pool = new Tinypool({ filename: import.meta.resolve('./thread.js'), minThreads: jobs, maxThreads: jobs });
  return { assess: (input) => pool.run({ input, reader }) as Promise<Result>, close: () => pool.destroy() };
}
