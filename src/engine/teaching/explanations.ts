// Only this key of each file is imported, so the worker's bundle leaves the lessons out.
import { explanations as agreement } from '../../../content/lessons/agreement.json';
import { explanations as articles } from '../../../content/lessons/articles.json';
import { explanations as commas } from '../../../content/lessons/commas.json';
import { explanations as keyboards } from '../../../content/lessons/keyboards.json';
import { explanations as marks } from '../../../content/lessons/marks.json';
import { explanations as nouns } from '../../../content/lessons/nouns.json';
import { explanations as prepositions } from '../../../content/lessons/prepositions.json';
import { explanations as pronouns } from '../../../content/lessons/pronouns.json';
import { explanations as sentences } from '../../../content/lessons/sentences.json';
import { explanations as spelling } from '../../../content/lessons/spelling.json';
import { explanations as tenses } from '../../../content/lessons/tenses.json';
import { explanations as verbForms } from '../../../content/lessons/verb-forms.json';
import { explanations as verbPatterns } from '../../../content/lessons/verb-patterns.json';
import { explanations as wordForms } from '../../../content/lessons/word-forms.json';
import { wording, type Wording } from './wording';

const MESSAGES: Record<string, string[]> = Object.assign(
  {},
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
);

/** The messages that can say what is wrong in a hint with this point. */
export function explanationsOf(id: string): Wording[] {
  return (MESSAGES[id] ?? []).map((message, index) => wording(`point.${id}.why${index + 1}`, message));
}
