import readerCalibration from '../../models/reader-calibration.json';
import { MAX_CHARACTERS, type AssessInput, type Assessment, type Marking } from './assessment';
import { loadTools } from './early';
import { loadEncoder } from './encoder/encoder';
import type { Opinion, ReadSentence } from './encoder/reading';
import { contextFor, feedbackFrom, giveFeedback, withRules } from './feedback/feedback';
import { checkAtFirstSight, firstReading, type Checked, type RuledSentence } from './feedback/findings';
import { checkPassage, inPassages, type AskingReader } from './feedback/passage-checks';
import { answered, type ErrorModel } from './feedback/verdict';
import { exceededLimit } from './limits';
import type { ModelSource } from './model-files';
import { HINTS_VERSIONS, MODELS_VERSION } from './models-version';
import type { Reader } from './reader/reader';
import { trainScale } from './scale/train-scale';
import type { MarkedText, TrainedScale } from './scale/trained-scale';
import { loadMarker } from './scoring/marker';
import { splitSentences } from './text/sentences';
import { countWords } from './text/tokens';

export interface Engine {
  /** The reader changes the hints, and never the scores. */
  assess(input: AssessInput, reader?: Reader): Assessment;
  /**
   * As `assess` with a reader that is in another worker. `onStep` is called after each passage but the last.
   * To cancel, let `read` reject.
   */
  assessInSteps(
    input: AssessInput,
    read: (passage: string[][]) => Promise<Opinion[]>,
    onStep?: (soFar: () => Assessment) => void,
  ): Promise<Assessment>;
  /** As `assess`, but sooner: the scores are final, but no sentence has been read again with its fixes made. */
  preview(input: AssessInput): Assessment;
  /** Reads one more of the text's sentences into the cache, and says whether any were left to read. */
  readAhead(text: string): boolean;
  /** Learns a teacher's own scale from texts that they have marked. Throws ScaleError. */
  trainScale(marked: MarkedText[], onProgress?: (share: number) => void): TrainedScale;
  /** As in every assessment. A teacher's scale with another version must learn again. */
  modelsVersion: string;
}

/** A text that has its scores, and is waiting for the reader. */
interface ReaderJob {
  passages: RuledSentence[][];
  check(passage: RuledSentence[]): AskingReader<Checked[]>;
  /** Given what was found in the first sentences, or in all of them. */
  result(checked: Checked[]): Assessment;
}

/** No fix mends nonsense, and trying them all would take many times as long as for an essay. */
function isWorthRereading({ flags }: Marking): boolean {
  return !flags.includes('nonsense');
}

function isTooLong(text: string): boolean {
  return exceededLimit(text) !== null;
}

/** Pass `loadingTools` to share them with `assessEarly`. */
export async function createEngine(source: ModelSource, loadingTools = loadTools(source)): Promise<Engine> {
  const loadingLexicon = loadingTools.then(({ lexicon }) => lexicon);
  const loadingEncoder = loadEncoder(source, loadingLexicon);
  const loadingMarker = loadMarker(source, loadingLexicon, loadingEncoder);
  const [tools, encoder, marker] = await Promise.all([loadingTools, loadingEncoder, loadingMarker]);
  const readSmall: ErrorModel = (sentences) => encoder.readWords(sentences);

  /** `sentences` are those that are worth hints. */
  function score(input: AssessInput): {
    scored: Marking & Pick<Assessment, 'wordCount' | 'exceeded'>;
    sentences: ReadSentence[];
  } {
    const wordCount = countWords(input.text.slice(0, MAX_CHARACTERS));
    const exceeded = exceededLimit(input.text);
    if (exceeded) return { scored: { wordCount, exceeded, ...marker.refuse(input, 'too-long') }, sentences: [] };
    const sentences = encoder.read(splitSentences(input.text));
    const marking = marker.mark(input, sentences);
    // Hints on another language would all be wrong.
    return { scored: { wordCount, ...marking }, sentences: marking.flags.includes('not-english') ? [] : sentences };
  }

  function assessQuickly(input: AssessInput, read?: ErrorModel): Assessment {
    const { scored, sentences } = score(input);
    return {
      ...scored,
      hintsVersion: HINTS_VERSIONS.quick,
      ...giveFeedback(input, sentences, tools, isWorthRereading(scored) ? read : undefined),
    };
  }

  function readerJob(input: AssessInput): ReaderJob {
    const { scored, sentences } = score(input);
    const context = contextFor(input, sentences, tools);
    const withReader = { ...context, calibration: readerCalibration };
    const ruled = withRules(sentences, context);
    return {
      passages: isWorthRereading(scored) ? inPassages(ruled) : [],
      check: (passage) => checkPassage(passage, withReader, readSmall),
      result(checked) {
        const unread = ruled.slice(checked.length).map((sentence) => checkAtFirstSight(sentence, context));
        const isDone = unread.length === 0 || !isWorthRereading(scored);
        return {
          ...scored,
          hintsVersion: HINTS_VERSIONS[isDone ? 'reader' : 'quick'],
          ...feedbackFrom(
            input,
            sentences,
            [...checked, ...unread],
            context,
            unread.length === 0 ? readSmall : undefined,
          ),
          ...(!isDone && { readUpTo: checked.at(-1)?.sentence.end ?? 0 }),
        };
      },
    };
  }

  return {
    assess(input, reader) {
      if (!reader) return assessQuickly(input, readSmall);
      const { passages, check, result } = readerJob(input);
      return result(passages.flatMap((passage) => answered(check(passage), reader)));
    },
    async assessInSteps(input, read, onStep) {
      const { passages, check, result } = readerJob(input);
      const checked: Checked[] = [];
      for (const [at, passage] of passages.entries()) {
        const [asking, next] = [check(passage), passages[at + 1]];
        let step = asking.next();
        for (let asked = 0; !step.done; asked++) {
          const opinions = read(step.value);
          // The reader goes on to the next passage, and keeps it, while this worker weighs the answer.
          if (asked === 1 && next) read(firstReading(next)).catch(() => undefined);
          step = asking.next(await opinions);
        }
        const count = checked.push(...step.value);
        if (next) onStep?.(() => result(checked.slice(0, count)));
      }
      return result(checked);
    },
    preview: (input) => assessQuickly(input),
    readAhead(text) {
      const unread = isTooLong(text) ? undefined : splitSentences(text).find((sentence) => !encoder.hasRead(sentence));
      if (unread) marker.readAhead(encoder.read([unread]));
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
