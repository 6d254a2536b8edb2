import { findAlike } from '../../../classroom/alike';
import { readPdfsWith, type PdfReader } from '../../../classroom/files/formats/pdf/bounded';
import type { Sources } from '../../../classroom/files/sources';
import { serve, showProgress } from '../../../worker/serve';

async function readFiles(files: File[]): Promise<Sources> {
  return (await import('../../../classroom/files/read')).readChosenFiles(files, showProgress);
}

function readPdfsInPage(read: PdfReader): void {
  readPdfsWith((bytes) => {
    showProgress();
    return read(bytes);
  });
}

const jobs = { readFiles, readPdfsInPage, findAlike };
export type DeskJobs = typeof jobs;

serve(jobs);
