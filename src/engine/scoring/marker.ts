import { MAX_CHARACTERS, type AssessInput, type Marking } from '../assessment-parts';
import type { Encoder } from '../encoder/encoder';
import type { ReadSentence } from '../encoder/reading';
import type { Tagger } from '../grammar/tags';
import type { Lexicon } from '../lexicon/lexicon';
import { readModelJson, type ModelSource } from '../model-files';
import { MODELS_VERSION } from '../models-version';
import { markOnScale, scaleInput, type ScaleInput } from './second-stage';
import { splitSentences, type Sentence } from '../text/sentences';
import { withPlainEndMarks } from './end-marks';
import { isSenseless, judge, type Ensemble } from './ensemble';
import { loadExaminer, type Examined, type Examiner, type Topics, type Wording } from './examiner';
import { SentenceEmbedder, type EmbeddingSpace, type Studied } from './sentence-embeddings';
import { Meanings } from './meanings';
import { LEAST_RELEVANCE, relevanceOf, subjectWords, type Task } from './relevance';

/** The contents of ensemble.bin: all that is fitted on top of the other models. */
export interface EnsembleFile extends Ensemble {
  belonging: number[];
  relevance: number[];
}

/** The encoder reads no more of a task than this, so that a long source text costs little. */
const MOST_TASK_SENTENCES = 12;

export interface Marked extends Omit<Marking, 'points'> {
  /** The sentences that may make the task's points: the writer's own, in a text that is on the task. */
  answering: Studied[];
}

/** Gives a text its scores, flags and relevance. */
export class Marker {
  private readonly topics: Topics;

  constructor(
    private readonly examiner: Examiner,
    private readonly encoder: Encoder,
    lexicon: Lexicon,
    private readonly ensemble: EnsembleFile,
    space: EmbeddingSpace,
  ) {
    this.topics = {
      embedder: new SentenceEmbedder(new Meanings(encoder, lexicon), space),
      belonging: ensemble.belonging,
    };
  }

  /** Shared, so that each word's meaning is cached once. */
  get meanings(): Meanings {
    return this.topics.embedder.meanings;
  }

  get embedder(): SentenceEmbedder {
    return this.topics.embedder;
  }

  /** Caches these sentences' features and embeddings, so that marking them later is quick. */
  readAhead(sentences: ReadSentence[]): void {
    for (const sentence of this.studied(sentences)) this.topics.embedder.of(sentence);
  }

  /** `mayRoam` is for a story that goes on from a sentence that its task requires, and so can be about anything. */
  mark({ prompt = '', points = [], scale }: AssessInput, sentences: ReadSentence[], mayRoam = false): Marked {
    const task = this.taskOf([prompt, ...points].join('\n\n').slice(0, MAX_CHARACTERS));
    const { flags, credited, uncredited, evidence } = this.examine(sentences, task);
    const isUnreadable = flags.includes('not-english') || flags.includes('nonsense');
    const own = isUnreadable ? [] : credited;
    const relevance =
      task.all.length === 0 ? null : relevanceOf(task, own, this.topics.embedder, this.ensemble.relevance);
    const isOffTopic = !mayRoam && evidence !== null && relevance !== null && relevance < LEAST_RELEVANCE;
    const topic = {
      modelsVersion: MODELS_VERSION,
      flags: isOffTopic ? [...flags, 'off-topic' as const] : flags,
      relevance,
      answering: isOffTopic ? [] : own,
      uncredited: isUnreadable ? [] : uncredited,
    };
    if (!evidence) return { ...topic, scores: null, ranges: null };
    const judged = { ...topic, ...judge(this.ensemble, evidence.signals) };
    if (!scale) return judged;
    const input = scaleInput(this.ensemble, evidence);
    return { ...judged, scaleMark: markOnScale(scale, input, scale.modelsVersion === MODELS_VERSION) };
  }

  /** What a teacher's scale learns from, or null for a text that gets no level. */
  inputForScale(sentences: ReadSentence[]): ScaleInput | null {
    const { evidence } = this.examine(sentences, { all: [], sentences: [] });
    return evidence && scaleInput(this.ensemble, evidence);
  }

  private taskOf(text: string): Task & Wording {
    const all = splitSentences(text);
    const sentences = this.examiner.extractor.analyse(this.encoder.read(all.slice(0, MOST_TASK_SENTENCES)));
    return { all, sentences, subject: subjectWords(text, this.topics.embedder.meanings) };
  }

  studied(sentences: Sentence[]): Studied[] {
    return this.examiner.extractor.analyse(this.encoder.read(sentences.map(withPlainEndMarks)));
  }

  private examine(sentences: ReadSentence[], task: Wording): Examined {
    const examined = this.examiner.examine(this.studied(sentences), task, this.topics);
    const isNonsense = examined.evidence !== null && isSenseless(this.ensemble, examined.evidence.signals);
    return isNonsense ? { ...examined, flags: ['nonsense'], evidence: null } : examined;
  }
}

/** Takes promises too, so that all the files download together. */
export async function loadMarker(
  source: ModelSource,
  lexicon: Lexicon | Promise<Lexicon>,
  encoder: Encoder | Promise<Encoder>,
  tagger?: Tagger,
): Promise<Marker> {
  const [examiner, ensemble, space] = await Promise.all([
    loadExaminer(source, lexicon, encoder, tagger),
    readModelJson<EnsembleFile>(source, 'ensemble.bin'),
    readModelJson<EmbeddingSpace>(source, 'embeddings.bin'),
  ]);
  return new Marker(examiner, await encoder, await lexicon, ensemble, space);
}
