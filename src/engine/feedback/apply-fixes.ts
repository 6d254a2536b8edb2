import { startsUpper } from '../text/casing';
import { MAX_SENTENCE_TOKENS, type Sentence } from '../text/sentences';
import type { Fix } from './finding';
import { spliced, type Asking, type Verdict } from './verdict';

/** A sentence with some fixes made. */
export interface FixedSentence {
  words: string[];
  /** Where each fix that was made now stands. A deletion stands on the word after it. */
  places: Map<Fix, { from: number; to: number }>;
  /** Where each of the first sentence's slots has gone, unless a fix took it. */
  slots: (number | undefined)[];
}

/** Of two fixes that overlap, the first in the sentence is made. */
export function applyFixes({ tokens }: Sentence, fixes: Fix[]): FixedSentence {
  const fixed: FixedSentence = { words: [], places: new Map(), slots: [] };
  let next = 0;
  const copyUpTo = (end: number): void => {
    for (; next < end; next++) {
      fixed.slots[next] = fixed.words.length;
      fixed.words.push(...tokens.slice(next, next + 1).map(({ text }) => text));
    }
  };
  for (const fix of fixes) {
    const { rewrite } = fix;
    if (!rewrite || rewrite.from < next) continue;
    if (fixed.words.length + rewrite.words.length + tokens.length - next > MAX_SENTENCE_TOKENS) break;
    copyUpTo(rewrite.from);
    const [from, to] = [fixed.words.length, fixed.words.push(...rewrite.words)];
    fixed.places.set(fix, { from, to: Math.max(to, from + 1) });
    next = rewrite.to;
  }
  copyUpTo(tokens.length + 1);
  return fixed;
}

function cutAtStops(words: string[]): string[][] {
  const starts = [...words.keys()].filter((at) => at === 0 || (words[at - 1] === '.' && startsUpper(words[at] ?? '')));
  return starts.length > 1 ? starts.map((start, index) => words.slice(start, starts[index + 1])) : [words];
}

function stitched(first: Verdict, next: Verdict): Verdict {
  return spliced(first, next, (before, after) => [...before.slice(0, -1), ...after]);
}

/** A fix may make two sentences of one, and each is then read as a sentence. */
export function* readFixed(all: FixedSentence[]): Asking<Verdict[]> {
  const parts = all.map(({ words }) => cutAtStops(words));
  const readings = parts.length > 0 ? yield parts.flat() : [];
  let next = 0;
  return parts.map(({ length }) => readings.slice(next, (next += length)).reduce(stitched));
}
