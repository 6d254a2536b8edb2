import type { Reading, ReadSentence } from '../encoder/reading';
import type { Analysed } from '../features/extractor';
import { isGrammarTag } from '../grammar/tags';
import { isPunctuation } from '../grammar/tagged-words';
import { forward, type Triangle } from '../maths/cholesky';
import { addInto, dot, unit } from '../maths/numbers';
import { weightOf, type Meanings } from './meanings';
import { SUBJECT_WIDTH, subjectInput, subjectOf, type SubjectMap } from './subjects';

export type Studied = Analysed<ReadSentence>;

/** The contents of embeddings.bin: what all texts' vectors have in common, which says nothing of their subjects. */
export interface EmbeddingSpace {
  meanReading: number[];
  /** The Cholesky factor of how the sentences of one essay differ, in whole numbers. Its scale does not matter. */
  spread: number[];
  /** Of length 1. */
  usualWords: number[];
  subjectMap: SubjectMap;
}

/** What a sentence is about, seen in three ways. Sentences on one subject have a high cosine in each. */
export interface SentenceEmbedding {
  /** From the encoder's reading of the whole sentence. Of length 1. */
  sense: Float32Array;
  /** The sum of its content words' meanings. */
  words: Float32Array;
  /** Both of those, mapped to imitate a larger model's embedding, in which a concert is near an event. Of length 1. */
  subject: Float32Array;
  /** Its content words, in lower case. */
  content: string[];
}

export function contentWords({ tokens, analysis }: Analysed): string[] {
  return analysis.words.flatMap((word, at) =>
    isPunctuation(word) || isGrammarTag(word.tag) ? [] : (tokens[at]?.text.toLowerCase() ?? []),
  );
}

export function summedMeanings(words: string[], meanings: Meanings, width: number): Float32Array {
  const total = new Float32Array(width);
  for (const meaning of words.map((word) => meanings.of(word))) addInto(total, meaning.vector, weightOf(meaning));
  return total;
}

/** The subject map's input for these sentences taken together. */
export function rawSubject(sentences: Studied[], meanings: Meanings): Float32Array {
  const width = sentences[0]?.reading.vector.length ?? 0;
  const mean = sentences.reduce(
    (total, { reading }) => addInto(total, reading.vector),
    new Float32Array(width) as Float32Array,
  );
  return subjectInput(summedMeanings(sentences.flatMap(contentWords), meanings, width), mean);
}

export class SentenceEmbedder {
  readonly width: number;
  private readonly spread: Triangle;
  private readonly subjectMap: Int8Array;
  private readonly known = new WeakMap<Reading, SentenceEmbedding>();

  constructor(
    readonly meanings: Meanings,
    private readonly space: EmbeddingSpace,
  ) {
    this.width = space.meanReading.length;
    this.spread = Float64Array.from(space.spread);
    this.subjectMap = Int8Array.from(space.subjectMap);
  }

  of(sentence: Studied): SentenceEmbedding {
    const { reading } = sentence;
    let embedding = this.known.get(reading);
    if (!embedding) {
      const centred = addInto(reading.vector.slice(), this.space.meanReading, -1);
      const content = contentWords(sentence);
      const sense = unit(Float32Array.from(forward(this.spread, centred)));
      embedding = { sense, words: this.ofWords(content), subject: this.subjectOf([sentence]), content };
      this.known.set(reading, embedding);
    }
    return embedding;
  }

  /** For a prompt, whose sentences are too short to have a subject each. */
  subjectOf(sentences: Studied[]): Float32Array {
    return subjectOf(this.subjectMap, rawSubject(sentences, this.meanings));
  }

  ofWords(words: string[]): Float32Array {
    const total = summedMeanings(words, this.meanings, this.width);
    return addInto(total, this.space.usualWords, -dot(total, this.space.usualWords));
  }

  /** One embedding for several sentences. A longer sentence counts for more. */
  together(sentences: Studied[], weights = sentences.map(() => 1)): Omit<SentenceEmbedding, 'content'> {
    const [sense, words] = [new Float32Array(this.width), new Float32Array(this.width)];
    const subject = new Float32Array(SUBJECT_WIDTH);
    sentences.forEach((sentence, at) => {
      const [embedding, weight = 0] = [this.of(sentence), weights[at]];
      addInto(sense, embedding.sense, weight * Math.sqrt(sentence.tokens.length));
      addInto(subject, embedding.subject, weight * Math.sqrt(sentence.tokens.length));
      addInto(words, embedding.words, weight);
    });
    return { sense, words, subject };
  }
}
