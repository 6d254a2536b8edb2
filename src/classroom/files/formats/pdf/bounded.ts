import { Refusal, type Cause } from '../../../input/problems';

/** A plain value, since an error loses its class on the way out of a worker. */
export type PdfOutcome = { text: string } | { cause: Cause };
export type PdfReader = (bytes: Uint8Array) => Promise<PdfOutcome>;

let reader: PdfReader | undefined;

/** pdf.js cannot be interrupted. So the page and the command each run `readPdf` in a worker that they can end. */
export function readPdfsWith(bounded: PdfReader): void {
  reader = bounded;
}

export async function textOfPdf(bytes: Uint8Array): Promise<string> {
  if (!reader) throw new Refusal('no-pdf-reader');
  const outcome = await reader(bytes);
  if ('cause' in outcome) throw new Refusal(outcome.cause);
  return outcome.text;
}
