import type { Encoder } from '../encoder/encoder';
import type { Lexicon } from '../lexicon/lexicon';
import { addInto, dot, unit } from '../maths/numbers';
import { RecentCache } from '../recent-cache';

const CACHED_WORDS = 3000;
const LONGEST_WORD = 30;
/** Rare words' embeddings all lean one way, which says nothing of their meaning. These words show which way. */
const EVERY_NTH_WORD = 150;
/** Words with a lower cosine than this have nothing to do with each other. */
const UNRELATED = 0.25;
/** Content words in the text that the lexicon counted, and what is added to each count since rare ones are unsure. */
const [COUNTED_WORDS, ADDED_COUNT] = [700_000, 150];
/** Words as frequent as "when" and "would" say nothing of a topic. */
export const MOST_FREQUENCY = 0.005;
/** A word this frequent says half as much of a subject as a rare one. */
const HALF_WEIGHT_FREQUENCY = 0.002;
/** Words of this commonness or more stand for ordinary text, and their kinship is scaled up for those left out. */
const [EVERYDAY_COMMONNESS, EVERYDAY_SCALE] = [7, 3];

export interface Meaning {
  /** Of length 1. */
  vector: Float32Array;
  /** The share of the content words of an ordinary text that are this one. */
  frequency: number;
}

/** Words' meanings out of context, from the encoder's embeddings. */
export class Meanings {
  private readonly cache = new RecentCache<Meaning>(CACHED_WORDS);
  private readonly shares = new RecentCache<number>(CACHED_WORDS);
  private lean: Float32Array | undefined;
  private everyday: Meaning[] | undefined;

  constructor(
    private readonly encoder: Pick<Encoder, 'wordVector'>,
    private readonly lexicon: Lexicon,
  ) {}

  of(word: string): Meaning {
    const key = word.slice(0, LONGEST_WORD).toLowerCase();
    return this.cache.remember(key, () => {
      const lean = (this.lean ??= this.commonDirection());
      const plain = this.encoder.wordVector(key);
      const along = dot(plain, lean);
      const vector = unit(addInto(plain, lean, -along));
      return { vector, frequency: (2 ** this.lexicon.commonness(key) + ADDED_COUNT) / COUNTED_WORDS };
    });
  }

  /** The share of an ordinary text that is this word or akin to it. A vague word has kin in any text. */
  usualShare(word: string): number {
    return this.shares.remember(word, () => {
      this.everyday ??= this.lexicon
        .atLeastAsCommon(EVERYDAY_COMMONNESS)
        .map((other) => this.of(other))
        .filter(({ frequency }) => frequency <= MOST_FREQUENCY);
      const own = this.of(word);
      const kin = this.everyday.reduce((sum, other) => sum + other.frequency * kinship(own, other), 0);
      const isEveryday = this.lexicon.commonness(word) >= EVERYDAY_COMMONNESS;
      return own.frequency + EVERYDAY_SCALE * Math.max(0, kin - (isEveryday ? own.frequency : 0));
    });
  }

  private commonDirection(): Float32Array {
    const sample = this.lexicon.offered.filter((_, at) => at % EVERY_NTH_WORD === 0);
    const vectors = sample.map((word) => unit(this.encoder.wordVector(word)));
    return unit(vectors.reduce((sum, vector) => addInto(sum, vector)));
  }
}

/** From 0 for unrelated words to 1 for the same word. */
export function kinship(a: Meaning, b: Meaning): number {
  return Math.max(0, dot(a.vector, b.vector) - UNRELATED) / (1 - UNRELATED);
}

/** How much a word says of a subject, from 0 to 1. */
export function weightOf({ frequency }: Meaning): number {
  return 1 / (1 + frequency / HALF_WEIGHT_FREQUENCY);
}
