import * as v from 'valibot';
import { parseFile, type Files } from './files';
import { mistakesInTasks } from './tasks';

/** A line for each mistake in `content`, with its file, its place and its cause. */
export async function mistakesIn(files: Files): Promise<string[]> {
  const mistakes: string[] = [];
  for (const path of files.keys()) parseFile(files, path, v.unknown(), mistakes);
  if (mistakes.length > 0) return mistakes;
  // These import the engine's lessons, which cannot load until their files are valid JSON.
  const { mistakesInMessages } = await import('./messages');
  const { mistakesInLibrary } = await import('./library');
  return [...mistakesInMessages(files), ...mistakesInLibrary(files), ...mistakesInTasks(files)];
}
