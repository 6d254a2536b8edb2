import type { Reading, ReadSentence } from '../encoder/reading';
import type { Analysed } from '../features/extractor';
import { isGrammarTag } from '../grammar/tags';
import { isPunctuation } from '../grammar/tagged-words';
import { forward, type Triangle } from '../maths/cholesky';
import { addInto, dot, unit } from '../maths/numbers';
import { weightOf, type Meanings } from './meanings';
import { SUBJECT_WIDTH, subjectInput, subjectOf, type SubjectMap } from './subjects';

export type Studied = Analysed<ReadSentence>;

/** What all texts' vectors have in common, which says nothing of their subjects. */
export interface GistSpace {
  meanReading: number[];
  /** The Cholesky factor of how the sentences of one essay differ, in whole numbers. Its scale does not matter. */
  spread: number[];
  /** Of length 1. */
  usualWords: number[];
  subjectMap: SubjectMap;
}

/** What a sentence is about, seen in three ways. Sentences on one subject have a high cosine in each. */
export interface Gist {
  /** From the encoder's reading of the whole sentence. Of length 1. */
  sense: Float32Array;
  /** The sum of its content words' meanings. */
  words: Float32Array;
  /** From both of those, as a larger model would have it. It knows that a concert is an event. Of length 1. */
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

/** Some sentences as one input for the subject map. */
export function rawSubject(sentences: Studied[], meanings: Meanings): Float32Array {
  const width = sentences[0]?.reading.vector.length ?? 0;
  const mean = sentences.reduce(
    (total, { reading }) => addInto(total, reading.vector),
    new Float32Array(width) as Float32Array,
  );
  return subjectInput(summedMeanings(sentences.flatMap(contentWords), meanings, width), mean);
}

export class Gists {
  readonly width: number;
  private readonly spread: Triangle;
  private readonly subjectMap: Int8Array;
  private readonly known = new WeakMap<Reading, Gist>();

  constructor(
    readonly meanings: Meanings,
    private readonly space: GistSpace,
  ) {
    this.width = space.meanReading.length;
    this.spread = Float64Array.from(space.spread);
    this.subjectMap = Int8Array.from(space.subjectMap);
  }

  of(sentence: Studied): Gist {
    const { reading } = sentence;
    let gist = this.known.get(reading);
    if (!gist) {
      const centred = addInto(reading.vector.slice(), this.space.meanReading, -1);
      const content = contentWords(sentence);
      const sense = unit(Float32Array.from(forward(this.spread, centred)));
      gist = { sense, words: this.ofWords(content), subject: this.subjectOf([sentence]), content };
      this.known.set(reading, gist);
    }
    return gist;
  }

  /** For a prompt, whose sentences are too short to have a subject each. */
  subjectOf(sentences: Studied[]): Float32Array {
    return subjectOf(this.subjectMap, rawSubject(sentences, this.meanings));
  }

  ofWords(words: string[]): Float32Array {
    const total = summedMeanings(words, this.meanings, this.width);
    return addInto(total, this.space.usualWords, -dot(total, this.space.usualWords));
  }

  /** Some sentences as one. A longer sentence counts for more. */
  together(sentences: Studied[], weights = sentences.map(() => 1)): Omit<Gist, 'content'> {
    const [sense, words] = [new Float32Array(this.width), new Float32Array(this.width)];
    const subject = new Float32Array(SUBJECT_WIDTH);
    sentences.forEach((sentence, at) => {
      const [gist, weight = 0] = [this.of(sentence), weights[at]];
      addInto(sense, gist.sense, weight * Math.sqrt(sentence.tokens.length));
      addInto(subject, gist.subject, weight * Math.sqrt(sentence.tokens.length));
      addInto(words, gist.words, weight);
    });
    return { sense, words, subject };
  }
}
