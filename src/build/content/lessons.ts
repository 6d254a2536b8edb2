import { ADVICE_NOTES, STRENGTHS } from '../../engine/teaching/advice/advice';
import { STRUCTURES } from '../../engine/teaching/advice/structure-list';
import { POINTS } from '../../engine/teaching/points';
import { pathsIn, type Files } from './files';

export interface Entry {
  path: string;
  id: string;
  english: string;
}

/** The lessons' and the advice's messages, as the engine keys them, each with the file that holds its words. */
export function lessonMessages(files: Files): Entry[] {
  const paths = pathsIn(files, 'lessons');
  return [
    ...POINTS.flatMap(({ name, why, lesson }) => [name, ...why, lesson]),
    ...Object.values(STRENGTHS),
    ...STRUCTURES.map(({ name }) => name),
    ...Object.values(ADVICE_NOTES),
  ].map(({ id, defaultMessage: english }) => ({
    path: paths.find((path) => files.get(path)?.includes(JSON.stringify(english))) ?? 'lessons',
    id,
    english,
  }));
}
