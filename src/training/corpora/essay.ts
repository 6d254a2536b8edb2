import type { HintType } from '../../engine/hint-types';
import { replaceSpan, type Span } from '../../engine/text/span';

export type Split = 'train' | 'dev' | 'test';

export interface GoldEdit extends Span {
  /** Null means "wrong, but no correction was given". */
  correction: string | null;
  type: HintType | null;
}

export interface Essay {
  id: string;
  corpus: 'fce' | 'wi' | 'ellipse';
  text: string;
  author?: string;
  /** Absent where the corpus has no corrections. Offsets are UTF-16 units. */
  edits?: GoldEdit[];
  cefr?: number;
  exam?: number;
  /** In the order of TRAITS. */
  traits?: number[];
  /** What else the corpus tells: prompt, task, first language and so on. */
  facts: Record<string, string>;
}

/** Insertions are spaced as a person would type them, since the corpora differ in this. */
export function correctedText({ text, edits = [] }: Essay): string {
  const applied = edits
    .toSorted((a, b) => b.start - a.start || b.end - a.end)
    .reduce((result, { start, end, correction }) => {
      if (correction === null) return result;
      return replaceSpan(result, { start, end }, start === end ? ` ${correction} ` : correction);
    }, text);
  return applied.replace(/ +/g, ' ').replace(/ (?=[.,?!;:]|'s\b)/g, '');
}

/** An essay with no known author is taken as its writer's only one. */
export function writerOf({ corpus, author, id }: Pick<Essay, 'corpus' | 'author' | 'id'>): string {
  return `${corpus} ${author ?? id}`;
}
