import { newUpload, type Upload } from '../input/allowance';
import type { Document } from './documents/document';
import { folderOf } from './documents/folder';
import { isCanvasLink, shownPathOf } from './documents/platforms';
import { entriesOf, type Entry } from './formats/archive';
import { LIMITS } from '../input/limits';
import { Refusal } from '../input/problems';
import { endingOf, readerFor } from './readers';
import type { Sources } from './sources';
import { isFilled } from '../input/text';

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** What macOS, Windows, Word and LibreOffice leave in a folder. */
const CLUTTER = /(^|\/)(__MACOSX\/|\.[^./]|~\$|thumbs\.db$|desktop\.ini$)/i;
const UPLOAD_CAUSES = ['upload-too-big', 'too-many-cells', 'too-many-answers'];

/** Reads files that came together: those of a zip, or without one those that the teacher chose. */
async function readTogether(entries: Entry[], zip: string, upload: Upload, into: Sources): Promise<void> {
  const documents: Document[] = [];
  for (const entry of entries) {
    if (UPLOAD_CAUSES.includes(into.problems.at(-1)?.cause ?? '')) break;
    const file = (zip && `${zip}/`) + shownPathOf(entry.name);
    try {
      upload.rows.spend(1);
      const reader = !zip && endingOf(file) === 'zip' ? undefined : readerFor(file);
      if (isCanvasLink(entry.name)) throw new Refusal('shortcut');
      if (entry.size > LIMITS.fileBytes) throw new Refusal('too-big');
      // A zip's own entries are counted as they are unpacked.
      if (reader?.isPlain && !zip) upload.bytes.spend(entry.size);
      const bytes = await entry.read();
      if (!reader) {
        const inside = (await entriesOf(bytes, upload.bytes)).filter(({ name }) => !CLUTTER.test(name));
        if (inside.length === 0) throw new Refusal('no-answers');
        await readTogether(inside, file, upload, into);
        continue;
      }
      const content = await reader.read(bytes, upload, file);
      if ('tables' in content) into.tables.push(...content.tables);
      else if ('answers' in content) {
        into.answers.push(...content.answers);
        into.problems.push(...content.problems);
      } else
        documents.push({ file, path: entry.name.normalize('NFC'), text: isFilled(content.text) ? content.text : '' });
    } catch (error) {
      const { reason, row } = error instanceof Refusal ? error : new Refusal('damaged');
      into.problems.push({ file, cause: reason, ...(row && { row }) });
    }
  }
  if (documents.length > 0) into.folders.push(folderOf(zip, documents));
}

/** A bad file becomes a problem with its cause, and the rest are still read, one at a time, up to the upload's limits. */
export async function readSources(files: Entry[]): Promise<Sources> {
  const sources: Sources = { tables: [], folders: [], answers: [], problems: [] };
  await readTogether(files, '', newUpload(), sources);
  return sources;
}

export const entryOf = ({ name, bytes }: NamedBytes): Entry => ({ name, size: bytes.length, read: async () => bytes });

export function readChosenFiles(files: File[], onFile: () => void): Promise<Sources> {
  async function read(file: File): Promise<Uint8Array> {
    onFile();
    const buffer = await file.arrayBuffer().catch(() => undefined);
    if (!buffer) throw new Refusal('unreadable');
    return new Uint8Array(buffer);
  }
  return readSources(files.map((file) => ({ name: file.name, size: file.size, read: () => read(file) })));
}
