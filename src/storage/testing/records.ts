import { newId } from '../collection';
import { blankWriting, type Draft, type Writing } from '../records';
import type { Result, StoredHint } from '../result';
import { splitSentences } from '../../engine/text/sentences';
import { contains } from '../../engine/text/span';
import { countWords } from '../../engine/text/tokens';
import type { HintType } from '../../engine/hint-types';

/** Reads "He [go>goes:agreement] home." A hint may leave out its fix, its kind or both. */
export function marked(source: string): { text: string; hints: StoredHint[] } {
  const hints: StoredHint[] = [];
  let text = '';
  for (const [, plain, words, fix, type] of source.matchAll(/([^[]+)|\[([^\]>:]*)(?:>([^\]:]*))?(?::([^\]]*))?\]/g)) {
    const start = text.length;
    text += plain ?? words;
    if (plain === undefined)
      hints.push({ start, end: text.length, fix: fix ?? null, type: (type ?? 'word-choice') as HintType });
  }
  return { text, hints };
}

export function aWriting(change: Partial<Writing> = {}): Writing {
  return { ...blankWriting('ana', null), ...change };
}

export function aDraft(source: string, change: Partial<Draft> = {}, cefr = 3): Draft {
  const { text, hints } = marked(source);
  const trait = 1 + cefr / 2;
  const traits = {
    cohesion: trait,
    syntax: trait,
    vocabulary: trait,
    phraseology: trait,
    grammar: trait,
    conventions: trait,
  };
  const result: Result = {
    wordCount: countWords(text),
    flags: [],
    scores: { cefr, exam: 3 * cefr, traits },
    range: { low: cefr - 0.5, high: cefr + 0.5 },
    hints,
    wrongSentences: splitSentences(text)
      .filter((sentence) => hints.some((hint) => contains(sentence, hint)))
      .map(({ start, end }) => ({ start, end })),
    shares: { A1: 0.7, A2: 0.15, B1: 0.1, B2: 0.05, C1: 0, C2: 0 },
  };
  const id = change.id ?? newId();
  return { id, firstId: id, owner: 'ana', writingId: 'text', createdAt: 0, text, result, isSample: false, ...change };
}
