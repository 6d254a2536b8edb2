import type { AssessInput, Assessment } from '../../../engine/assessment';
import type { ReaderChoice } from '../../../storage/task';
import type { CheckingEngine } from '../document/checks';
import type { EngineClient } from '../engine/client';
import { giveUpOnReader, isInUse, lookForReader, reader, useReader } from './store';

/** Wraps the engine to use the large reader where this device has it. If the reader fails, the small model answers. */
export function withReader(engine: EngineClient, choice?: ReaderChoice): CheckingEngine {
  async function assess(
    input: AssessInput,
    stale?: AbortSignal,
    onStep?: (soFar: Assessment) => void,
  ): Promise<Assessment> {
    if (choice !== 'off') await lookForReader();
    if (isInUse(useReader.getState(), choice)) {
      const assessment = await reader.load().then(
        () => engine.assessInSteps(input, (port, over) => reader.readFor(port, over), stale, onStep),
        () => null,
      );
      if (assessment) return assessment;
      stale?.throwIfAborted();
      giveUpOnReader();
    }
    return engine.assess(input, stale);
  }
  return {
    assess,
    preview(input, stale) {
      if (isInUse(useReader.getState(), choice)) reader.readOpening(input.text);
      return engine.preview(input, stale);
    },
    readAhead: (text) => engine.readAhead(text),
  };
}
