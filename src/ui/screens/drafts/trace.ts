import { diffArrays } from 'diff';
import { splitSentences, type Sentence } from '../../../engine/text/sentences';
import { overlaps, type Span } from '../../../engine/text/span';
import { countsAsWord, type Token } from '../../../engine/text/tokens';

/** Where a place in one draft has got to in another. */
export interface Trace {
  /** The words that stand there now; a gap if none do. */
  place: Span;
  /** The sentence is exactly as it was. */
  isUntouched: boolean;
  /** How many words were cut here with nothing put in their stead, from the place itself and from around it. */
  cut: { inside: number; around: number };
}

/** A sentence is the same one if it keeps this share of the words around a place, the nearest counting most. */
const LEAST_LIKENESS = 0.45;

/** A missing space after a stop is an error just outside the sentence. */
const isGlued = (text: string, { end }: Span): boolean => /\S/.test(text.charAt(end));
const wordOf = (token: Token): string => token.text.toLowerCase();
const wordsOf = (sentence: Sentence): Set<string> => new Set(sentence.tokens.filter(countsAsWord).map(wordOf));

/** The place's tokens are those from `from` up to `to`. */
function tokensAt({ tokens }: Sentence, place: Span): { from: number; to: number } {
  const from = tokens.filter((token) => token.end <= place.start).length;
  return { from, to: from + tokens.filter((token) => overlaps(token, place)).length };
}

/** Words that were errors themselves are expected to change, so they do not count. */
function likeness(sentence: Sentence, place: Span, words: Set<string>, errors: Span[]): number {
  const { from, to } = tokensAt(sentence, place);
  let [kept, all] = [0, 0];
  sentence.tokens.forEach((token, index) => {
    if (!countsAsWord(token) || (index >= from && index < to) || errors.some((error) => overlaps(token, error))) return;
    const weight = 1 / Math.sqrt(index < from ? from - index : index - to + 1);
    all += weight;
    if (words.has(wordOf(token))) kept += weight;
  });
  // A sentence of one word has nothing around it, and can only be known by its length.
  return all > 0 ? kept / all : Number(words.size <= sentence.tokens.length);
}

/** For each old token, the index of the same token in the new sentence, if it is still there. */
function align(old: Sentence, now: Sentence): (number | undefined)[] {
  let at = 0;
  return diffArrays(old.tokens.map(wordOf), now.tokens.map(wordOf)).flatMap(({ added, removed, value }) => {
    const indexes = value.map(() => (removed ? undefined : at++));
    return added ? [] : indexes;
  });
}

function follow(old: Sentence, now: Sentence, place: Span): Omit<Trace, 'isUntouched'> {
  const { from, to } = tokensAt(old, place);
  const aligned = align(old, now);
  const isKept = (index: number | undefined): boolean => index !== undefined;
  const [first, last] = [now.tokens[aligned[from] ?? -1], now.tokens[aligned[to - 1] ?? -1]];
  if (to > from && first && last)
    return { place: { start: first.start, end: last.end }, cut: { inside: 0, around: 0 } };

  // Otherwise the place is whatever now lies between the nearest kept tokens on either side.
  const left = aligned.slice(0, from).findLastIndex(isKept);
  const next = aligned.slice(to).findIndex(isKept);
  const right = next < 0 ? aligned.length : to + next;
  const between = now.tokens.slice((aligned[left] ?? -1) + 1, aligned[right] ?? now.tokens.length);
  const gap = now.tokens[aligned[left] ?? -1]?.end ?? now.start;
  const words = wordsOf(now);
  const countCut = (tokens: Token[]): number =>
    between.some(countsAsWord) ? 0 : tokens.filter((token) => countsAsWord(token) && !words.has(wordOf(token))).length;
  const inside = countCut(old.tokens.slice(from, to));
  return {
    place: {
      start: between[0]?.start ?? gap,
      end: between.at(-1)?.end ?? now.tokens[aligned[right] ?? -1]?.start ?? gap,
    },
    cut: { inside, around: countCut(old.tokens.slice(left + 1, right)) - inside },
  };
}

/** Follows places from one text to the next, through sentences that move, split or join. Null means gone. */
export function tracer(before: string, after: string, errors: Span[]): (place: Span) => Trace | null {
  const [old, now] = [splitSentences(before), splitSentences(after)];
  const unpaired = new Map(now.map((sentence) => [sentence, wordsOf(sentence)]));
  const twins = new Map<Sentence, Sentence>();
  for (const sentence of old) {
    const text = before.slice(sentence.start, sentence.end);
    const twin = [...unpaired.keys()].find(
      ({ start, end }) => end - start === text.length && after.startsWith(text, start),
    );
    if (!twin) continue;
    twins.set(sentence, twin);
    unpaired.delete(twin);
  }

  return (place) => {
    const sentence = old.find(({ end }) => end >= place.end) ?? old.at(-1);
    if (!sentence) return null;
    const twin = twins.get(sentence);
    if (twin) {
      const shift = twin.start - sentence.start;
      return {
        place: { start: place.start + shift, end: place.end + shift },
        isUntouched: isGlued(before, sentence) === isGlued(after, twin),
        cut: { inside: 0, around: 0 },
      };
    }
    const ownErrors = errors.filter((error) => overlaps(error, sentence));
    let best: { candidate?: Sentence; score: number } = { score: LEAST_LIKENESS };
    for (const [candidate, words] of unpaired) {
      const score = likeness(sentence, place, words, ownErrors);
      if (score > best.score) best = { candidate, score };
    }
    return best.candidate ? { ...follow(sentence, best.candidate, place), isUntouched: false } : null;
  };
}
