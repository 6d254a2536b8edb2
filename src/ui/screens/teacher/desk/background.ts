import { proxy } from 'comlink';
import { startDeskWorker, startPdfWorker } from '../../../state/workers/start';
import { SupervisedWorker, type Job } from '../../../state/workers/supervised-worker';
import type { DeskJobs } from '../../../state/workers/desk-worker';
import { pdfReaderOf } from './pdf-reader';
import type { PdfJobs } from '../../../state/workers/pdf-worker';

/**
 * Runs one slow job in a worker of its own. Rejects if the worker fails or `signal` stops it.
 * A second worker starts if the job meets a PDF. The page owns it, and so can end it alone.
 */
export function inBackground<T>(job: Job<DeskJobs, T>, signal: AbortSignal): Promise<T> {
  return SupervisedWorker.lend<PdfJobs, T>(startPdfWorker, signal, (pdfWorker) =>
    SupervisedWorker.lend<DeskJobs, T>(startDeskWorker, signal, (worker) =>
      worker.run(async (jobs) => {
        await jobs.readPdfsInPage(proxy(pdfReaderOf(pdfWorker)));
        return job(jobs);
      }),
    ),
  );
}
