import * as v from 'valibot';
import { LIMITS } from './input/limits';
import { decodeText } from './input/text';

/** A kind of JSON file that passes between teachers and learners. */
export interface FileFormat<T> {
  name: 'task' | 'hand-in' | 'scale' | 'feedback';
  /** Raise it only with a schema that still reads every earlier version. */
  version: number;
  schema: v.GenericSchema<unknown, T>;
}

export type SharedFileProblem = 'too-big' | 'other-kind' | 'newer' | 'damaged';
export type Opened<T> = { value: T } | { problem: SharedFileProblem };

const EnvelopeSchema = v.object({
  redraft: v.string(),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  content: v.unknown(),
});

export function writeSharedFile<T>({ name, version, schema }: FileFormat<T>, value: T): string {
  return `${JSON.stringify({ redraft: name, version, content: v.parse(schema, value) })}\n`;
}

export function readSharedFile<T>({ name, version, schema }: FileFormat<T>, bytes: Uint8Array): Opened<T> {
  if (bytes.length > LIMITS.fileBytes) return { problem: 'too-big' };
  try {
    const envelope = v.safeParse(EnvelopeSchema, JSON.parse(decodeText(bytes)));
    if (!envelope.success || envelope.output.redraft !== name) return { problem: 'other-kind' };
    if (envelope.output.version > version) return { problem: 'newer' };
    return { value: v.parse(schema, envelope.output.content, { abortEarly: true }) };
  } catch {
    return { problem: 'damaged' };
  }
}

/** A name that every file system accepts. */
export function fileNameOf(title: string, ending: string): string {
  const words = title.match(/[\p{L}\p{M}\p{N}-]+/gu)?.join(' ') ?? 'Redraft';
  return `${[...words].slice(0, 60).join('').trim()}.${ending}`;
}
