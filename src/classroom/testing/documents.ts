import { PDF } from '@libpdf/core';
import Papa from 'papaparse';
import { readPdfsWith } from '../files/formats/pdf/bounded';
import type { NamedBytes } from '../files/read';
import { readAnswers } from './answers';
import { textFile, zipFile } from './files';

// With no worker around it.
const readPdfsHere = () => readPdfsWith(async (bytes) => (await import('../files/formats/pdf/read')).readPdf(bytes));
const readHere = (files: NamedBytes[]) => (readPdfsHere(), readAnswers(files));

export const csvOf = (rows: string[][], name = 'a.csv') => textFile(name, Papa.unparse(rows));
export const answersIn = async (...files: NamedBytes[]) => (await readHere(files)).answers;
export const pairsIn = async (...files: NamedBytes[]) =>
  (await answersIn(...files)).map(({ name, text }) => [name, text]);
export const causesIn = async (...files: NamedBytes[]) => (await readHere(files)).problems.map(({ cause }) => cause);

export const packageOf = (name: string, parts: Record<string, string>) =>
  zipFile(
    name,
    Object.entries(parts).map(([path, text]) => textFile(path, text)),
  );

export const relationsXml = (relations: [id: string, type: string, target: string][]) =>
  `<Relationships>${relations.map(([id, type, target]) => `<Relationship Id="${id}" Type="http://x/${type}" Target="${target}"/>`).join('')}</Relationships>`;

export const wordFile = (body: string, parts: Record<string, string> = {}, name = 'a.docx') =>
  packageOf(name, { 'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`, ...parts });

/** Each line is its baseline's height above the foot of the page, and its text, in a font of even width. */
export async function pdfFile(pages: [y: number, text: string, x?: number][][], name = 'a.pdf') {
  const pdf = PDF.create();
  for (const lines of pages) {
    const page = pdf.addPage({ size: 'a4' });
    for (const [y, text, x = 72] of lines) page.drawText(text, { x, y, size: 12, font: 'Courier' });
  }
  return { name, bytes: await pdf.save() };
}

export async function textOf(file: NamedBytes) {
  const { answers, problems } = await readHere([file]);
  if (problems.length > 0) throw new Error(`${file.name} was refused: ${problems[0]!.cause}`);
  return answers[0]!.text;
}
