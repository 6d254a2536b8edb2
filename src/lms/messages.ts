import * as v from 'valibot';
import { MAX_CHARACTERS } from '../engine/assessment';
import { LEVELS } from '../engine/scales';
import { TimeSchema } from '../storage/collection';
import { TaskSchema } from '../storage/task';

/** Every message carries this as `redraft`. Within a version, fields and types are only ever added. */
const PROTOCOL = 1;

const text = v.pipe(v.string(), v.maxLength(MAX_CHARACTERS));
const number = v.pipe(v.number(), v.finite());

export const FrameTextSchema = v.object({
  text,
  /** When a timed task ends, once the learner has started it. */
  endsAt: v.optional(v.nullable(TimeSchema), null),
});
export type FrameText = v.InferOutput<typeof FrameTextSchema>;

const HostMessageSchema = v.variant('type', [
  v.object({ type: v.literal('set-task'), task: v.nullable(TaskSchema) }),
  v.object({ type: v.literal('restore-draft'), ...FrameTextSchema.entries }),
  v.object({ type: v.literal('hand-in') }),
]);
export type HostMessage = v.InferOutput<typeof HostMessageSchema>;

const ResultSchema = v.object({
  taskId: v.nullable(v.string()),
  text,
  wordCount: number,
  level: v.nullable(v.picklist(LEVELS)),
  scores: v.nullable(v.object({ cefr: number, exam: number, traits: v.record(v.string(), number) })),
  relevance: v.nullable(number),
  // A thin package outlives the release that made it, so it must accept flags that it has never heard of.
  flags: v.array(v.string()),
  modelsVersion: v.optional(v.string()),
});
export type FrameResult = v.InferOutput<typeof ResultSchema>;

const FrameMessageSchema = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('height'), height: number }),
  v.object({ type: v.literal('draft'), taskId: v.nullable(v.string()), ...FrameTextSchema.entries }),
  v.object({ type: v.literal('result'), ...ResultSchema.entries }),
  v.object({ type: v.literal('progress'), share: number }),
  v.object({ type: v.literal('hand-in'), ...ResultSchema.entries }),
  v.object({ type: v.literal('language'), language: v.string() }),
  v.object({ type: v.literal('error'), message: v.string() }),
]);
export type FrameMessage = v.InferOutput<typeof FrameMessageSchema>;

const EnvelopeSchema = v.object({ redraft: v.nonOptional(v.unknown()) });

/** Undefined for the traffic of other programs, which share the channel. */
type Reading<T> = { message: T } | { message?: undefined; fault: string } | undefined;

function read<T>(schema: v.GenericSchema<unknown, T>, data: unknown): Reading<T> {
  if (!v.is(EnvelopeSchema, data)) return undefined;
  if (data.redraft !== PROTOCOL) return { fault: `"redraft" must be ${PROTOCOL}, the version of these messages` };
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  return success ? { message: output } : { fault: `${v.getDotPath(issues[0])}: ${issues[0].message.slice(0, 200)}` };
}

export const readHostMessage = (data: unknown): Reading<HostMessage> => read(HostMessageSchema, data);
export const readFrameMessage = (data: unknown): Reading<FrameMessage> => read(FrameMessageSchema, data);

/** `origin` is always one named site, never "*". */
export function post(target: Pick<Window, 'postMessage'>, origin: string, message: HostMessage | FrameMessage): void {
  target.postMessage({ redraft: PROTOCOL, ...message }, origin);
}
