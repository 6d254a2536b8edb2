import type { Reading, ReadSentence } from '../encoder/reading';
import { GRAMMAR_WORDS, wordsIn } from '../grammar/word-lists';
import { possibleBases } from '../lexicon/inflection';
import type { Lexicon } from '../lexicon/lexicon';
import { sigmoid } from '../maths/chance';
import { addInto, dot, unit } from '../maths/numbers';
import { RecentCache } from '../recent-cache';
import { weightOf, type Meanings } from '../scoring/meanings';
import { startsUpper } from '../text/casing';
import { countsAsWord, type Token } from '../text/tokens';
import { CUES, type Cue } from './cues';
import { GENERAL_WORDS } from './general-words';

const FUNCTION_WORDS = new Set(Object.values(GRAMMAR_WORDS).flatMap(wordsIn));
const [CACHED_WORDS, LONGEST_WORD] = [3000, 30];
/** Enough letters to tell most word families apart. */
const STEM_LETTERS = 6;

export interface ContentWord {
  stem: string;
  /** From 0 for a word that fits any subject to 1 for one that names something. */
  specificity: number;
  vector: Float32Array;
}

/** What a sentence says, as far as its own words tell. */
export interface Wording {
  /** In lower case, with one space between its tokens. */
  flat: string;
  wordCount: number;
  cues: Set<Cue>;
  content: ContentWord[];
  /** Names and numbers. */
  particulars: number;
  /** The sum of its content words' meanings, of length 1. */
  meaning: Float32Array;
}

export type Statement = ReadSentence & Wording;

/** A linear head, whose last weight is its bias. */
export function applyHead(weights: number[], features: ArrayLike<number>): number {
  return dot(features, weights) + (weights.at(-1) ?? 0);
}

/** The dictionary form of a word that carries meaning, or undefined for a function word or a misspelling. */
export function contentBase(word: string, lexicon: Lexicon): string | undefined {
  if (FUNCTION_WORDS.has(word) || word.includes("'") || !lexicon.knows(word)) return undefined;
  const bases = possibleBases(lexicon, word);
  return bases.find((base) => GENERAL_WORDS.has(base)) ?? bases.at(-1);
}

/** Works out each sentence's wording once, and keeps it as long as the encoder keeps its reading. */
export class Statements {
  private readonly known = new WeakMap<Reading, Wording>();
  private readonly words = new RecentCache<ContentWord[]>(CACHED_WORDS);

  constructor(
    private readonly meanings: Meanings,
    private readonly lexicon: Lexicon,
    private readonly specificityHead: number[],
  ) {}

  of(sentence: ReadSentence): Statement {
    const wording = this.known.get(sentence.reading) ?? this.wordingOf(sentence.tokens);
    this.known.set(sentence.reading, wording);
    return { ...sentence, ...wording };
  }

  wordingOf(tokens: Token[]): Wording {
    const lower = tokens.map(({ text }) => text.slice(0, LONGEST_WORD).toLowerCase());
    const flat = lower.join(' ');
    const words = lower.filter((word, at) => tokens[at]?.kind === 'word' && this.contentOf(word).length > 0);
    const meanings = words.map((word) => this.meanings.of(word));
    const total = new Float32Array(meanings[0]?.vector.length ?? 0);
    for (const meaning of meanings) addInto(total, meaning.vector, weightOf(meaning));
    const isName = ({ text }: Token): boolean =>
      text.length > 1 &&
      !text.includes("'") &&
      startsUpper(text) &&
      startsUpper(this.lexicon.find(text)?.spelling ?? text);
    return {
      flat,
      wordCount: tokens.filter(countsAsWord).length,
      cues: new Set((Object.keys(CUES) as Cue[]).filter((name) => CUES[name].test(flat))),
      content: words.flatMap((word) => this.contentOf(word)),
      particulars: tokens.filter((token, at) => token.kind === 'number' || (at > 0 && isName(token))).length,
      meaning: unit(total),
    };
  }

  private contentOf(word: string): ContentWord[] {
    return this.words.remember(word, () => {
      const base = contentBase(word, this.lexicon);
      if (base === undefined) return [];
      const { vector } = this.meanings.of(base);
      const specificity = GENERAL_WORDS.has(base) ? 0 : sigmoid(applyHead(this.specificityHead, vector));
      return [{ stem: base.slice(0, STEM_LETTERS), specificity, vector }];
    });
  }
}

/** From −1 to 1, and 0 where either has no content words. */
export function likeness(a: Float32Array, b: Float32Array): number {
  return a.length === b.length ? dot(a, b) : 0;
}
