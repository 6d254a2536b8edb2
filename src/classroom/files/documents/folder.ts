import type { Answer, LeftOut } from '../../answer';
import type { Document, Folder } from './document';
import { likenessOf, namePlacesOf, type Place } from './path-names';
import { VERSION, versionNumberOf } from './versions';
import { submissionsOf, writersOf, type Written } from './writers';

const CLOSE_SCORES = 0.8;
const LONGEST_COVERING_NOTE_WORDS = 30;
const ONLINE_TEXT = /_assignsubmission_onlinetext/;

export function folderOf(file: string, documents: Document[]): Folder {
  const submissions = submissionsOf(documents);
  const unnamed = documents.filter((_, at) => !submissions[at]);
  // In Teams it is Name/Task/Version 1/file.
  const depth = (unnamed.find(versionNumberOf)?.path.split('/').length ?? 0) - 4;
  const expected: Place | undefined = depth >= 0 ? `folder-${depth}` : undefined;
  const places = namePlacesOf(
    unnamed.map(({ path }) => path.replace(/[^/]+\/(?=[^/]+$)/, (last) => (VERSION.test(path) ? '' : last))),
    expected,
  );
  const [best, second] = places;
  const isClose =
    best &&
    second &&
    second.score > CLOSE_SCORES * best.score &&
    second.names.some((name, at) => name && best.names[at] && name !== best.names[at]);
  return {
    file,
    documents,
    places,
    usesNameLines: true,
    ambiguities: isClose ? [{ about: 'which-part', value: best.names.find(Boolean) ?? '' }] : [],
  };
}

function grouped<T>(items: T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

const taskOf = ({ path }: Document): string =>
  path
    .replace(VERSION.test(path) ? VERSION : /\/?[^/]+$/, '')
    .split('/')
    .at(-1) ?? '';

/** The last version counts, and the others are its drafts. A working copy has no version, and was not handed in. */
function lastVersions(files: Written[]): Written[] {
  const last = files.reduce((most, file) => Math.max(most, versionNumberOf(file)), 0);
  const earlier = files
    .filter((file) => versionNumberOf(file) > 0 && versionNumberOf(file) < last)
    .sort((a, b) => versionNumberOf(a) - versionNumberOf(b));
  const handedIn = files.filter((file) => versionNumberOf(file) === last);
  return handedIn.map((file, index) => {
    const drafts = [...new Set(earlier.map(({ text }) => text))].filter((text) => text && text !== file.text);
    return index === 0 && drafts.length > 0 ? { ...file, drafts } : file;
  });
}

const wordCountOf = ({ text }: Written): number => text.split(/\s+/, 10 * LONGEST_COVERING_NOTE_WORDS).length;

/** Moodle has a box for text beside the upload, where learners type "My essay is attached." */
function coveringNotesIn(files: Written[]): Written[] {
  const longest = Math.max(0, ...files.filter(({ path }) => !ONLINE_TEXT.test(path)).map(wordCountOf));
  const most = Math.min(LONGEST_COVERING_NOTE_WORDS, longest / 2);
  return files.filter((file) => ONLINE_TEXT.test(file.path) && file.text && wordCountOf(file) <= most);
}

function answerOf({ file, name, text, platformIds, isLate, drafts }: Written): Answer {
  return {
    file,
    name,
    text,
    ...(platformIds && { platformIds }),
    ...(isLate && { isLate }),
    ...(drafts && { drafts }),
  };
}

/** The same text in two formats is one answer, and an empty file beside a full one is none. */
function answersOfLearner(files: Written[]): Answer[] {
  const handedIn = files.some(versionNumberOf) ? grouped(files, taskOf).flatMap(lastVersions) : files;
  const filled = grouped(
    handedIn.filter(({ text }) => text),
    ({ text }) => text.replace(/\s+/g, ' ').trim(),
  );
  const kept = filled.length > 0 ? filled.flatMap((same) => same.slice(0, 1)) : handedIn.slice(0, 1);
  const byTask = new Set(kept.map(taskOf)).size === kept.length && kept.every(versionNumberOf);
  return kept.map((file, index) => {
    if (kept.length === 1) return answerOf(file);
    const ownName = byTask ? taskOf(file) : file.path.slice(file.path.lastIndexOf('/') + 1);
    return { ...answerOf(file), part: file.isAnonymous ? String(index + 1) : ownName };
  });
}

export function answersOfFolder(folder: Folder): { answers: Answer[]; leftOut: LeftOut[] } {
  const learners = grouped(writersOf(folder), ({ writer }) => writer);
  // Only a platform's number tells namesakes apart.
  const namesakes = new Set(
    grouped(learners, ([file]) => file?.name ?? '').flatMap((same) => (same.length > 1 ? same : [])),
  );
  const leftOut: LeftOut[] = [];
  const answers = learners.flatMap((files) => {
    const { moodleParticipant, canvasUser } = files[0]?.platformIds ?? {};
    const number = namesakes.has(files) ? (moodleParticipant ?? canvasUser) : undefined;
    const fullest = files.reduce(
      (best, { name }) => (likenessOf(name) > likenessOf(best) ? name : best),
      files[0]?.name ?? '',
    );
    const named = files.map((file) => ({ ...file, name: number && fullest ? `${fullest} ${number}` : fullest }));
    const notes = new Set(coveringNotesIn(named));
    for (const note of notes) leftOut.push({ ...answerOf(note), why: 'covering-note' });
    return answersOfLearner(named.filter((file) => !notes.has(file)));
  });
  return { answers, leftOut };
}
