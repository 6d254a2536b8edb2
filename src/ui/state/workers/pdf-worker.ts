import { readPdf } from '../../../classroom/files/formats/pdf/read';
import { serve } from '../../../worker/serve';

const jobs = { readPdf, hasLoaded: (): true => true };
export type PdfJobs = typeof jobs;

serve(jobs);
