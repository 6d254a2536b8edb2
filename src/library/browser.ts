import { createEngine as createFullEngine } from '../engine/engine';
import type { ModelSource } from '../engine/model-files';
import { loadReader } from '../engine/reader/reader';
import { resultOf, type Result } from './result';

export { levelOf, type Level } from '../engine/scales';
export type { ModelSource, Result };

export interface Options {
  /** Also loads the large reader, which gives the same scores and better hints, for more time and memory. */
  reader?: boolean;
}

export interface Input {
  text: string;
  /** The question that the text answers. */
  prompt?: string;
  /** What the answer should cover, such as "Say where you went". */
  points?: string[];
  /** Such as "letter" or "essay". */
  genre?: string;
  /** Adds to the result why each flagged place has a hint, or has none. */
  explain?: boolean;
}

export interface Engine {
  /** Synchronous: in a page, call it from a Web Worker. */
  assess(input: Input): Result;
}

export async function createEngine(models: ModelSource, options: Options = {}): Promise<Engine> {
  const [engine, reader] = await Promise.all([
    createFullEngine(models),
    options.reader ? loadReader(models) : undefined,
  ]);
  return {
    assess({ text, prompt, points, genre, explain }) {
      if (typeof text !== 'string') throw new TypeError('assess() takes an object with a string `text`');
      if (points && !(Array.isArray(points) && points.every((point) => typeof point === 'string'))) {
        throw new TypeError('assess() takes `points` as a list of strings');
      }
      return resultOf(engine.assess({ text, prompt, points: points ?? undefined, genre, explain }, reader));
    },
  };
}
