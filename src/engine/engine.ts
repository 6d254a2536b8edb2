import readerCalibration from '../../models/reader-calibration.json';
import { MAX_CHARACTERS, type AssessInput, type Assessment, type Marking } from './assessment';
import { loadTools } from './early';
import { loadEncoder } from './encoder/encoder';
import type { Opinion, ReadSentence } from './encoder/reading';
import { cached } from './feedback/check-cache';
import { contextFor, feedbackFrom, withRules } from './assemble-feedback';
import type { Checked } from './feedback/finding';
import { checkAtFirstSight, checkEach, firstReading, type RuledSentence } from './feedback/findings';
import { checkPassage, type AskingReader } from './feedback/passage-checks';
import { answered, type ErrorModel } from './feedback/verdict';
import { exceededLimit } from './limits';
import { readModelJson, type ModelSource } from './model-files';
import { HINTS_VERSIONS, MODELS_VERSION } from './models-version';
import type { OutlineModel } from './outline/model';
import { Outliner, type Content } from './outline/outliner';
import { inPassages } from './reader/passages';
import type { Reader } from './reader/reader';
import { RecentCache } from './recent-cache';
import { trainScale } from './scoring/train-scale';
import { unmarked } from './scoring/unmarked';
import type { MarkedText, TrainedScale } from './trained-scale';
import { loadMarker } from './scoring/marker';
import { figuresIn } from './task/chart-figures';
import type { PointsModel } from './task/model';
import { PointFinder } from './task/point-finder';
import { splitSentences, type Sentence } from './text/sentences';
import { contains, overlapsAnyOf } from './text/span';
import { suppliedIn } from './text/supplied';
import { countWords } from './text/tokens';
import { withContent } from './with-content';

/** How `assessInSteps` goes about its work. To cancel it, let `pause` or `read` reject. */
export interface Steps {
  /** Awaited before each piece of work: a few sentences' first reading, or their hints. */
  pause?: () => Promise<void>;
  /** Stops at the result of `preview`. */
  isPreview?: boolean;
  /** The reader, which may be in another worker. Its hints come a passage at a time. */
  read?: (passage: string[][]) => Promise<Opinion[]>;
  /** Called after each piece of the hints but the last. */
  onStep?: (soFar: () => Assessment) => void;
}

export interface Engine {
  /** The reader changes the hints, and never the scores. */
  assess(input: AssessInput, reader?: Reader): Assessment;
  /** As `assess`, but sooner: the scores are final, but no sentence has been read again with its fixes made. */
  preview(input: AssessInput): Assessment;
  /** Gives what `assess` or `preview` would, and can be stopped on the way. What it has done by then stays cached. */
  assessInSteps(input: AssessInput, steps: Steps): Promise<Assessment>;
  /** Reads one more of the text's sentences into the cache, and says whether any were left to read. */
  readAhead(text: string): boolean;
  /** Learns a teacher's own scale from texts that they have marked. Throws ScaleError. */
  trainScale(marked: MarkedText[], onProgress?: (share: number) => void): TrainedScale;
  /** As in every assessment. A teacher's scale with another version must learn again. */
  modelsVersion: string;
}

/** How closely sentences are checked: at first sight, with their fixes tried, or by the reader too. */
type Depth = 'preview' | 'quick' | 'reader';

/** A text that has its scores, and is waiting for its hints. */
interface Job {
  /** The sentences that are checked together: a passage for the reader, and otherwise a batch. */
  pieces: RuledSentence[][];
  check(piece: RuledSentence[]): AskingReader<Checked[]>;
  /** Given what was found in the first sentences, or in all of them. */
  result(checked: Checked[]): Assessment;
}

/** Each pass of the encoder fetches all its weights, so one sentence at a time would take a fifth longer. */
const BATCH_SENTENCES = 8;

function inBatches<Each>(sentences: Each[]): Each[][] {
  return sentences.flatMap((_, at) => (at % BATCH_SENTENCES === 0 ? [sentences.slice(at, at + BATCH_SENTENCES)] : []));
}

/** A longer text of nonsense would take many times as long as an essay. A shorter one may be a beginner's. */
const MOST_NONSENSE_REREAD = 300;

function isWorthRereading({ flags, wordCount }: Pick<Assessment, 'flags' | 'wordCount'>): boolean {
  return !flags.includes('nonsense') || wordCount <= MOST_NONSENSE_REREAD;
}

function isTooLong(text: string): boolean {
  return exceededLimit(text) !== null;
}

/** Pass `loadingTools` to share them with `assessEarly`. */
export async function createEngine(source: ModelSource, loadingTools = loadTools(source)): Promise<Engine> {
  const loadingLexicon = loadingTools.then(({ lexicon }) => lexicon);
  const loadingEncoder = loadEncoder(source, loadingLexicon);
  const loadingMarker = loadMarker(source, loadingLexicon, loadingEncoder);
  const loadingHeads = readModelJson<OutlineModel>(source, 'outline.bin');
  const [tools, encoder, marker, heads, pointsModel] = await Promise.all([
    loadingTools,
    loadingEncoder,
    loadingMarker,
    loadingHeads,
    readModelJson<PointsModel>(source, 'points.bin'),
  ]);
  const outliner = new Outliner(marker.meanings, tools.lexicon, heads);
  const pointFinder = new PointFinder(marker, tools.lexicon, pointsModel);
  const readSmall: ErrorModel = (sentences) => encoder.readWords(sentences);
  // A check goes over its text several times: to read ahead, for the preview, and for the result.
  const splits = new RecentCache<Sentence[]>(1);
  const checks = {
    preview: cached((sentences, contextAt) => sentences.map((each, at) => checkAtFirstSight(each, contextAt(at)))),
    quick: cached((sentences, contextAt) => answered(checkEach(sentences, contextAt, readSmall), readSmall)),
  };

  function sentencesOf(text: string): Sentence[] {
    return splits.remember(text, () => splitSentences(text));
  }

  function unreadIn(text: string): Sentence[] {
    return isTooLong(text) ? [] : sentencesOf(text).filter((sentence) => !encoder.hasRead(sentence));
  }

  function study(unread: Sentence[]): void {
    const sentences = encoder.read(unread);
    marker.readAhead(sentences);
    outliner.readAhead(sentences);
  }

  /** `sentences` are those that are worth hints. */
  function score(input: AssessInput): {
    scored: Marking & Pick<Assessment, 'wordCount' | 'exceeded' | 'figures'>;
    sentences: ReadSentence[];
  } {
    const wordCount = countWords(input.text.slice(0, MAX_CHARACTERS));
    const exceeded = exceededLimit(input.text);
    if (exceeded) return { scored: { wordCount, exceeded, ...unmarked(['too-long'], input.points) }, sentences: [] };
    const sentences = encoder.read(sentencesOf(input.text));
    const { required, verbatim } = suppliedIn(input, sentences);
    const isRequired = overlapsAnyOf(required);
    const own = sentences.filter((sentence) => !isRequired(sentence));
    const mayRoam = required.length > 0 && /\bstory\b/i.test(`${input.genre} ${input.prompt}`);
    const { answering, uncredited, ...marking } = marker.mark(input, own, mayRoam);
    const scored = {
      wordCount,
      ...marking,
      uncredited: [...uncredited, ...required.map((place) => ({ ...place, reason: 'required' as const }))].sort(
        (a, b) => a.start - b.start,
      ),
      points: pointFinder.find(
        input,
        answering.filter((sentence) => !verbatim.some((place) => contains(place, sentence))),
      ),
      ...(input.chart && { figures: figuresIn(input, input.chart, own) }),
    };
    // Hints on another language would all be wrong.
    return { scored, sentences: marking.flags.includes('not-english') ? [] : sentences };
  }

  function jobFor(input: AssessInput, depth: Depth): Job {
    const { scored, sentences } = score(input);
    const context = contextFor(input, sentences, tools);
    const ruled = withRules(sentences, context);
    const pieces = depth === 'reader' ? inPassages(ruled) : inBatches(ruled);
    let content: Content | undefined;
    return {
      pieces: depth === 'preview' || isWorthRereading(scored) ? pieces : [],
      *check(piece) {
        if (depth !== 'reader') return checks[depth](piece, context);
        return yield* checkPassage(piece, { ...context, calibration: readerCalibration }, readSmall);
      },
      result(checked) {
        const unread = checks.preview(ruled.slice(checked.length), context);
        const isDone = unread.length === 0 || !isWorthRereading(scored);
        const isReread = unread.length === 0 && depth !== 'preview';
        const assessment = {
          ...scored,
          hintsVersion: HINTS_VERSIONS[isDone && depth === 'reader' ? 'reader' : 'quick'],
          ...feedbackFrom(input, sentences, [...checked, ...unread], context, isReread ? readSmall : undefined),
          ...(!isDone && { readUpTo: checked.at(-1)?.sentence.end ?? 0 }),
        };
        if (!scored.scores) return assessment;
        content ??= outliner.read(input, sentences, scored.uncredited, assessment.guidance.kind, scored.figures);
        return withContent(assessment, content, input.points);
      },
    };
  }

  function assessAtOnce(input: AssessInput, depth: Depth, reader: Reader = readSmall): Assessment {
    const job = jobFor(input, depth);
    return job.result(job.pieces.flatMap((piece) => answered(job.check(piece), reader)));
  }

  return {
    assess: (input, reader) => assessAtOnce(input, reader ? 'reader' : 'quick', reader),
    preview: (input) => assessAtOnce(input, 'preview'),
    async assessInSteps(input, { pause, isPreview, read, onStep }) {
      for (const batch of inBatches(unreadIn(input.text))) {
        await pause?.();
        study(batch);
      }
      const job = jobFor(input, isPreview ? 'preview' : read ? 'reader' : 'quick');
      const checked: Checked[] = [];
      for (const [at, piece] of job.pieces.entries()) {
        await pause?.();
        const [asking, next] = [job.check(piece), job.pieces[at + 1]];
        let step = asking.next();
        for (let asked = 0; read && !step.done; asked++) {
          const opinions = read(step.value);
          // The reader goes on to the next passage, and keeps it, while this worker weighs the answer.
          if (asked === 1 && next) read(firstReading(next)).catch(() => undefined);
          step = asking.next(await opinions);
        }
        const count = checked.push(...(step.done ? step.value : []));
        if (next) onStep?.(() => job.result(checked.slice(0, count)));
      }
      return job.result(checked);
    },
    readAhead(text) {
      const [unread] = unreadIn(text);
      if (unread) study([unread]);
      return unread !== undefined;
    },
    trainScale: (marked, onProgress) =>
      trainScale(
        marked,
        (text) => (isTooLong(text) ? null : marker.inputForScale(encoder.read(splitSentences(text)))),
        MODELS_VERSION,
        onProgress,
      ),
    modelsVersion: MODELS_VERSION,
  };
}
