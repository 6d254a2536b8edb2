import { diffArrays } from 'diff';
import { GRAMMAR_WORDS, wordsIn } from '../../../engine/grammar/word-lists';
import { RecentCache } from '../../../engine/recent-cache';
import { splitSentences, type Sentence } from '../../../engine/text/sentences';
import { overlaps, overlapsAnyOf, type Span } from '../../../engine/text/span';
import { countsAsWord } from '../../../engine/text/tokens';
import { textOf } from '../../shared/feedback/context';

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
const LEAST_LIKENESS = 0.5;
/** Any two sentences share words such as "the" and "to". */
const GRAMMAR = new Set(Object.values(GRAMMAR_WORDS).flatMap(wordsIn));
const GRAMMAR_WEIGHT = 0.4;
/** Two words are still together with this many put in between them, or taken out. */
const SLACK = 2;
/** The search is quadratic, so texts that are further apart are compared sentence by sentence. */
const MOST_CHANGED_WORDS = 1500;

const NO_CUT = { inside: 0, around: 0 };

interface Word extends Span {
  lower: string;
  index: number;
  sentence: Sentence;
}

/** From each earlier word to the same word in the later text, if it is still there. */
type Alignment = Map<Word, Word>;

/** In characters. A text's drafts are compared again after every fix. */
const splits = new RecentCache<Map<Sentence, Word[]>>(300_000, (text) => text.length + 1);

function wordsBySentence(text: string): Map<Sentence, Word[]> {
  let index = 0;
  const wordsOf = (sentence: Sentence): Word[] =>
    sentence.tokens
      .filter(countsAsWord)
      .map(({ start, end, text: word }) => ({ start, end, lower: word.toLowerCase(), index: index++, sentence }));
  return splits.remember(text, () => new Map(splitSentences(text).map((sentence) => [sentence, wordsOf(sentence)])));
}

function align(old: Word[], now: Word[]): Alignment {
  const lowers = (words: Word[]): string[] => words.map(({ lower }) => lower);
  const parts = diffArrays(lowers(old), lowers(now), { maxEditLength: MOST_CHANGED_WORDS }) ?? [];
  const [olds, nows] = [old.toReversed(), now.toReversed()];
  const pairs = parts.flatMap(({ added, removed, value }) =>
    value.map(() => [added ? undefined : olds.pop(), removed ? undefined : nows.pop()]),
  );
  return new Map(pairs.filter((pair): pair is [Word, Word] => pair.every(Boolean)));
}

/** Words that were errors themselves are expected to change, so they count only where they are kept. */
function likeness(words: Word[], place: Span, aligned: Alignment, isError: (word: Span) => boolean): number | null {
  const counted = words.filter((word) => !overlaps(word, place) && (aligned.has(word) || !isError(word)));
  const split = counted.filter(({ end }) => end <= place.start).length;
  const areTogether = (one: Word, other: Word | undefined): boolean => {
    const [first, second] = [aligned.get(one), other && aligned.get(other)];
    return Boolean(other && first && second && Math.abs(second.index - first.index - other.index + one.index) <= SLACK);
  };
  const telling = counted.filter(({ lower }) => !GRAMMAR.has(lower));
  if (telling.length > 1 && !telling.some((word) => aligned.has(word))) return 0;
  let [kept, all] = [0, 0];
  counted.forEach((word, at) => {
    const weight = (GRAMMAR.has(word.lower) ? GRAMMAR_WEIGHT : 1) / (at < split ? split - at : at - split + 1) ** 0.5;
    const isKept = [-2, -1, 1, 2].some((step) => areTogether(word, counted[at + step]));
    all += weight;
    if (counted.length === 1 ? aligned.has(word) : isKept) kept += weight;
  });
  return all > 0 ? kept / all : null;
}

/** Where its own words are gone, the place is whatever now lies between the nearest kept words on either side. */
function follow(words: Word[], place: Span, aligned: Alignment, now: Word[]): Omit<Trace, 'isUntouched'> {
  const own = words.filter((word) => overlaps(word, place)).map((word) => aligned.get(word));
  const [head, tail] = [own[0], own.at(-1)];
  if (head && tail) return { place: { start: head.start, end: tail.end }, cut: NO_CUT };

  const left = words.findLast((word) => word.end <= place.start && aligned.has(word));
  const right = words.find((word) => word.start >= place.end && aligned.has(word));
  const [from, to] = [left && aligned.get(left), right && aligned.get(right)];
  const start = from?.end ?? (to ?? now[0])?.sentence.start ?? 0;
  const end = Math.max(start, to?.start ?? (from ?? now[0])?.sentence.end ?? 0);
  const between = now.filter((word) => overlaps(word, { start, end }));
  const [first, last] = [between[0], between.at(-1)];
  // A mark, or a gap, may be on either side of those words.
  if (first && last)
    return { place: own.length > 0 ? { start: first.start, end: last.end } : { start, end }, cut: NO_CUT };

  const near = new Set(now.filter(({ sentence }) => sentence === (from ?? to)?.sentence).map(({ lower }) => lower));
  const cut = words.filter(
    ({ index, lower }) => index > (left?.index ?? -1) && index < (right?.index ?? Infinity) && !near.has(lower),
  );
  const inside = cut.filter((word) => overlaps(word, place)).length;
  return { place: { start, end }, cut: { inside, around: cut.length - inside } };
}

/** A missing space after a stop is an error just outside the sentence. */
const isGlued = (text: string, end: number): boolean => /\S/.test(text.charAt(end));

/** Follows places from one text to the next, through sentences that move, split or join. Null means gone. */
export function tracer(before: string, after: string, errors: Span[]): (place: Span) => Trace | null {
  const [old, now] = [wordsBySentence(before), wordsBySentence(after)];
  const sentences = [...old.keys()];
  const unpaired = new Map([...now.keys()].map((sentence) => [sentence, textOf(after, sentence)]));
  const twins = new Map<Sentence, Sentence>();
  for (const sentence of sentences) {
    const text = textOf(before, sentence);
    const [twin] = [...unpaired].find(([, other]) => other === text) ?? [];
    if (twin && unpaired.delete(twin)) twins.set(sentence, twin);
  }
  const wordsOf = (some: Sentence[]): Word[] => some.flatMap((each) => old.get(each) ?? now.get(each) ?? []);
  const allNow = wordsOf([...now.keys()]);
  const inOrder = new Map([
    ...[...twins].flatMap(([sentence, twin]) => [...align(wordsOf([sentence]), wordsOf([twin]))]),
    ...align(wordsOf(sentences.filter((sentence) => !twins.has(sentence))), wordsOf([...unpaired.keys()])),
  ]);
  const sources = new Map([...inOrder].map(([word, same]) => [same, word.sentence]));
  const isError = overlapsAnyOf(errors);

  return (place) => {
    const met = sentences.filter((sentence) => overlaps(sentence, place));
    const home = met.length > 0 ? met : sentences.filter(({ start }, at) => at === 0 || start <= place.start).slice(-1);
    const [first, last] = [home[0], home.at(-1)];
    if (!first || !last) return null;
    const shift = (twins.get(first)?.start ?? NaN) - first.start;
    const hasMovedWhole =
      shift >= -first.start && after.startsWith(before.slice(first.start, last.end), first.start + shift);
    if (hasMovedWhole) {
      const moved = (offset: number): number => Math.min(Math.max(offset + shift, 0), after.length);
      const isUntouched =
        isGlued(before, last.end) === isGlued(after, last.end + shift) &&
        (place.end <= last.end || after.startsWith(textOf(before, place), place.start + shift));
      return { place: { start: moved(place.start), end: moved(place.end) }, isUntouched, cut: NO_CUT };
    }

    const words = wordsOf(home);
    if ((likeness(words, place, inOrder, isError) ?? 0) >= LEAST_LIKENESS)
      return { ...follow(words, place, inOrder, allNow), isUntouched: false };

    // It may have moved, but not into a sentence that mostly comes from another.
    let best: { aligned?: Alignment; among?: Word[]; score: number } = { score: LEAST_LIKENESS };
    for (const candidate of unpaired.keys()) {
      const among = wordsOf([candidate]);
      const taken = among.filter((word) => !home.includes(sources.get(word) ?? first));
      if (2 * taken.length > among.length) continue;
      const aligned = align(words, among);
      // Where every word is an error, the sentence can only be known by its length.
      const score = likeness(words, place, aligned, isError) ?? Number(Math.abs(among.length - words.length) <= 1);
      if (score > best.score) best = { aligned, among, score };
    }
    return best.aligned && best.among
      ? { ...follow(words, place, best.aligned, best.among), isUntouched: false }
      : null;
  };
}
