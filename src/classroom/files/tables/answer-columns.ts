import type { Ambiguity } from '../../input/problems';
import { isMost, plainWords } from '../../input/text';
import { headed, type Column } from './column';

/** A second answer is at least this share of the first one's length, or this many words. */
const COMPARABLE_SHARE = 0.4;
const WORDS_OF_AN_ANSWER = 25;

export const numberOf = ({ heading }: Column): string | undefined => /^\D{1,30}?(\d+)$/.exec(heading)?.[1];
/** "Essay 1" and "Essay 2", or "Topic A" and "Topic B". */
const familyOf = ({ heading }: Column): string => plainWords(heading).replace(/ (\p{L}|ii|one|two|three)$/u, '');
const isRepeated = ({ cells, variety }: Column): boolean => cells.length > 1 && variety <= 0.5;

/** Counted over different cells, so that a prompt in every row does not outweigh the answers. */
function weightOf({ cells, filled, isEnglish }: Column): number {
  const characters = [...new Set(cells)].reduce((sum, cell) => sum + cell.length, 0);
  return ((characters * filled.size) / cells.length) * (isEnglish ? 1 : 0.2);
}

/** Learners chose one or the other. */
function isAlternative(column: Column, other: Column): boolean {
  const shared = [...column.filled].filter((row) => other.filled.has(row)).length;
  return shared * 2 <= Math.min(column.filled.size, other.filled.size) && shared < column.filled.size / 2 + 0.5;
}

/** Moodle puts "Question 2" just before "Response 2". */
export function questionBefore(text: Column, all: Column[]): Column | undefined {
  const before = all[text.index - 1];
  if (!before || familyOf(before) === familyOf(text)) return undefined;
  const isPaired = before.holds === 'prose' && numberOf(text) !== undefined && numberOf(before) === numberOf(text);
  return before.meaning === 'prompt' || (isPaired && before.meaning === undefined) ? before : undefined;
}

/** The columns of answers, the main one first. */
export function findAnswerColumns(all: Column[]): { texts: Column[]; ambiguities: Ambiguity[] } {
  const parts = all.find(({ holds }) => holds === 'parts');
  if (parts) return { texts: [parts], ambiguities: [] };
  const isQuestion = (column: Column): boolean => {
    const after = all[column.index + 1];
    return !!after && after.holds === 'prose' && numberOf(after) !== undefined && questionBefore(after, all) === column;
  };
  // A form heads the answers with its own question, or with "Question 1".
  const prose = all
    .filter(({ holds, meaning }) => holds === 'prose' && [undefined, 'text', 'prompt'].includes(meaning))
    .filter((column) => !isQuestion(column))
    .sort((a, b) => weightOf(b) - weightOf(a));
  const main = headed(prose, 'text')[0] ?? headed(all, 'text')[0] ?? prose[0];
  if (!main) return { texts: [], ambiguities: [] };

  const texts = [main];
  const ambiguities: Ambiguity[] = [];
  for (const column of prose.filter((other) => other !== main)) {
    const isKin = column.heading !== '' && familyOf(column) === familyOf(main);
    const isLong = column.words >= Math.min(WORDS_OF_AN_ANSWER, COMPARABLE_SHARE * main.words);
    const isPrompt = column.meaning === 'prompt' && !isKin && numberOf(column) === undefined;
    const value = column.heading || String(column.index + 1);
    if (isPrompt || !(isLong || (isKin && !isRepeated(column) && column.words >= 8))) continue;
    if (isKin || (column.isEnglish && isMost(texts, (text) => isAlternative(column, text)))) texts.push(column);
    else if (isRepeated(column) || !column.isEnglish) continue;
    else if (column.meaning === main.meaning && column.words >= COMPARABLE_SHARE * main.words) {
      texts.push(column);
      ambiguities.push({ about: 'also-answer', value });
    } else ambiguities.push({ about: 'maybe-answer', value });
  }
  return { texts, ambiguities };
}
