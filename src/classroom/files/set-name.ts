import { partsOfName } from '../name-match';
import type { Answer } from '../answer';
import type { Sources } from './sources';

const stemOf = (file: string): string => file.replace(/(\.[a-z]\w{1,4})+$/i, '');

/** What to call a class set: after the table or the zip that it came in, but never after a learner. */
export function setNameOf({ tables, folders }: Sources, answers: Answer[]): string | undefined {
  const learners = [...new Set(answers.map(({ name }) => name))].map(partsOfName).filter(({ length }) => length > 0);
  const zips = folders.filter(({ file, documents }) => file && documents.length > 1);
  // Windows names a zip after the first file in it.
  const inside = new Set(zips.flatMap(({ documents }) => documents.map(({ path }) => stemOf(path))));
  const isLearner = (title: string): boolean => {
    const words = partsOfName(title);
    const holds = (some: readonly string[], all: readonly string[]): boolean =>
      some.every((part) => all.includes(part));
    return inside.has(title) || learners.some((name) => holds(name, words) || holds(words, name));
  };
  return [...tables.filter(({ isUsed }) => isUsed), ...zips]
    .map(({ file }) => stemOf(file.split('/')[0] ?? '').replace(/\.(xlsx|ods) \(/i, ' ('))
    .find((title) => !isLearner(title));
}
