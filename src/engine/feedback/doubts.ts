import { RESPELL } from '../encoder/edits';
import type { Diagnosis } from '../encoder/reading';
import { chanceFrom, LEAST_CONFIDENCE } from './calibration';
import { doubtEvidence } from './evidence';
import { placeOf } from './explanation';
import type { Context, Doubt, Withheld } from './finding';
import { isMisspeltSignOff, isNearAWord, isRareWord, standingOf } from './non-words';
import { isInsertion } from './options';
import type { Rereading } from './rereading';
import { exemptSlots } from './rules';
import { suppressorOf } from './suppressors';
import { withSurroundingTense } from './surrounding-tense';
import { pooledDiagnosis, type JudgedSentence } from './verdict';

/** No dictionary has the word, so it is shown whatever the encoder thinks. */
const MISSPELT_CONFIDENCE = 0.9;
const MISSPELT: Diagnosis = { types: [{ label: 'spelling', chance: 1 }], edits: [{ label: RESPELL, chance: 1 }] };
/** The second reading has fewer mistakes around the place, so its guesses count for more. */
const SECOND_SHARE = 0.65;

/** The places that the models or the dictionary doubt, each with the models' own confidence. */
export function allDoubtsIn(sentence: JudgedSentence, context: Context, second?: Rereading): Doubt[] {
  return sentence.reading.diagnoses.flatMap((first, slot) => {
    const standing = standingOf(sentence, slot, context);
    const again = second?.[slot];
    const both = pooledDiagnosis(first, again?.mended ? null : again?.diagnosis, SECOND_SHARE);
    let diagnosis = both && withSurroundingTense(both, sentence, context.overview);
    const isPassedOver = !diagnosis || isInsertion(diagnosis.edits[0]?.label ?? '');
    if (standing === 'misspelt' && isPassedOver) diagnosis = MISSPELT;
    const [type, edit] = [diagnosis?.types[0]?.label, diagnosis?.edits[0]?.label];
    if (!diagnosis || !type || edit === undefined) return [];
    // At the sentence's end there is no word to change.
    if (slot === sentence.tokens.length && !isInsertion(edit)) return [];
    const confidence = Math.max(sentence.reading.errors[slot] ?? 0, standing === 'misspelt' ? MISSPELT_CONFIDENCE : 0);
    const word = sentence.tokens[slot]?.text ?? '';
    const hasNearWord = standing === 'misspelt' && isNearAWord(word, context);
    const isRare = standing !== undefined && isRareWord(word, context) && !isMisspeltSignOff(sentence, slot, context);
    const { encoder, reader } = sentence.reading.sources ?? {};
    const sources = encoder &&
      reader && { encoder: encoder.diagnoses[slot] ?? null, reader: reader.diagnoses[slot] ?? null };
    return { slot, confidence, type, edit, diagnosis, sources, standing, hasNearWord, isRare, again };
  });
}

/** The doubts that may become hints, and those that a suppressor took. */
export function doubtsIn(
  sentence: JudgedSentence,
  context: Context,
  second?: Rereading,
): { doubts: Doubt[]; withheld: Withheld[] } {
  const exempt = exemptSlots(sentence, context);
  const withheld: Withheld[] = [];
  const doubts = allDoubtsIn(sentence, context, second).flatMap((doubt) => {
    const suppressor = suppressorOf(doubt, sentence, context, exempt);
    if (!suppressor) return [doubt];
    if (doubt.confidence >= LEAST_CONFIDENCE)
      withheld.push({ ...placeOf(doubt, sentence), by: suppressor.id, reason: suppressor.reason });
    return [];
  });
  return { doubts, withheld };
}

/** Each doubt's confidence becomes the chance that an examiner would mark its place. */
export function weighed(doubts: Doubt[], sentence: JudgedSentence, context: Context, second?: Rereading): Doubt[] {
  return doubts.map((doubt) => {
    const evidence = doubtEvidence(doubt, sentence, context, second);
    const least = doubt.standing === 'misspelt' ? MISSPELT_CONFIDENCE : 0;
    return { ...doubt, evidence, confidence: Math.max(least, chanceFrom(context.calibration.doubts, evidence)) };
  });
}
