import { compute, rowsOf, softmax, type Dense } from '../backend';
import { HINT_TYPES } from '../hint-types';
import { sigmoid } from '../maths/chance';
import { LEVELS, TARGETS, type Target } from '../scales';
import type { Edit } from './edits';
import type { Diagnosis, Guess, Opinion, Reading } from './reading';
import type { Weights } from './weights';

/** Below this chance of an error, no hint or advice would use its kind or its edit. */
const WORTH_DIAGNOSING = 0.1;
const GUESSES_KEPT = 8;

function likeliest<Label>(rows: Float32Array, row: number, labels: readonly Label[]): Guess<Label>[] {
  const best: Guess<Label>[] = [];
  let least = -Infinity;
  for (let index = 0, at = row * labels.length; index < labels.length; index++, at++) {
    const chance = rows[at]!;
    if (chance <= least) continue;
    best.splice(best.findLastIndex((guess) => guess.chance >= chance) + 1, 0, { label: labels[index]!, chance });
    if (best.length > GUESSES_KEPT) best.pop();
    if (best.length === GUESSES_KEPT) least = best.at(-1)!.chance;
  }
  return best;
}

function logits(head: Dense, states: Float32Array): Float32Array {
  return compute(() => head.apply(rowsOf(states, head.inputs)));
}

function chances(head: Dense, states: Float32Array): Float32Array {
  return compute(() => softmax(head.apply(rowsOf(states, head.inputs))));
}

export function rowsAt(states: Float32Array, rows: number[], width: number): Float32Array {
  const picked = new Float32Array(rows.length * width);
  rows.forEach((row, index) => picked.set(states.subarray(row * width, (row + 1) * width), index * width));
  return picked;
}

function meanRow(states: Float32Array, width: number): Float32Array {
  const mean = new Float32Array(width);
  const share = width / states.length;
  for (let row = 0; row < states.length; row += width) {
    for (let at = 0; at < width; at++) mean[at]! += states[row + at]! * share;
  }
  return mean;
}

/** The heads that find errors, which both models have. */
export class ErrorHeads {
  private readonly error: Dense;
  private readonly kind: Dense;
  private readonly edit: Dense;
  private readonly edits: Edit[];

  constructor(weights: Weights) {
    this.error = weights.floatDense('error');
    this.kind = weights.floatDense('kind');
    this.edit = weights.integerDense('edit');
    this.edits = weights.settings.edits;
  }

  read(slotStates: Float32Array): Opinion {
    const errors = Array.from(logits(this.error, slotStates), sigmoid);
    const flagged = errors.flatMap((error, slot) => (error >= WORTH_DIAGNOSING ? [slot] : []));
    const flaggedStates = rowsAt(slotStates, flagged, this.error.inputs);
    const [types, edits] = [chances(this.kind, flaggedStates), chances(this.edit, flaggedStates)];
    const diagnoses = errors.map((): Diagnosis | null => null);
    flagged.forEach((slot, row) => {
      diagnoses[slot] = { types: likeliest(types, row, HINT_TYPES), edits: likeliest(edits, row, this.edits) };
    });
    return { errors, diagnoses };
  }
}

/** All of the small encoder's heads. */
export class Heads {
  private readonly errors: ErrorHeads;
  private readonly level: Dense;
  private readonly sentence: Dense;
  private readonly score: Dense;

  constructor(weights: Weights) {
    this.errors = new ErrorHeads(weights);
    this.level = weights.floatDense('level');
    this.sentence = weights.floatDense('sentence');
    this.score = weights.floatDense('score');
  }

  /** `states` are one sentence's. */
  read(states: Float32Array, slots: number[], width: number): Reading {
    const slotStates = rowsAt(states, slots, width);
    const levels = chances(this.level, slotStates);
    const vector = meanRow(states, width);
    const [hasError = 0, acceptable = 0] = logits(this.sentence, vector);
    const scores = logits(this.score, vector);
    return {
      ...this.errors.read(slotStates),
      levels: slots.slice(1).map((_, slot) => likeliest(levels, slot, LEVELS)[0]!.label),
      vector,
      hasError: sigmoid(hasError),
      acceptable: sigmoid(acceptable),
      scores: Object.fromEntries(TARGETS.map((target, index) => [target, scores[index]])) as Record<Target, number>,
    };
  }
}
