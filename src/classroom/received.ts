import * as v from 'valibot';
import { MAX_CHARACTERS } from '../engine/assessment';
import { beginningOf, unpack, type PackedFormat, type PackedProblem } from '../storage/packed';
import type { Task } from '../storage/task';
import { TASK_CODE } from '../storage/task-link';
import { FEEDBACK_FILE, type Feedback } from './feedback-file';
import { HAND_IN_FILE, type HandIn } from './hand-in';
import { LIMITS } from './input/limits';
import { FEEDBACK_CODE, HAND_IN_CODE } from './links';
import { SCALE_FILE, type Scale } from './scale';
import { readSharedFile, type FileFormat, type SharedFileProblem } from './shared-file';
import { TASK_FILE } from './task-file';

interface Kinds {
  task: Task;
  'hand-in': HandIn;
  feedback: Feedback;
  scale: Scale;
}

/** Something that came from another Redraft, by link or by file. */
export type Received = { [Kind in keyof Kinds]: { kind: Kind; value: Kinds[Kind] } }[keyof Kinds];

export interface UnreadLink {
  kind: keyof Kinds;
  problem: PackedProblem | 'too-many';
  /** The learner's, where enough of the link came to tell. */
  name?: string;
}

export interface Arrivals {
  received: Received[];
  unread: UnreadLink[];
}

export const valuesOfKind = <Kind extends keyof Kinds>(received: Received[], kind: Kind): Kinds[Kind][] =>
  received.filter((each) => each.kind === kind).map(({ value }) => value as Kinds[Kind]);

export const hasArrived = ({ received, unread }: Arrivals): boolean => received.length + unread.length > 0;

const CODES: Record<string, [keyof Kinds, PackedFormat<unknown>]> = {
  t: ['task', TASK_CODE],
  h: ['hand-in', HAND_IN_CODE],
  f: ['feedback', FEEDBACK_CODE],
};

/** What is put inside a link by wrapping its lines, quoting it in a reply, or escaping it for Markdown or JSON. */
const NOISE = /[\s>\\\u00ad\u200b-\u200f\u2060]|<wbr>/g;
/** A mail filter wraps a link in one of its own, and a second filter wraps that. */
const ESCAPE = /%(?:25){0,3}([0-7][\da-f])/gi;
/** The checksum has five characters, so whatever follows it is not the link's. */
const LINK = /#\/task\?([thf])=(\d*\.?[\w-]*(?:\.[a-z\d]{5})?)/g;
const NameSchema = v.pipe(v.string(), v.parseJson(), v.string());

function nameIn(format: PackedFormat<unknown>, code: string): string | undefined {
  const name = v.safeParse(NameSchema, /^\{"name":("(?:[^"\\]|\\.){1,200}")/.exec(beginningOf(format, code))?.[1]);
  return name.success ? name.output : undefined;
}

/** Every link in any text, such as a copied chat, once each. The address before the `#` does not matter. */
export function readLinks(text: string): Arrivals {
  const plain = text
    .replace(NOISE, '')
    .replace(ESCAPE, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(NOISE, '');
  const arrivals: Arrivals = { received: [], unread: [] };
  const found = new Map<string, RegExpExecArray>();
  for (const match of plain.matchAll(LINK)) {
    found.set(match[0], match);
    if (found.size > LIMITS.links) return { received: [], unread: [{ kind: 'hand-in', problem: 'too-many' }] };
  }
  const links = [...found.keys()];
  for (const [link, letter = '', code = ''] of found.values()) {
    const [kind, format] = CODES[letter] ?? [];
    if (!kind || !format) continue;
    const opened = unpack(format, code);
    if ('value' in opened) arrivals.received.push({ kind, value: opened.value } as Received);
    // A preview or a quotation shows the start of a link that is also there whole.
    else if (!links.some((other) => other !== link && other.startsWith(link))) {
      arrivals.unread.push({ kind, problem: opened.problem, name: nameIn(format, code) });
    }
  }
  return arrivals;
}

const FILES: FileFormat<unknown>[] = [TASK_FILE, HAND_IN_FILE, FEEDBACK_FILE, SCALE_FILE];

/** One of Redraft's own files, of whatever kind and under whatever name, or a text with links in it. */
export function readReceivedFile(bytes: Uint8Array): Arrivals | { problem: SharedFileProblem } {
  let problem: SharedFileProblem = 'other-kind';
  for (const format of FILES) {
    const opened = readSharedFile(format, bytes);
    if ('value' in opened) {
      const received = { kind: format.name, value: opened.value } as Received;
      const isTooLong = 'text' in received.value && received.value.text.length > MAX_CHARACTERS;
      return isTooLong ? { problem: 'damaged' } : { received: [received], unread: [] };
    }
    problem = opened.problem;
    if (problem !== 'other-kind') break;
  }
  const linked = readLinks(new TextDecoder().decode(bytes));
  return hasArrived(linked) ? linked : { problem };
}
