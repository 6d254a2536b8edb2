import { MAX_WORDS } from '../../../../engine/assessment';
import { LEVELS } from '../../../../engine/scales';
import { GENRES, HELP_LEVELS, READER_CHOICES, TASK_LIMITS, type Task } from '../../../../storage/task';
import { t } from '../../../shared/language/t';
import { setTask } from '../../../shared/messages/set-task';

export type Field =
  'title' | 'prompt' | 'genre' | 'level' | 'min' | 'max' | 'minutes' | 'points' | 'phrases' | 'help' | 'reader';
/** A task as it is typed. A chart can only come from one of our own tasks. */
export type TaskForm = Record<Field, string> & Pick<Task, 'chart'>;
export type FormErrors = Partial<Record<Field, string>>;

export function formOf(task?: Task): TaskForm {
  return {
    title: task?.title ?? '',
    prompt: task?.prompt ?? '',
    genre: task?.genre ?? 'essay',
    level: task?.level ?? '',
    min: String(task?.words?.min ?? ''),
    max: String(task?.words?.max ?? ''),
    minutes: String(task?.minutes ?? ''),
    points: task?.points.join('\n') ?? '',
    phrases: task?.phrases.join('\n') ?? '',
    help: task?.help ?? 'everything',
    reader: task?.reader ?? '',
    chart: task?.chart ?? null,
  };
}

const WORDING = ['title', 'prompt', 'points', 'phrases'] as const;

/** Whether the teacher has typed words of their own since the form was filled from `start`. */
export const hasOwnWords = (form: TaskForm, start: TaskForm): boolean =>
  WORDING.some((field) => form[field].trim() !== '' && form[field] !== start[field]);

/** Takes the wording of `next`, and keeps every setting that the teacher has changed since `start`. */
export function refilled(form: TaskForm, start: TaskForm, next: TaskForm): TaskForm {
  const changed = (['genre', 'level', 'min', 'max', 'minutes', 'help', 'reader'] as const).filter(
    (field) => form[field] !== start[field],
  );
  return { ...next, ...Object.fromEntries(changed.map((field) => [field, form[field]])) };
}

/** Null for nothing, and NaN, which fails every comparison, for anything but a whole number. */
function wholeNumber(typed: string): number | null {
  if (typed.trim() === '') return null;
  return /^\s*\d+\s*$/.test(typed) ? Number(typed) : NaN;
}

/** A list pasted from a document comes with its bullets. */
function linesOf(typed: string): string[] {
  return typed
    .split('\n')
    .map((line) => line.replace(/^\s*(•|[-*–]\s)/, '').trim())
    .filter(Boolean);
}

export function taskOf(id: string, form: TaskForm): { task: Task } | { errors: FormErrors } {
  const words = setTask.form.errors;
  const [min, max, minutes] = [wholeNumber(form.min), wholeNumber(form.max), wholeNumber(form.minutes)];
  const isRange = min !== null && min >= 1 && min <= (max ?? min) && (max ?? min) <= MAX_WORDS;
  const range = isRange ? { min, ...(max !== null && { max }) } : null;
  const errors: FormErrors = {};
  for (const field of ['title', 'prompt'] as const) {
    if (form[field].trim() === '') errors[field] = t(words.required);
    else if (form[field].length > TASK_LIMITS[field]) errors[field] = t(words.tooLong, { most: TASK_LIMITS[field] });
  }
  for (const field of ['points', 'phrases'] as const) {
    const lines = linesOf(form[field]);
    if (lines.length > TASK_LIMITS.lines || lines.some(({ length }) => length > TASK_LIMITS.line)) {
      errors[field] = t(words.lines, { lines: TASK_LIMITS.lines, length: TASK_LIMITS.line });
    }
  }
  if (!range && (min !== null || max !== null)) errors.max = t(words.words, { most: MAX_WORDS });
  if (minutes !== null && !(minutes >= 1 && minutes <= TASK_LIMITS.minutes)) {
    errors.minutes = t(words.minutes, { most: TASK_LIMITS.minutes });
  }
  if (Object.keys(errors).length > 0) return { errors };
  return {
    task: {
      id,
      title: form.title.trim(),
      prompt: form.prompt.trim(),
      genre: GENRES.find((genre) => genre === form.genre) ?? 'essay',
      level: LEVELS.find((level) => level === form.level) ?? null,
      words: range,
      points: linesOf(form.points),
      phrases: linesOf(form.phrases),
      chart: form.chart,
      minutes,
      help: HELP_LEVELS.find((help) => help === form.help) ?? 'everything',
      reader: READER_CHOICES.find((choice) => choice === form.reader),
    },
  };
}
