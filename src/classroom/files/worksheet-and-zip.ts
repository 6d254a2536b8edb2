import type { Answer } from '../answer';
import { isStandIn } from './documents/platforms';
import { lettersOf } from './repeats';

const numberOf = ({ platformIds }: Answer): string => platformIds?.moodleParticipant ?? '';

/**
 * Moodle's zip has the files and the line breaks, and its worksheet has the emails, times and marks.
 * Where the teacher brings both, a row that says nothing else gives its facts to the learner's documents.
 * `notes` are the covering notes that were left out of the zip's answers.
 */
export function joinWorksheet(
  rows: Answer[],
  documents: Answer[],
  notes: Answer[],
): { isJoined(row: Answer): boolean; withFacts(document: Answer): Answer } {
  const texts = new Map<string, string[]>();
  for (const document of [...documents, ...notes].filter(numberOf)) {
    const known = texts.get(numberOf(document)) ?? [''];
    known.push(lettersOf(document.text));
    texts.set(numberOf(document), known);
  }
  const joined = new Map(
    rows.filter((row) => texts.get(numberOf(row))?.includes(lettersOf(row.text))).map((row) => [numberOf(row), row]),
  );
  return {
    isJoined: (row) => joined.get(numberOf(row)) === row,
    withFacts(document) {
      const row = joined.get(numberOf(document));
      if (!row) return document;
      const { name, platformIds, handedInAt, mark, comment } = row;
      return {
        ...document,
        // The zip drops a name's apostrophe. Under anonymous marking the learner stays unknown.
        ...(name && !isStandIn(document.name) && { name, platformIds }),
        ...(handedInAt && { handedInAt }),
        ...(mark && { mark }),
        ...(comment && { comment }),
      };
    },
  };
}
