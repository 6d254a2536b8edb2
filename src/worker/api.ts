import type { AssessInput, Assessment } from '../engine/assessment';
import type { MarkedText, ScaleProblem, TrainedScale } from '../engine/trained-scale';

/** What the page can ask of a worker. */
export interface WorkerApi {
  /** Fetches and prepares the models. `onProgress` gets a share from 0 to 1. */
  load(onProgress: (share: number) => void): Promise<void>;
  /** While the models are still downloading, the hints that need none but the smallest. Otherwise null. */
  assessEarly(input: AssessInput): Promise<Assessment | null>;
  /** The first result. Its scores are final, but its fixes have not been tried out. */
  preview(input: AssessInput): Promise<Assessment | null>;
  /** The full result, as `redraft assess --quick` gives it. It costs little after `preview`. */
  assess(input: AssessInput): Promise<Assessment | null>;
  /** Stops any `preview` or `assess` that is under way, which then gives null. */
  cancel(): void;
  /**
   * The full result with the large reader's hints, for which it asks the reader's worker through `port`.
   * Null if the reader fails, or once `isOver` resolves.
   */
  assessInSteps(
    input: AssessInput,
    port: MessagePort,
    isOver: () => Promise<void>,
    onStep?: (soFar: Assessment) => void,
  ): Promise<Assessment | null>;
  /** Reads the text's sentences into the cache, so that the next check has little to do. */
  readAhead(text: string): Promise<void>;
  /** Gives a problem with the marks as a value, since a rejection means that the worker is broken. */
  trainScale(marked: MarkedText[], onProgress: (share: number) => void): Promise<TrainedScale | ScaleProblem>;
  modelsVersion(): Promise<string>;
}
