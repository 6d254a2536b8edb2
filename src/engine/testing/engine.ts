import { modelsIn } from '../../node/models';
import { MODELS_FOLDER } from '../../node/paths';
import { createEngine, type Engine } from '../engine';
import { loadReader, type Reader } from '../reader/reader';

export const testModels = modelsIn(MODELS_FOLDER);

let engine: Promise<Engine> | undefined;

/** The real engine on the committed models, loaded once for all the tests of a process. */
export function testEngine(): Promise<Engine> {
  return (engine ??= createEngine(testModels));
}

let reader: Promise<Reader> | undefined;

export function testReader(): Promise<Reader> {
  return (reader ??= loadReader(testModels));
}
