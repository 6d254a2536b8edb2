import type { HintAction } from '../assessment-parts';
import { capitalise, startsLower, startsUpper, uncapitalise, isShouted } from '../text/casing';
import type { Span } from '../text/span';
import type { Token } from '../text/tokens';
import type { Context, Rewrite } from './finding';

export interface Placed extends Span {
  action: HintAction;
  replacement: string;
}

const CLINGS_LEFT = /^([.,!?;:)]|'s$)/;
const STOP = /^[.!?]$/;

function trimmed(tokens: Token[], { from, to, words }: Rewrite): Rewrite {
  let [first, last] = [0, words.length];
  while (from < to && first < last && tokens[to - 1]?.text === words[last - 1]) [to, last] = [to - 1, last - 1];
  while (from < to && first < last && tokens[from]?.text === words[first]) [from, first] = [from + 1, first + 1];
  return { from, to, words: words.slice(first, last) };
}

/** Gives a change the capitals that its place calls for, and cuts it down to the tokens that differ. */
export function fitted(tokens: Token[], change: Rewrite, { lexicon }: Pick<Context, 'lexicon'>): Rewrite {
  const { from } = change;
  const opening = tokens[0]?.text ?? '';
  if (isShouted(tokens.map((token) => token.text))) {
    return trimmed(tokens, { ...change, words: change.words.map((word) => word.toUpperCase()) });
  }
  // The next token comes along, since it may gain a capital.
  const to = Math.min(change.to + 1, tokens.length);
  const words = [...change.words, ...tokens.slice(change.to, to).map((token) => token.text)];
  const cased = words.map((word, index) => {
    const opensSentence = index === 0 ? from === 0 && startsUpper(opening) : STOP.test(words[index - 1] ?? '');
    if (opensSentence) return capitalise(word);
    const wasOpening = from === 0 && word === opening && !/^I\b/.test(word);
    return wasOpening && startsLower(lexicon.find(word)?.spelling ?? '') ? uncapitalise(word) : word;
  });
  return trimmed(tokens, { from, to, words: cased });
}

function joined(words: string[]): string {
  return words.map((word, index) => (index > 0 && !CLINGS_LEFT.test(word) ? ` ${word}` : word)).join('');
}

function inserted(before: Token | undefined, after: Token | undefined, words: string[]): Placed {
  const action = 'insert';
  const clings = CLINGS_LEFT.test(words[0] ?? '');
  if (before && (clings || !after || CLINGS_LEFT.test(after.text))) {
    return { start: before.end, end: before.end, action, replacement: (clings ? '' : ' ') + joined(words) };
  }
  const start = after?.start ?? 0;
  return { start, end: start, action, replacement: `${joined(words)} ` };
}

/** A deleted word takes one of its spaces with it; a deleted mark leaves its neighbours apart. */
function deleted(span: Span, first: Token, after: Token | undefined): Placed {
  const removal = { ...span, action: 'delete' as const, replacement: '' };
  if (first.gapBefore === 'none' && (first.kind === 'punctuation' || after?.gapBefore !== 'space')) {
    return after?.gapBefore === 'none' && after.kind !== 'punctuation' ? { ...removal, replacement: ' ' } : removal;
  }
  return after?.gapBefore === 'space' ? { ...removal, end: after.start } : removal;
}

/** Where a change of tokens falls in the text as typed, and what is typed there instead. */
export function placed(tokens: Token[], { from, to, words }: Rewrite): Placed {
  const [before, first, last, after] = [tokens[from - 1], tokens[from], tokens[to - 1], tokens[to]];
  if (from === to || !first || !last) return inserted(before, after, words);
  const span = { start: first.start, end: last.end };
  const spaceBefore = before && first.gapBefore === 'space' ? before.end : first.start;
  if (words.length === 0) {
    const removal = deleted(span, first, after);
    return removal.end === last.end && after?.gapBefore !== 'line' && (!after || after.kind === 'punctuation')
      ? { ...removal, start: spaceBefore }
      : removal;
  }
  if (CLINGS_LEFT.test(words[0] ?? ''))
    return { ...span, start: spaceBefore, action: 'replace', replacement: joined(words) };
  const needsSpace = first.gapBefore === 'none' && CLINGS_LEFT.test(first.text);
  return { ...span, action: 'replace', replacement: (needsSpace ? ' ' : '') + joined(words) };
}
