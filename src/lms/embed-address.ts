import { decodeTask, encodeTask } from '../storage/task-link';
import { HELP_LEVELS, READER_CHOICES, type Help, type ReaderChoice, type Task } from '../storage/task';
import { escapeMarkup } from './markup';

/** What Moodle gives a frame, and the least that the tutor asks for. */
export const FRAME_HEIGHT = 500;
export const THEMES = ['system', 'light', 'dark'] as const;

/** What follows `#/embed?`. */
export interface EmbedOptions {
  /** Null is free writing. */
  task: Task | null;
  /** Overrides the task's own. */
  help?: Help;
  /** Overrides the task's own. */
  reader?: ReaderChoice;
  theme?: (typeof THEMES)[number];
  /** The one site that may send messages to the frame, and gets its drafts and results. */
  origin?: string;
  /** With `off`, the frame keeps nothing of the learner's in the browser: the host keeps the draft. */
  save?: 'on' | 'off';
  /** With `host`, the frame shows no button to hand in, since the host has its own. */
  handin?: 'frame' | 'host';
}

export type EmbedProblem = 'task' | 'newer-task' | 'help' | 'reader' | 'theme' | 'origin' | 'save' | 'handin';

/** Undefined for anything but a whole http or https address. */
export function webAddress(address: string): URL | undefined {
  try {
    const url = new URL(address);
    return /^https?:$/.test(url.protocol) && !/\*|%2a/i.test(url.host) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** The address of a hosted copy, from the address of any of its screens. */
export function siteAddress(address: string): string | undefined {
  const url = webAddress(address.trim());
  // Without its last slash, a folder's page would look for its files in the folder above.
  return url && url.origin + url.pathname.replace(/\/[^/.]+$/, '$&/');
}

/** A wrong option is refused, not ignored: a mistyped `help` would otherwise give away an exam's fixes. */
export function readEmbedOptions(query: URLSearchParams): EmbedOptions | { problem: EmbedProblem } {
  const oneOf = <T>(name: string, values: readonly T[]): T | undefined => values.find((one) => one === query.get(name));
  const options = {
    help: oneOf('help', HELP_LEVELS),
    reader: oneOf('reader', READER_CHOICES),
    theme: oneOf('theme', THEMES),
    save: oneOf('save', ['on', 'off'] as const),
    handin: oneOf('handin', ['frame', 'host'] as const),
    origin: webAddress(query.get('origin') ?? '')?.origin,
  };
  const wrong = (['help', 'reader', 'theme', 'save', 'handin', 'origin'] as const).find(
    (name) => query.has(name) && !options[name],
  );
  if (wrong) return { problem: wrong };

  const code = query.get('task');
  const decoded = code === null ? { task: null } : decodeTask(code);
  if ('problem' in decoded) return { problem: decoded.problem === 'newer' ? 'newer-task' : 'task' };
  return { ...options, task: decoded.task };
}

/** `site` is the address of the tutor's page, without its fragment. */
export function embedAddress(site: string, { task, ...options }: EmbedOptions): string {
  const entries = Object.entries({ task: task && encodeTask(task), ...options });
  const query = new URLSearchParams(entries.filter((entry): entry is [string, string] => Boolean(entry[1])));
  return `${site}#/embed?${query}`.replace(/\?$/, '');
}

/** The HTML that a teacher pastes into a page. */
export function frameCode(address: string, title: string): string {
  const [src, name] = [address, title].map(escapeMarkup);
  return `<iframe src="${src}" title="${name}" width="100%" height="${FRAME_HEIGHT}" style="border: 0"></iframe>`;
}

/** Such an address works on the teacher's own computer only. */
export function isLocalAddress(address: string): boolean {
  return /^file:|^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/.test(address);
}
