// pdf.js, with the two things that it needs and that Node 20 and our oldest browsers lack. unpdf supplies the rest.
import 'core-js/modules/es.array-buffer.transfer-to-fixed-length';
import 'core-js/modules/web.url.parse';
import type { getDocument } from 'unpdf/pdfjs';

export { AnnotationMode, getDocument, OPS, Util } from 'unpdf/pdfjs';

export type Document = Awaited<ReturnType<typeof getDocument>['promise']>;
export type Page = Awaited<ReturnType<Document['getPage']>>;
/** A PDF's six numbers for a move, a scale and a turn. */
export type Matrix = [number, number, number, number, number, number];
/** Left, bottom, right and top, in the page's own points. */
export type Box = [number, number, number, number];
