import * as v from 'valibot';
import { MAX_WORDS, type AssessInput } from '../engine/assessment';
import { LEVELS } from '../engine/scales';
import { IdSchema } from './collection';

export const GENRES = [
  'message',
  'email',
  'formal-letter',
  'story',
  'article',
  'review',
  'report',
  'proposal',
  'essay',
  'chart',
] as const;
export type Genre = (typeof GENRES)[number];

/** How much feedback a learner may see, from most to least. */
export const HELP_LEVELS = ['everything', 'no-fixes', 'level-only', 'none'] as const;
export type Help = (typeof HELP_LEVELS)[number];

/** Whether the large reader is used. Where nobody has chosen, the learner is asked. */
export const READER_CHOICES = ['on', 'off'] as const;
export type ReaderChoice = (typeof READER_CHOICES)[number];

/** Lengths are in characters. A later release may raise these, but never lower them. */
export const TASK_LIMITS = { title: 200, prompt: 10_000, line: 500, lines: 20, minutes: 600 } as const;

const line = v.pipe(v.string(), v.maxLength(TASK_LIMITS.line));
const lines = v.pipe(v.array(line), v.maxLength(TASK_LIMITS.lines));
const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));

const ChartSchema = v.pipe(
  v.object({
    /** A pie draws the first series only. */
    kind: v.picklist(['bar', 'line', 'pie']),
    title: line,
    unit: line,
    labels: v.pipe(lines, v.nonEmpty()),
    series: v.pipe(
      v.array(v.object({ name: line, values: v.array(v.pipe(v.number(), v.finite())) })),
      v.nonEmpty(),
      v.maxLength(4),
    ),
  }),
  v.check(
    (chart) => chart.series.every(({ values }) => values.length === chart.labels.length),
    'A series needs one value for each label',
  ),
);
export type TaskChart = v.InferOutput<typeof ChartSchema>;

const WordRangeSchema = v.pipe(
  v.object({
    min: upTo(MAX_WORDS),
    /** Left out where there is no upper limit. */
    max: v.optional(upTo(MAX_WORDS)),
    /** Stated in the place of the range, for an exam that asks for "about" so many words. */
    about: v.optional(upTo(MAX_WORDS)),
  }),
  v.check(({ min, max = min }) => min <= max, 'The word range ends before it starts'),
);
export type WordRange = v.InferOutput<typeof WordRangeSchema>;

/** A built-in prompt, a learner's own prompt or a teacher's task. Only `id`, `title` and `prompt` are required. */
export const TaskSchema = v.object({
  id: IdSchema,
  title: v.pipe(v.string(), v.maxLength(TASK_LIMITS.title)),
  prompt: v.pipe(v.string(), v.maxLength(TASK_LIMITS.prompt)),
  genre: v.optional(v.picklist(GENRES), 'essay'),
  level: v.optional(v.nullable(v.picklist(LEVELS)), null),
  words: v.optional(v.nullable(WordRangeSchema), null),
  points: v.optional(lines, () => []),
  phrases: v.optional(lines, () => []),
  chart: v.optional(v.nullable(ChartSchema), null),
  /** A time limit, which makes the task an exam. */
  minutes: v.optional(v.nullable(upTo(TASK_LIMITS.minutes)), null),
  help: v.optional(v.picklist(HELP_LEVELS), 'everything'),
  /** It has no default, so a task from before it keeps its bytes, from which ids are made. */
  reader: v.optional(v.picklist(READER_CHOICES)),
});
export type Task = v.InferOutput<typeof TaskSchema>;

/** What the engine is told of a task. */
export function askedBy({ title, prompt, points, phrases, chart, genre }: Task): Omit<AssessInput, 'text'> {
  return { prompt: prompt || undefined, points, given: [title, ...phrases], chart: chart ?? undefined, genre };
}

export function allows(help: Help, feedback: 'fixes' | 'hints' | 'level'): boolean {
  return HELP_LEVELS.indexOf(help) <= ['fixes', 'hints', 'level'].indexOf(feedback);
}

/** In the id of a learner's copy of a teacher's task, the teacher's own id follows this. */
export const COPY_JOINT = '~';

/** The first release named a copy by a hash, which is shorter than a random id and has no hyphen as ours have. */
export const isFromTeacher = ({ id }: Task): boolean => id.includes(COPY_JOINT) || /^[a-z0-9]{10,13}$/.test(id);
