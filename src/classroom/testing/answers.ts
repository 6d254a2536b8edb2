import type { Found } from '../answer';
import { entryOf, readSources, type NamedBytes } from '../files/read';
import { answersOfSources } from '../files/sources';

/** The answers as they are first found, before a teacher changes any choice. */
export async function readAnswers(files: NamedBytes[]): Promise<Found> {
  const { answers, problems } = answersOfSources(await readSources(files.map(entryOf)));
  return { answers, problems };
}
