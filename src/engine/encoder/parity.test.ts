import { describe, expect, it } from 'vitest';
import parity from '../../../models/parity.json';
import { HINT_TYPES } from '../hint-types';
import { loadLexicon } from '../lexicon/lexicon';
import { LEVELS, TARGETS } from '../scales';
import { testModels } from '../testing/engine';
import { PARITY_TEXT } from '../testing/parity-texts';
import { splitSentences, wordsOf } from '../text/sentences';
import { loadEncoder } from './encoder';

/** PyTorch's activations are floats, and the engine's are rounded to eight bits. */
const TOLERANCE = 0.06;

const encoder = await loadEncoder(testModels, loadLexicon(testModels));
const sentences = encoder.read(splitSentences(PARITY_TEXT));

/** `pairsOf` gives [the engine's value, PyTorch's] for each output in one sentence. */
function expectAlike(pairsOf, tolerance = TOLERANCE) {
  const pairs = sentences.flatMap(({ reading }, index) => pairsOf(reading, parity[index]));
  expect(pairs.length).toBeGreaterThan(4);
  expect(pairs.filter(([ours, theirs]) => !(Math.abs(ours - theirs) <= tolerance))).toEqual([]);
}

describe('the engine gives what PyTorch gave', () => {
  it('from the same words', () => expect(sentences.map(wordsOf)).toEqual(parity.map(({ words }) => words)));

  it('for errors', () => expectAlike(({ errors }, given) => errors.map((error, slot) => [error, given.errors[slot]])));

  it('for kinds', () =>
    expectAlike(({ diagnoses }, { kinds }) =>
      diagnoses.flatMap(
        (diagnosis, slot) =>
          diagnosis?.types.map(({ label, chance }) => [chance, kinds[slot][HINT_TYPES.indexOf(label)]]) ?? [],
      ),
    ));

  it('for edits', () =>
    expectAlike(({ diagnoses }, { edits, editChances }) =>
      diagnoses.flatMap((diagnosis, slot) =>
        diagnosis
          ? edits[slot].map((edit, rank) => [
              diagnosis.edits.find(({ label }) => label === edit)?.chance,
              editChances[slot][rank],
            ])
          : [],
      ),
    ));

  it('for word levels', () =>
    expectAlike(({ levels }, given) =>
      levels.map((level, slot) => [given.levels[slot][LEVELS.indexOf(level)], Math.max(...given.levels[slot])]),
    ));

  it('for sentences', () =>
    expectAlike(({ hasError, acceptable }, { verdicts }) => [
      [hasError, verdicts[0]],
      [acceptable, verdicts[1]],
    ]));

  it('for scores', () =>
    expectAlike(({ scores }, given) => TARGETS.map((target, index) => [scores[target], given.scores[index]]), 0.15));
});
