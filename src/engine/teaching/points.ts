import agreement from '../../../content/lessons/agreement.json' with { type: 'json' };
import articles from '../../../content/lessons/articles.json' with { type: 'json' };
import commas from '../../../content/lessons/commas.json' with { type: 'json' };
import keyboards from '../../../content/lessons/keyboards.json' with { type: 'json' };
import marks from '../../../content/lessons/marks.json' with { type: 'json' };
import nouns from '../../../content/lessons/nouns.json' with { type: 'json' };
import prepositions from '../../../content/lessons/prepositions.json' with { type: 'json' };
import pronouns from '../../../content/lessons/pronouns.json' with { type: 'json' };
import sentences from '../../../content/lessons/sentences.json' with { type: 'json' };
import spelling from '../../../content/lessons/spelling.json' with { type: 'json' };
import tenses from '../../../content/lessons/tenses.json' with { type: 'json' };
import verbForms from '../../../content/lessons/verb-forms.json' with { type: 'json' };
import verbPatterns from '../../../content/lessons/verb-patterns.json' with { type: 'json' };
import wordForms from '../../../content/lessons/word-forms.json' with { type: 'json' };
import type { HintPoint } from '../assessment-parts';
import type { HintType } from '../hint-types';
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
