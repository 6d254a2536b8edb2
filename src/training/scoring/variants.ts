import { sample, shuffle } from 'simple-statistics';
import { singleTags, type Tag } from '../../engine/grammar/tags';
import { hashText } from '../../engine/maths/hashing';
import { seededRandom } from '../../engine/maths/random';
import { splitSentences } from '../../engine/text/sentences';
import { replaceSpan } from '../../engine/text/span';
import { countWords, tokenise } from '../../engine/text/tokens';
import { cachedTagger } from './cached-tagger';

// Each changes a text as a learner might, and always changes the same text in the same way.

const OPENING_WORDS = 45;
const SHORTEST_MISTYPED = 4;
const LONG_WORD = /^[a-z]{9,}$/;
const CONTENT_TAGS: Tag[] = ['Noun', 'Plural', 'Uncountable', 'Adjective', 'Infinitive', 'PastTense', 'Gerund'];

export function randomFor(text: string): () => number {
  return seededRandom(hashText(text));
}

export function oneOf<Item>(items: Item[], random: () => number): Item {
  return items[Math.floor(random() * items.length)]!;
}

export function sentencesIn(text: string): string[] {
  return splitSentences(text).map(({ start, end }) => text.slice(start, end));
}

/** The first few whole sentences. */
export function openingOf(text: string, words = OPENING_WORDS): string {
  const last = splitSentences(text).find(({ end }) => countWords(text.slice(0, end), words) >= words);
  return text.slice(0, last?.end);
}

/** Two neighbouring letters of one word change places. */
export function withTypo(text: string): string {
  const random = randomFor(text);
  const words = tokenise(text).filter(({ kind, start, end }) => kind === 'word' && end - start >= SHORTEST_MISTYPED);
  const word = oneOf(words, random);
  const at = word.start + 1 + Math.floor(random() * (word.end - word.start - 2));
  return replaceSpan(text, { start: at, end: at + 2 }, text.charAt(at + 1) + text.charAt(at));
}

export function withExclamations(text: string): string {
  return text.replace(/(?<=\p{L})\.(?=\s|$)/gu, '!!!');
}

/** The text before one of its own sentences was added. */
export function withoutOneSentence(text: string): string {
  return replaceSpan(text, oneOf(splitSentences(text), randomFor(text)), '');
}

/** Whole sentences change places, and the paragraphs and headings stay where they were. */
export function withSentencesShuffled(text: string): string {
  const places = splitSentences(text).filter(({ end }) => /[.!?]/.test(text.charAt(end - 1)));
  const moved = shuffle(places, randomFor(text)).map(({ start, end }) => text.slice(start, end));
  return places.reduceRight((result, place, at) => replaceSpan(result, place, moved[at]!), text);
}

/** The additions go at the start, at the end or between two sentences, in a paragraph of their own or not. */
export function withAdded(text: string, additions: string[]): string {
  const random = randomFor(text + additions.join());
  const ends = splitSentences(text).flatMap(({ end }) => (/[.!?]/.test(text.charAt(end - 1)) ? end : []));
  const places = additions.map(() => oneOf([0, text.length, oneOf([0, ...ends], random)], random));
  return places
    .sort((a, b) => b - a)
    .reduce((result, place, at) => {
      const gap = place === text.length || random() < 0.5 ? '\n\n' : ' ';
      return replaceSpan(result, { start: place, end: place }, gap + additions[at]! + gap);
    }, text);
}

export function someOf(items: string[], count: number, text: string): string[] {
  return sample(items, count, randomFor(text));
}

/** The long words of some good prose, by word class. */
export function longWordsIn(prose: string[]): Map<Tag, string[]> {
  const found = new Map(CONTENT_TAGS.map((tag) => [tag, new Set<string>()]));
  for (const { tokens } of prose.flatMap(splitSentences)) {
    singleTags(tokens).forEach((tag, at) => LONG_WORD.test(tokens[at]!.text) && found.get(tag)?.add(tokens[at]!.text));
  }
  return new Map([...found].map(([tag, words]) => [tag, [...words]]));
}

/** Fluent nonsense: this share of the nouns, verbs and adjectives become long words of the same class. */
export function withLongWords(text: string, longWords: Map<Tag, string[]>, share: number): string {
  const random = randomFor(text);
  const changes = splitSentences(text).flatMap(({ tokens }) =>
    cachedTagger()(tokens).flatMap((tag, at) => {
      const choices = longWords.get(tag);
      const isChanged = choices && /^[a-z]{4,}$/.test(tokens[at]!.text) && random() < share;
      return isChanged ? { place: tokens[at]!, word: oneOf(choices, random) } : [];
    }),
  );
  return changes.reduceRight((result, { place, word }) => replaceSpan(result, place, word), text);
}
