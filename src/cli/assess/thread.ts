import { ModelError } from '../../engine/model-files';
import { createEngine, type Engine, type Input, type Result } from '../../node/library';

let engine: Promise<Engine> | undefined;

/** Each thread loads its own engine, when its first text comes. */
export default async function assessText({ input, reader }: { input: Input; reader: boolean }): Promise<Result> {
  engine ??= createEngine({ reader }).catch((error: Error) => {
    throw error instanceof ModelError ? error : new ModelError(`The engine could not start: ${error.message}`);
  });
  return (await engine).assess(input);
}
