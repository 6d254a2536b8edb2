import * as v from 'valibot';
import { HINT_TYPES } from '../../engine/hint-types';
import { LEVELS } from '../../engine/scales';
import { TaskSchema, type Task } from '../../storage/task';
import { mistake, parseFile, pathsIn, type Files } from './files';
import { mistakesInExamParts, mistakesInModels, mistakesInTopicWords, mistakesInTranslatedTasks } from './task-help';

const LevelSchema = v.picklist(LEVELS);

const TasksSchema = v.array(
  v.pipe(
    v.strictObject({ ...TaskSchema.entries, level: LevelSchema }),
    v.check(({ words }) => words !== null, 'needs "words", with a "min"'),
    v.check(({ points, phrases }) => points.length > 1 && phrases.length > 1, 'needs two "points" and two "phrases"'),
    v.check(({ genre, chart }) => (genre === 'chart') === (chart !== null), 'a "chart" goes with the genre "chart"'),
  ),
);

const ExamsSchema = v.array(
  v.strictObject({
    id: v.string(),
    name: v.string(),
    scale: v.picklist(['cambridge', 'ielts']),
    ranges: v.record(LevelSchema, v.strictTuple([v.number(), v.number()])),
  }),
);

/** A text as a list of lines, in which every square bracket belongs to a mark of the given form. */
function markedLines(mark: RegExp, advice: string): v.GenericSchema<string[]> {
  const stray = (line: string): string | undefined => /\[[^\]]*\]?|\]/.exec(line.replace(mark, ''))?.[0];
  return v.array(
    v.pipe(
      v.string(),
      v.check(
        (line) => !stray(line),
        ({ input }) => `${stray(input)} must be ${advice}`,
      ),
    ),
  );
}

export function mistakesInTasks(files: Files): string[] {
  const mistakes: string[] = [];
  const exams = parseFile(files, 'exams/exams.json', ExamsSchema, mistakes);
  const paths = [...LEVELS.map((level) => `tasks/${level.toLowerCase()}.json`), 'exams/tasks.json'];
  const ids = new Set<string>();
  const tasksByPath = new Map<string, Task[]>(
    paths.map((path) => [path, parseFile(files, path, TasksSchema, mistakes) ?? []]),
  );
  for (const [path, tasks] of tasksByPath) {
    for (const { id } of tasks) {
      if (ids.has(id)) mistakes.push(mistake(path, id, 'another task has this id'));
      ids.add(id);
      if (path === 'exams/tasks.json' && exams?.every((exam) => !id.startsWith(`exam-${exam.id}-`))) {
        mistakes.push(mistake(path, id, 'the id must be "exam-", the id of an exam, "-" and a name'));
      }
    }
  }
  for (const path of pathsIn(files, 'tasks').filter((each) => !paths.includes(each))) {
    mistakes.push(mistake(path, 'this file is not read: put each task in the file of its level'));
  }

  const notes = Object.keys(parseFile(files, 'messages/learner/answer.json', v.looseObject({}), []) ?? {});
  const answer = markedLines(
    new RegExp(`\\[(${notes.join('|')})\\|[^[\\]]+\\]`, 'g'),
    `[note|words], with one of these notes: ${notes.join(', ')}`,
  );
  // While the tasks have a mistake, some ids are unknown.
  const taskId = mistakes.length > 0 ? v.string() : v.picklist([...ids], 'no task has this id');
  const answers = parseFile(files, 'exams/answers.json', v.record(taskId, v.record(LevelSchema, answer)), mistakes);
  if (answers && mistakes.length === 0) {
    mistakes.push(
      ...mistakesInExamParts(files, tasksByPath.get('exams/tasks.json') ?? [], Object.keys(answers)),
      ...mistakesInTopicWords(files, tasksByPath),
      ...mistakesInTranslatedTasks(files, [...tasksByPath.values()].flat()),
    );
  }
  mistakes.push(...mistakesInModels(files, answer));

  const corrected = markedLines(
    new RegExp(`\\[[^[\\]]*>[^[\\]]*:(${HINT_TYPES.join('|')})\\]`, 'g'),
    `[wrong>right:kind], with one of these kinds: ${HINT_TYPES.join(', ')}`,
  );
  const demo = v.strictObject({ prompt: v.string(), answers: v.strictObject(v.entriesFromList(LEVELS, corrected)) });
  parseFile(files, 'samples/class-demo.json', demo, mistakes);
  parseFile(files, 'samples/first-text.json', v.array(v.string()), mistakes);
  return mistakes;
}
