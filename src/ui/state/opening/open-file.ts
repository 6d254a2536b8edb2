import { LIMITS } from '../../../classroom/input/limits';
import { readReceivedFile, type Arrivals } from '../../../classroom/received';
import type { SharedFileProblem } from '../../../classroom/shared-file';

const HEAD_BYTES = 200;
/** How its JSON begins, or the name of the first file in its zip. */
const BACKUP = /^\W*format\W+redraft-backup|^PK[^]{1,28}redraft-backup/;

export const isBackup = async (file: File): Promise<boolean> =>
  BACKUP.test(
    await file
      .slice(0, HEAD_BYTES)
      .text()
      .catch(() => ''),
  );

/** Tells a file by what is in it, since messengers and browsers rename them. */
export async function openFile(file: File): Promise<Arrivals | { problem: SharedFileProblem }> {
  try {
    if (file.size > LIMITS.fileBytes) return { problem: 'too-big' };
    return readReceivedFile(new Uint8Array(await file.arrayBuffer()));
  } catch {
    return { problem: 'damaged' };
  }
}
