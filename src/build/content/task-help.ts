import * as v from 'valibot';
import { LEVELS } from '../../engine/scales';
import { GENRES, TaskSchema, type Task } from '../../storage/task';
import { mistake, parseFile, pathsIn, type Files } from './files';

const FEWEST_WORDS = 8;
const FEWEST_IN_PART = 3;

const ExampleSchema = v.pipe(
  v.string(),
  v.regex(/^[^[\]|]*\[[^[\]|]+(\|[^[\]|]+)?\][^[\]|]*$/, 'must mark one [word] or [word|form]'),
);

const PartsSchema = v.array(
  v.strictObject({ id: v.string(), name: v.string(), words: TaskSchema.entries.words, minutes: v.number() }),
);

export function mistakesInTopicWords(files: Files, tasksByPath: Map<string, Task[]>): string[] {
  const mistakes: string[] = [];
  const examples = v.pipe(v.array(ExampleSchema), v.minLength(FEWEST_WORDS, `needs ${FEWEST_WORDS} words`));
  for (const [path, tasks] of tasksByPath) {
    const name = path.startsWith('exams/') ? 'exams.json' : path.replace('tasks/', '');
    const ids = tasks.map(({ id }) => id);
    parseFile(files, `topic-words/${name}`, v.strictObject(v.entriesFromList(ids, examples)), mistakes);
  }
  return mistakes;
}

/** A language need not have a file, but a file holds every line of every A1 and A2 task. */
export function mistakesInTranslatedTasks(files: Files, tasks: Task[]): string[] {
  const mistakes: string[] = [];
  const english = tasks
    .filter(({ level }) => level === 'A1' || level === 'A2')
    .flatMap(({ title, prompt, points }) => [title, prompt, ...points]);
  const schema = v.strictObject(v.entriesFromList(english, v.pipe(v.string(), v.nonEmpty('is empty'))));
  for (const path of pathsIn(files, 'task-translations')) parseFile(files, path, schema, mistakes);
  return mistakes;
}

export function mistakesInModels(files: Files, lines: v.GenericSchema<string[]>): string[] {
  const mistakes: string[] = [];
  const model = v.strictObject({ level: v.picklist(LEVELS), task: v.string(), lines });
  const models = v.pipe(v.array(model), v.nonEmpty('needs a model'));
  parseFile(files, 'models.json', v.strictObject(v.entriesFromList(GENRES, models)), mistakes);
  return mistakes;
}

/** `answered` has the ids of the tasks that have a model answer. */
export function mistakesInExamParts(files: Files, examTasks: Task[], answered: string[]): string[] {
  const path = 'exams/parts.json';
  const mistakes: string[] = [];
  const parts = parseFile(files, path, PartsSchema, mistakes);
  if (!parts) return mistakes;
  const partOf = (task: Task): (typeof parts)[number] | undefined =>
    parts.find(({ id }) => `${task.id}-`.startsWith(`${id}-`));
  const rulesOf = ({ words, minutes }: Pick<Task, 'words' | 'minutes'>): string => JSON.stringify([words, minutes]);
  for (const task of examTasks) {
    const part = partOf(task);
    const cause = part ? `"words" and "minutes" must be those of ${part.id}` : 'the id must start with that of a part';
    if (!part || rulesOf(part) !== rulesOf(task)) mistakes.push(mistake('exams/tasks.json', task.id, cause));
  }
  for (const part of parts) {
    const tasks = examTasks.filter((task) => partOf(task) === part);
    if (tasks.length < FEWEST_IN_PART) mistakes.push(mistake(path, part.id, `needs ${FEWEST_IN_PART} tasks`));
    if (!tasks.some(({ id }) => answered.includes(id))) mistakes.push(mistake(path, part.id, 'needs a model answer'));
  }
  return mistakes;
}
