import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { readPdfsWith } from '../../classroom/files/formats/pdf/bounded';
import { LIMITS } from '../../classroom/input/limits';
import { CAUSES, describeAmbiguity, describeProblem, type Ambiguity } from '../../classroom/input/problems';
import { entryOf, readSources } from '../../classroom/files/read';
import { answersOfSources, type Sources } from '../../classroom/files/sources';
import { MAX_CHARACTERS } from '../../engine/assessment';
import type { Entry } from './entry';
import { readJsonLines } from './json-lines';
import { pdfPool } from './pdf-pool';

export interface Source {
  /** Roughly how many bytes of text there are; 0 for a pipe. */
  size: number;
  entries(): AsyncIterable<Entry> | Entry[];
  /** Absent where the input can be read only once. */
  count?(): Promise<number>;
  /** What the page would ask the teacher about. */
  warnings?: string[];
}

function jsonLinesFile(path: string, size: number): Source {
  const entries = (): AsyncGenerator<Entry> => readJsonLines(createReadStream(path));
  const count = async (): Promise<number> => {
    const all = entries();
    let total = 0;
    while (!(await all.next()).done) total++;
    return total;
  };
  return { size, entries, count };
}

/** The command gives no marks, so an ambiguity about their column is of no account. */
const mattersHere = ({ about }: Ambiguity): boolean => about !== 'maybe-year' && about !== 'maybe-mark';

function warningsOf({ tables, folders }: Sources): string[] {
  return [...tables.filter(({ isUsed }) => isUsed), ...folders].flatMap(({ file, ambiguities }) =>
    ambiguities.filter(mattersHere).map((ambiguity) => `${file ? `${file}: ` : ''}${describeAmbiguity(ambiguity)}`),
  );
}

async function classFile(path: string): Promise<Source> {
  const file = entryOf({ name: basename(path), bytes: await readFile(path) });
  const pdfs = pdfPool(new URL('./pdf-thread.js', import.meta.url).href);
  readPdfsWith(pdfs.read);
  const sources = await readSources([file]).finally(pdfs.close);
  const { answers, problems, repeats, leftOut } = answersOfSources(sources);
  const warnings = warningsOf(sources);
  if (repeats.length > 0) warnings.push(`Answers left out because an earlier file has them too: ${repeats.length}.`);
  for (const { name, why } of leftOut)
    warnings.push(`Left out: ${name}${why === 'no-attempt' ? ', who made no attempt' : '’s covering note'}.`);
  const files = new Map([...answers, ...problems].map(({ file }, index) => [file, index]));
  const entries = [...answers, ...problems]
    .sort((a, b) => (files.get(a.file) ?? 0) - (files.get(b.file) ?? 0) || (a.row ?? 0) - (b.row ?? 0))
    .map((item, index): Entry => {
      if ('cause' in item) return { id: String(item.row ?? item.file), error: describeProblem(item) };
      const { id, name, row, part, text, prompt, points, genre, author } = item;
      const learner = id ?? (name || String(row ?? (item.handIn ? index + 1 : item.file)));
      return {
        id: part ? `${learner} (${part})` : learner,
        name: name || undefined,
        input: { text, prompt, points, genre },
        author,
      };
    });
  // A text that is too long to mark is no reason to start a thread, with its own copy of the models.
  const size = answers.reduce((sum, { text }) => sum + (text.length > MAX_CHARACTERS ? 0 : text.length), 0);
  return { size, entries: () => entries, count: async () => entries.length, warnings };
}

export async function openSource(path: string): Promise<Source> {
  if (path === '-') return { size: 0, entries: () => readJsonLines(process.stdin) };
  const stats = await stat(path);
  if (stats.isDirectory()) throw new Error(`${path} is a folder. Name one file, or zip the folder.`);
  if (!stats.isFile()) return { size: 0, entries: () => readJsonLines(createReadStream(path)) };
  if (/\.(jsonl|ndjson)$/i.test(path)) return jsonLinesFile(path, stats.size);
  if (stats.size > LIMITS.fileBytes) throw new Error(`${path}: ${CAUSES['too-big']} A .jsonl file may be any size.`);
  return classFile(path);
}
