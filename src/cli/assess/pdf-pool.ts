import { Tinypool } from 'tinypool';
import type { PdfOutcome } from '../../classroom/files/formats/pdf/bounded';
import { LIMITS } from '../../classroom/input/limits';

const MOST_HEAP_MEGABYTES = 1024;

interface PdfPool {
  read(bytes: Uint8Array, overrun?: AbortSignal): Promise<PdfOutcome>;
  close(): Promise<void>;
}

/** Reads PDFs in a thread, which starts with the first of them. One that overruns is ended, and the next starts another. */
export function pdfPool(filename: string): PdfPool {
  const resourceLimits = { maxOldGenerationSizeMb: MOST_HEAP_MEGABYTES };
  let pool: Tinypool | undefined;
  async function read(bytes: Uint8Array, signal = AbortSignal.timeout(LIMITS.pdfSeconds * 1000)): Promise<PdfOutcome> {
    pool ??= new Tinypool({ filename, minThreads: 1, maxThreads: 1, resourceLimits });
    try {
      return (await pool.run(bytes, { signal })) as PdfOutcome;
    } catch (error) {
      const isOverrun = signal.aborted || (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
      return { cause: isOverrun ? 'pdf-too-slow' : 'no-pdf-reader' };
    }
  }
  return { read, close: async () => pool?.destroy() };
}
