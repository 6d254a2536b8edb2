import { couldBeSameName, nameKey, partsOfName } from '../../name-match';
import type { Answer } from '../../answer';
import type { Document, Folder } from './document';
import { nameLineOf, withoutNameLine } from './name-line';
import { isTitle, likenessOf, namesFrom } from './path-names';
import { fromPlatform, isSurelyCanvas, type Submission } from './platforms';
import { versionNumberOf } from './versions';

export interface Written extends Answer, Document {
  /** The same for all of one learner's files. */
  writer: string;
  isAnonymous?: boolean;
  /** Nothing in the file says whose it is. */
  isUnnamed?: boolean;
}

/** What stands for a byte that is not UTF-8. A zip made by Windows does not say which alphabet its names are in. */
const UNDECODED = '\uFFFD';

export function submissionsOf(documents: Document[]): (Submission | undefined)[] {
  const isAmongCanvas = documents.some(({ path }) => isSurelyCanvas(path));
  const all = documents.map(({ path, text }) => fromPlatform(path, text, isAmongCanvas));
  // In a language that we do not know, anonymous marking shows as one word that is everyone's name.
  const moodle = all.flatMap((each) => (each?.platformIds?.moodleParticipant ? each : []));
  const [word = '', ...others] = new Set(moodle.map(({ name }) => name));
  if (others.length > 0 || word.includes(' ') || new Set(moodle.map(({ writer }) => writer)).size < 2) return all;
  return all.map((each) => {
    const number = each?.platformIds?.moodleParticipant;
    return number ? { ...each, name: `${word} ${number}`, naming: 'hidden' } : each;
  });
}

/** A line that several learners' files share came with the task: it is the teacher's name, or the essay's subject. */
function sharedLines(lines: (string | undefined)[], names: string[]): Set<string | undefined> {
  const strangers = new Map<string, string>();
  const shared = new Set<string>();
  lines.forEach((line, at) => {
    const name = names[at] ?? '';
    if (!line || likenessOf(name) < 1 || couldBeSameName(line, name)) return;
    if ((strangers.get(line) ?? name) !== name) shared.add(line);
    strangers.set(line, name);
  });
  return shared;
}

/** "Name: Ana" in "Ana Ruiz.docx" takes nothing away. */
function fuller(line: string, fromPath: string): string {
  const [inLine, inPath] = [partsOfName(line), partsOfName(fromPath)];
  const saysMore = likenessOf(fromPath) === 1 && inPath.length > inLine.length && !fromPath.includes(UNDECODED);
  return saysMore && inLine.every((part) => inPath.includes(part)) ? fromPath : line;
}

/** Whose each document is: by the teacher's word, a platform's account, its "Name:" line, and last its path. */
export function writersOf({ documents, places, usesNameLines }: Folder): Written[] {
  const submissions = submissionsOf(documents);
  const fromPaths = namesFrom(places).reverse();
  const names = submissions.map((submission) => submission?.name ?? fromPaths.pop() ?? '');
  const lines = documents.map(({ text }, at) =>
    usesNameLines ? nameLineOf(submissions[at]?.text ?? text) : undefined,
  );
  const shared = sharedLines(lines, names);

  return documents.map((document, at): Written => {
    const [submission, given = ''] = [submissions[at], names[at]];
    const line = shared.has(lines[at]) ? undefined : lines[at];
    const typed = document.typedName?.trim();
    if (submission) {
      const { naming, ...facts } = submission;
      if (naming === 'hidden') return { ...document, ...facts, text: withoutNameLine(facts.text), isAnonymous: true };
      if (!given.includes(UNDECODED)) return { ...document, ...facts, name: (naming === 'squashed' && line) || given };
      return { ...document, ...facts, name: line ?? typed ?? '', isUnnamed: !line };
    }
    const fileKey = `file ${document.path.replace(/\.\w+$/, '')}`;
    const isUndecoded = given.includes(UNDECODED) || (isTitle(given) && document.path.includes(UNDECODED));
    // Teams names the folder after the learner's account.
    const isAccount = versionNumberOf(document) > 0 && !isUndecoded;
    if (isAccount || line || !(isUndecoded || isTitle(given))) {
      const name = line && !isAccount ? fuller(line, given) : given;
      // Two learners may both write "Name: Ana", so only the paths can say that two files are one learner's.
      return { ...document, name, writer: nameKey(name) === nameKey(given) ? given : fileKey };
    }
    // The file's name stands in, with the "(2)" that tells it from another learner's.
    const copy = /\s*(\(\d{1,2}\))\.\w+$/.exec(document.path.slice(-20))?.[1];
    const name = typed || (isUndecoded ? '' : [given, copy].join(' ').trim());
    const writer = typed || (isUndecoded ? `file ${at}` : fileKey);
    return { ...document, name, writer, isUnnamed: true };
  });
}
