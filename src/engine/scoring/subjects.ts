import { addInto, dot, timesMatrix, unit } from '../maths/numbers';

/** A linear map that imitates a larger sentence model. A row for each input, in whole numbers. Its scale does not matter. */
export type SubjectMap = number[];

export const SUBJECT_WIDTH = 128;
/** A few common words make a short sum, which is left short since it says little. */
const ADDED_LENGTH = 0.3;

/** What the map is given: the sum of some sentences' word meanings, the encoder's mean vector for them, and 1. */
export function subjectInput(words: Float32Array, reading: Float32Array): Float32Array {
  const length = Math.sqrt(dot(words, words)) + ADDED_LENGTH;
  const input = new Float32Array(words.length + reading.length + 1).fill(1, -1);
  addInto(input.subarray(0, words.length), words, 1 / length);
  input.set(unit(reading), words.length);
  return input;
}

/** Of length 1. */
export function subjectOf(map: Int8Array, input: Float32Array): Float32Array {
  return unit(timesMatrix(input, map, SUBJECT_WIDTH));
}
