/** The command line itself is wrong. */
export class UsageError extends Error {}

const FILE_CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  EISDIR: 'this is a folder, not a file',
  ENOTDIR: 'this is a file, not a folder',
  EACCES: 'permission denied',
};

export function explain(error: unknown): { message: string; status: number } {
  const { code = '', path, message } = error as NodeJS.ErrnoException;
  if (error instanceof UsageError || String(code).startsWith('ERR_PARSE_ARGS')) {
    return { message: `${message}\nRun "redraft --help" for the usage.`, status: 2 };
  }
  const cause = FILE_CAUSES[code];
  return { message: cause && path ? `${path}: ${cause}` : message, status: 1 };
}

export function wholeNumber(option: string, value: string, least: number, most: number): number {
  if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
  throw new UsageError(`${option} takes a whole number from ${least} to ${most}, not "${value}".`);
}
