import { lessons as agreement } from '../../../content/lessons/agreement.json';
import { lessons as articles } from '../../../content/lessons/articles.json';
import { lessons as commas } from '../../../content/lessons/commas.json';
import { lessons as keyboards } from '../../../content/lessons/keyboards.json';
import { lessons as marks } from '../../../content/lessons/marks.json';
import { lessons as nouns } from '../../../content/lessons/nouns.json';
import { lessons as prepositions } from '../../../content/lessons/prepositions.json';
import { lessons as pronouns } from '../../../content/lessons/pronouns.json';
import { lessons as sentences } from '../../../content/lessons/sentences.json';
import { lessons as spelling } from '../../../content/lessons/spelling.json';
import { lessons as tenses } from '../../../content/lessons/tenses.json';
import { lessons as verbForms } from '../../../content/lessons/verb-forms.json';
import { lessons as verbPatterns } from '../../../content/lessons/verb-patterns.json';
import { lessons as wordForms } from '../../../content/lessons/word-forms.json';
import type { HintPoint } from '../assessment';
import type { HintType } from '../feedback/kinds';
import type { Level } from '../scales';
import { exampleOf, exerciseOf } from './exercises';
import { explanationsOf } from './explanations';
import type { Point } from './point';
import { placeholdersOf, wording, type Wording } from './wording';

/** Every teaching point, read from content/lessons. `points.test.ts` checks each level and kind. */
export const POINTS: Point[] = [
  keyboards,
  marks,
  commas,
  wordForms,
  verbForms,
  verbPatterns,
  agreement,
  tenses,
  nouns,
  articles,
  prepositions,
  pronouns,
  sentences,
  spelling,
]
  .flat()
  .map(({ id, level, kind, name, lesson, examples, exercises }) => ({
    id,
    level: level as Level,
    kind: kind as HintType,
    name: wording(`point.${id}.name`, name),
    why: explanationsOf(id),
    lesson: wording(`point.${id}.lesson`, lesson),
    examples: examples.map(exampleOf),
    exercises: exercises.map(exerciseOf),
  }));

const BY_ID = new Map(POINTS.map((point) => [point.id, point]));

/** Undefined for an id that this release does not know. */
export function pointOf(id: string | undefined): Point | undefined {
  return BY_ID.get(id ?? '');
}

/** The message that explains a hint with the values that it carries. */
export function explanationOf({ id, values }: HintPoint): Wording | undefined {
  return pointOf(id)?.why.find((message) => placeholdersOf(message).every((name) => name in values));
}
