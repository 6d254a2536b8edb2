import { useState, type ReactElement } from 'react';
import { LIMITS, MEGABYTE } from '../../../classroom/input/limits';
import { readSharedFile, type FileFormat, type Opened } from '../../../classroom/shared-file';
import { FileButton } from '../design/FileButton';
import { Notice } from '../design/Notice';
import { t } from '../language/t';
import { fromTeacher } from '../messages/from-teacher';

interface OpenFileProps<T> {
  format: FileFormat<T>;
  label: string;
  onOpen(value: T): void;
}

async function open<T>(format: FileFormat<T>, file: File): Promise<Opened<T>> {
  if (file.size > LIMITS.fileBytes) return { problem: 'too-big' };
  return file.arrayBuffer().then(
    (buffer) => readSharedFile(format, new Uint8Array(buffer)),
    () => ({ problem: 'damaged' }),
  );
}

/** A button for a task file or a scale file, which says why one cannot be opened. */
export function OpenFile<T>({ format, label, onOpen }: OpenFileProps<T>): ReactElement {
  const [refusal, setRefusal] = useState<{ file: string; cause: string }>();
  async function take([file]: File[]): Promise<void> {
    if (!file) return;
    const opened = await open(format, file);
    if ('value' in opened) onOpen(opened.value);
    else
      setRefusal({
        file: file.name,
        cause: t(fromTeacher.fileProblems[opened.problem], { megabytes: LIMITS.fileBytes / MEGABYTE }),
      });
  }
  return (
    <div className="stack tight">
      <div>
        <FileButton accept=".json" onFiles={(files) => void take(files)}>
          {label}
        </FileButton>
      </div>
      {refusal && (
        <Notice tone="error" title={refusal.file}>
          {refusal.cause}
        </Notice>
      )}
    </div>
  );
}
