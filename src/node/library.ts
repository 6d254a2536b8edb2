import { createEngine as createEngineFrom, type Engine, type Options } from '../library/browser';
import { modelsIn } from './models';
import { MODELS_FOLDER } from './paths';
import './relaxed-simd';

export { levelOf, type Engine, type Input, type Level, type Options, type Result } from '../library/browser';

/** Loads the models that come with the package. */
export function createEngine(options?: Options): Promise<Engine> {
  return createEngineFrom(modelsIn(MODELS_FOLDER), options);
}
