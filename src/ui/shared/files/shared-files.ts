import { fileNameOf, writeSharedFile, type FileFormat } from '../../../classroom/shared-file';
import { download } from '../design/download';

/** Gives the name of the file. */
export function downloadSharedFile<T>(format: FileFormat<T>, title: string, value: T): string {
  const name = fileNameOf(title, `${format.name}.json`);
  download(name, writeSharedFile(format, value), 'application/json');
  return name;
}
