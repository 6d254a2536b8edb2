import type { Flag, Uncredited } from '../assessment-parts';
import { loadExtractor, type Extractor } from '../features/extractor';
import type { Measures } from '../features/measures';
import type { Tagger } from '../grammar/tags';
import { WordOrder, type WordOrderTable } from '../features/word-order';
import type { Lexicon } from '../lexicon/lexicon';
import { LinearScorer, type LinearFile } from '../linear/linear-scorer';
import type { SparseVector } from '../maths/sparse';
import { readModelJson, type ModelSource } from '../model-files';
import type { Sentence } from '../text/sentences';
import { strangersIn, unityOf } from './belonging';
import { creditFor } from './credit';
import { screen } from './flags';
import type { SentenceEmbedder, Studied } from './sentence-embeddings';
import { signalsOf, type Signals } from './signals';

export interface Evidence {
  /** In the linear scorer's feature space. */
  vector: SparseVector;
  signals: Signals;
  measures: Measures;
}

export interface Examined {
  flags: Flag[];
  credited: Studied[];
  uncredited: Uncredited[];
  /** Null for a text that gets no level. */
  evidence: Evidence | null;
}

/** A task's sentences: all of them, and those that the encoder has read. */
export interface Wording {
  all: Sentence[];
  sentences: Studied[];
}

/** What tells whether a sentence belongs in a text. */
export interface Topics {
  embedder: SentenceEmbedder;
  belonging: number[];
}

/** Gathers the evidence that the ensemble weighs. The ensemble is fitted on this same evidence. */
export class Examiner {
  constructor(
    private readonly lexicon: Lexicon,
    readonly extractor: Extractor,
    private readonly wordOrder: WordOrder,
    private readonly linear: LinearScorer,
  ) {}

  examine(sentences: Studied[], task: Wording, { embedder, belonging }: Topics): Examined {
    const own = creditFor(sentences, task.all);
    const strangers = new Set(
      [...strangersIn(own.sentences, task.sentences, embedder, belonging)].map(({ start }) => start),
    );
    const credit = strangers.size === 0 ? own : creditFor(sentences, task.all, ({ start }) => strangers.has(start));
    const { sentences: credited, uncredited } = credit;
    const { flags, canBeScored } = screen(sentences, credit, this.lexicon, this.wordOrder);
    if (!canBeScored) return { flags, credited, uncredited, evidence: null };
    const features = this.extractor.featuresOf(credited);
    const vector = this.linear.space.vectorOf(features);
    const signals = signalsOf(credited, features.measures, this.linear.score(vector), unityOf(credited, embedder));
    return { flags, credited, uncredited, evidence: { vector, signals, measures: features.measures } };
  }
}

/** `ready` settles once TF.js's backend has started. */
export async function loadExaminer(
  source: ModelSource,
  lexicon: Lexicon | Promise<Lexicon>,
  ready: unknown,
  tagger?: Tagger,
): Promise<Examiner> {
  const [words, extractor, wordOrder, linear] = await Promise.all([
    lexicon,
    loadExtractor(source, lexicon, tagger),
    readModelJson<WordOrderTable>(source, 'word-order.bin'),
    readModelJson<LinearFile>(source, 'linear.bin'),
    ready,
  ]);
  return new Examiner(words, extractor, new WordOrder(wordOrder), new LinearScorer(linear));
}
