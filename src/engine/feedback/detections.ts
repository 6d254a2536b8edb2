import { RESPELL } from '../encoder/edits';
import type { Diagnosis } from '../encoder/reading';
import { chanceFrom, LEAST_CONFIDENCE } from './calibration';
import { detectionEvidence } from './evidence';
import { placeOf } from './explanation';
import type { Context, Detection, Withheld } from './finding';
import { isMisspeltSignOff, isNearAWord, isRareWord, nonWordKindOf } from './non-words';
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

/** The places that the models or the dictionary flag, each with the models' own confidence. */
export function allDetectionsIn(sentence: JudgedSentence, context: Context, second?: Rereading): Detection[] {
  return sentence.reading.diagnoses.flatMap((first, slot) => {
    const nonWordKind = nonWordKindOf(sentence, slot, context);
    const again = second?.[slot];
    const both = pooledDiagnosis(first, again?.replacement ? null : again?.diagnosis, SECOND_SHARE);
    let diagnosis = both && withSurroundingTense(both, sentence, context.overview);
    const isPassedOver = !diagnosis || isInsertion(diagnosis.edits[0]?.label ?? '');
    if (nonWordKind === 'misspelt' && isPassedOver) diagnosis = MISSPELT;
    const [type, edit] = [diagnosis?.types[0]?.label, diagnosis?.edits[0]?.label];
    if (!diagnosis || !type || edit === undefined) return [];
    // At the sentence's end there is no word to change.
    if (slot === sentence.tokens.length && !isInsertion(edit)) return [];
    const confidence = Math.max(
      sentence.reading.errors[slot] ?? 0,
      nonWordKind === 'misspelt' ? MISSPELT_CONFIDENCE : 0,
    );
    const word = sentence.tokens[slot]?.text ?? '';
    const hasNearWord = nonWordKind === 'misspelt' && isNearAWord(word, context);
    const isRare =
      nonWordKind !== undefined && isRareWord(word, context) && !isMisspeltSignOff(sentence, slot, context);
    const { encoder, reader } = sentence.reading.sources ?? {};
    const sources = encoder &&
      reader && { encoder: encoder.diagnoses[slot] ?? null, reader: reader.diagnoses[slot] ?? null };
    return { slot, confidence, type, edit, diagnosis, sources, nonWordKind, hasNearWord, isRare, again };
  });
}

/** The detections that may become hints, and those that a suppressor took. */
export function detectionsIn(
  sentence: JudgedSentence,
  context: Context,
  second?: Rereading,
): { detections: Detection[]; withheld: Withheld[] } {
  const exempt = exemptSlots(sentence, context);
  const withheld: Withheld[] = [];
  const detections = allDetectionsIn(sentence, context, second).flatMap((detection) => {
    const suppressor = suppressorOf(detection, sentence, context, exempt);
    if (!suppressor) return [detection];
    if (detection.confidence >= LEAST_CONFIDENCE)
      withheld.push({ ...placeOf(detection, sentence), by: suppressor.id, reason: suppressor.reason });
    return [];
  });
  return { detections, withheld };
}

/** Each detection's confidence becomes the chance that an examiner would mark its place. */
export function weighed(
  detections: Detection[],
  sentence: JudgedSentence,
  context: Context,
  second?: Rereading,
): Detection[] {
  return detections.map((detection) => {
    const evidence = detectionEvidence(detection, sentence, context, second);
    const least = detection.nonWordKind === 'misspelt' ? MISSPELT_CONFIDENCE : 0;
    return {
      ...detection,
      evidence,
      confidence: Math.max(least, chanceFrom(context.calibration.detections, evidence)),
    };
  });
}
