import { withoutMiddle, type EncoderInput } from '../encoder/input';
import { isShouted } from '../text/casing';
import type { BytePairs } from './byte-pairs';

// These follow models/training/reader/vocabulary.py.
const [START_PIECE, END_PIECE] = [0, 1];
const GLUED = new Set([...'.,;:!?)%', '...', "'s"]);

/** Sentences as one input. A word's pieces depend on the word alone, so the model never sees spacing. */
export function readerInput(passage: string[][], bytePairs: BytePairs): EncoderInput {
  const [ids, slots]: [number[], number[]] = [[START_PIECE], []];
  for (const sentence of passage) {
    const words = isShouted(sentence) ? sentence.map((word) => word.toLowerCase()) : sentence;
    const pieces = words.map((word) => withoutMiddle(bytePairs.encode(GLUED.has(word) ? word : ` ${word}`)));
    for (const some of [...pieces, [END_PIECE]]) {
      slots.push(ids.length);
      ids.push(...some);
    }
  }
  // Its pieces have their own capitals, so it was trained with no shapes.
  return { ids, slots, shapes: ids.map(() => 0) };
}
