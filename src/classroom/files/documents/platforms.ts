import type { Answer } from '../../answer';
import { PARTICIPANT_WORD } from '../tables/origin';
import { plainWords } from '../../input/text';

/** What a platform wrote into a file's path. */
export interface Submission extends Omit<Answer, 'file'> {
  /** The same for all of one learner's files. */
  writer: string;
  /** `squashed`: Canvas's "ruizana", for want of a better. `hidden`: anonymous marking, so no name may be shown. */
  naming: 'whole' | 'squashed' | 'hidden';
}

/** Moodle's "Download all submissions" names a folder, or begins a file's name, with the learner. */
const MOODLE = /(?:^|\/)([^/]+?)_(\d+)_assignsubmission_(?:[a-z]+[_/]*)?/;
/** What Canvas puts after the learner: an attachment's number and its original name, or the kind of a typed answer. */
const CANVAS_END = String.raw`_(?:(?<attachment>\d+)_(?<original>.+)|(?<kind>text|link)\.html)$`;
const CANVAS_NAMES = [
  new RegExp(String.raw`^(?<late>LATE_|late_)?anon_(?<anonymous>[A-Za-z\d]+)${CANVAS_END}`),
  /^(?<name>[a-z\d_-]*?)_?(?<user>\d+)_question_\d+_\d+_(?<original>.+)$/,
  new RegExp(
    String.raw`^(?:(?<name>[\p{Ll}\p{Lo}\p{Lm}\p{M}\d-]*(?:_\p{Ll}[\p{Ll}\d]*)*?)_)?(?<late>LATE_|late_)?(?<user>\d+)${CANVAS_END}`,
    'u',
  ),
];
const LONGEST_FILE_NAME = 600;
/** "20260301_1200", "2026_0301" and "3_2026" have the shape of a user and an attachment. */
const DATE = /^20\d\d([01]\d[0-3]\d_[0-2]\d[0-5]\d([0-5]\d)?|_[0-3]\d[0-3]\d)$|_20\d\d$/;
const STAND_IN = /^(Anonymous [A-Za-z\d]+|\S+ \d+)$/;
const LONGEST_NAME_WORDS = 5;
const NAME_SEARCH_CHARACTERS = 200;

type CanvasName = Partial<Record<'name' | 'late' | 'user' | 'anonymous' | 'attachment' | 'original' | 'kind', string>>;

function canvasNameOf(path: string): CanvasName | undefined {
  const file = path.slice(path.lastIndexOf('/') + 1).normalize('NFC');
  if (file.length > LONGEST_FILE_NAME) return undefined;
  return CANVAS_NAMES.map((pattern) => pattern.exec(file)?.groups).find(Boolean);
}

/** False where a learner could have typed the same, as in "essay_1_2_final". */
export function isSurelyCanvas(path: string): boolean {
  const found = canvasNameOf(path);
  if (!found?.attachment || found.anonymous) return found !== undefined;
  return found.attachment.length > 2 && !DATE.test(`${found.user}_${found.attachment}`);
}

export const isCanvasLink = (path: string): boolean => canvasNameOf(path)?.kind === 'link';

/** A group's name and a dash may stand before it. */
const isParticipant = (name: string): boolean => {
  const word = name.slice(name.lastIndexOf('-') + 1).trim();
  return PARTICIPANT_WORD.test(word) && !/ \D/.test(word);
};

/** "Participant 123" or "Anonymous aB3xZ", by which no gradebook knows anyone. */
export const isStandIn = (name: string): boolean => STAND_IN.test(name);

/** Under anonymous marking, a file's original name may be its writer's, so only its ending is shown. */
export function shownPathOf(path: string): string {
  const ending = /\.\w+$/.exec(path)?.[0] ?? '';
  const moodle = MOODLE.exec(path);
  if (moodle)
    return isParticipant(moodle[1] ?? '') ? `${path.slice(0, moodle.index + moodle[0].length)}…${ending}` : path;
  const { anonymous, original } = canvasNameOf(path) ?? {};
  return anonymous && original ? `${path.normalize('NFC').slice(0, -original.length)}…${ending}` : path;
}

/** Canvas runs the surname and the first name together. If the learner wrote them out anywhere, that is kept. */
function spelledOut(squashed: string, places: string[]): string | undefined {
  const words = places.join(' ').match(/[\p{L}\p{M}]+(['’-][\p{L}\p{M}]+)*/gu) ?? [];
  const squash = (name: string[]): string => plainWords(name.join('')).replaceAll(' ', '');
  const wanted = squash([squashed]);
  for (let start = 0; start < words.length; start++) {
    for (let count = 2; count <= LONGEST_NAME_WORDS; count++) {
      const name = words.slice(start, start + count);
      const fits = name.some((_, at) => squash([...name.slice(at), ...name.slice(0, at)]) === wanted);
      if (fits && name.length > 1) return name.join(' ');
    }
  }
  return undefined;
}

function fromCanvas({ name = '', late, user, anonymous, original = '', kind }: CanvasName, page: string): Submission {
  // A typed answer is headed "Assignment: Full Name", under anonymous marking too.
  const heading = kind ? (/^[^\n]*: [^\n]*\n*/.exec(page)?.[0] ?? '') : '';
  const text = page.slice(heading.length);
  const facts = { text, writer: `canvas ${anonymous ?? user}`, ...(late && { isLate: true }) };
  if (anonymous) return { ...facts, name: `Anonymous ${anonymous}`, naming: 'hidden' };
  const places = [original, text.slice(0, NAME_SEARCH_CHARACTERS), text.slice(-NAME_SEARCH_CHARACTERS)];
  const whole = heading ? heading.slice(heading.lastIndexOf(': ') + 2).trim() : name && spelledOut(name, places);
  return {
    ...facts,
    platformIds: { canvasUser: user },
    name: whole || name.replaceAll('_', ' ').trim() || (user ?? ''),
    naming: whole ? 'whole' : 'squashed',
  };
}

/** Undefined if no platform named the file. Among Canvas's files, a name that could be Canvas's is. */
export function fromPlatform(path: string, text: string, isAmongCanvas: boolean): Submission | undefined {
  const [, fullName, moodleParticipant] = MOODLE.exec(path) ?? [];
  if (fullName) {
    const facts = { text, writer: `moodle ${moodleParticipant}`, platformIds: { moodleParticipant } };
    const name = fullName.replaceAll('_', ' ').trim();
    if (!isParticipant(name)) return { ...facts, name, naming: 'whole' };
    const word = name.slice(name.lastIndexOf('-') + 1).replace(/[\d ]+$/, '');
    return { ...facts, name: `${word.trim()} ${moodleParticipant}`, naming: 'hidden' };
  }
  const canvas = isAmongCanvas ? canvasNameOf(path) : undefined;
  return canvas && fromCanvas(canvas, text);
}
