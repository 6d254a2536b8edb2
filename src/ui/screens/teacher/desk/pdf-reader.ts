import type { PdfReader } from '../../../../classroom/files/formats/pdf/bounded';
import { LIMITS } from '../../../../classroom/input/limits';
import type { SupervisedWorker } from '../../../state/workers/supervised-worker';
import type { PdfJobs } from '../../../state/workers/pdf-worker';

/** A job that throws ends its worker, so one that overruns costs only its own file. */
export function pdfReaderOf(worker: SupervisedWorker<PdfJobs>): PdfReader {
  return async (bytes) => {
    let hasLoaded = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      // The download of pdf.js does not count against the file.
      hasLoaded = await worker.run((jobs) => jobs.hasLoaded());
      const overrun = new Promise<never>((_, reject) => (timer = setTimeout(reject, LIMITS.pdfSeconds * 1000)));
      return await worker.run((jobs) => Promise.race([jobs.readPdf(bytes), overrun]));
    } catch {
      return { cause: hasLoaded ? 'pdf-too-slow' : 'no-pdf-reader' };
    } finally {
      clearTimeout(timer);
    }
  };
}
