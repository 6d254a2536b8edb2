import type { Answer } from '../answer';

/** An answer that the teacher has already. */
export interface Known extends Pick<Answer, 'name' | 'id' | 'text' | 'drafts' | 'platformIds'> {
  handedInAt?: number | null;
}

/** A spreadsheet that is saved again may change line ends and spaces, and Moodle's worksheet drops some. */
export const lettersOf = (text: string): string => text.normalize('NFC').replace(/\s+/g, '');

/** By Moodle's number too, since its zip and its worksheet spell some names differently. */
function keysOf({ name, id = '', platformIds }: Known, text: string): string[] {
  const writers = [
    (name || id).toLowerCase(),
    ...(platformIds?.moodleParticipant ? [platformIds.moodleParticipant] : []),
  ];
  return writers.map((writer) => lettersOf(`${writer}|${text}`));
}

export interface Sifted {
  answers: Answer[];
  repeats: Answer[];
}

/** Every export of a form holds all the responses so far. Within one file, each row counts. */
export function withoutRepeats(files: Answer[][], known: readonly Known[]): Sifted {
  const seen = new Set(known.flatMap((answer) => keysOf(answer, answer.text)));
  const drafts = new Set(known.flatMap((answer) => answer.drafts?.flatMap((text) => keysOf(answer, text)) ?? []));
  const [answers, repeats]: [Answer[], Answer[]] = [[], []];
  for (const file of files) {
    const keyed = file.map((answer) => ({ answer, keys: keysOf(answer, answer.text) }));
    for (const { answer, keys } of keyed) {
      // A learner who hands in an earlier draft has gone back to it.
      const isRepeat = keys.some((key) => seen.has(key) || (drafts.has(key) && !answer.handIn));
      (isRepeat ? repeats : answers).push(answer);
    }
    for (const key of keyed.flatMap(({ keys }) => keys)) seen.add(key);
  }
  return { answers, repeats };
}

/**
 * Tells the rows that came with an earlier task: by name or, since the teacher may have corrected that, by time.
 * A learner who wrote nothing last week may write nothing again, so a blank is told by its time alone.
 */
export function earlierRowTest(earlier: readonly Known[]): (answer: Answer) => boolean {
  const keys = (answer: Known): string[] => [
    ...(answer.text ? keysOf(answer, answer.text) : []),
    ...(answer.handedInAt ? [`${answer.handedInAt}|${lettersOf(answer.text)}`] : []),
  ];
  const seen = new Set(earlier.flatMap(keys));
  return (answer) => keys(answer).some((key) => seen.has(key));
}
