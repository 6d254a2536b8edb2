import { chanceFrom, LEAST_CONFIDENCE } from './calibration';
import { joinEvidence } from './evidence';
import type { Context, Detection } from './finding';
import { isInsertion } from './options';
import type { JudgedSentence } from './verdict';

const LONGEST_RUN = 4;
const JOINED_FROM = 0.5;
/** These edits use up the next token too. */
export const PAIR_EDITS = ['$joined', '$hyphened', '$next'];

function belongTogether(a: Detection, b: Detection, sentence: JudgedSentence, { calibration }: Context): boolean {
  if (isInsertion(a.edit) || isInsertion(b.edit)) return false;
  if (a.edit === '.' && b.edit === '$upper') return true;
  // A slip of spelling is a mistake of its own. Joined with its neighbour's, one fix would have to guess both.
  if (a.hasNearWord || b.hasNearWord) return false;
  const isShown = ({ confidence }: Detection): boolean => confidence >= calibration.hintThreshold;
  return isShown(a) === isShown(b) && chanceFrom(calibration.joins, joinEvidence(a, b, sentence)) >= JOINED_FROM;
}

/** Neighbouring detections about one mistake, such as the two words of "have went", make one hint. */
export function runsOf(detections: Detection[], sentence: JudgedSentence, context: Context): Detection[][] {
  const runs: Detection[][] = [];
  for (const detection of detections.filter(({ confidence }) => confidence >= LEAST_CONFIDENCE)) {
    const run = runs.at(-1) ?? [];
    const last = run.at(-1);
    const isNext = last?.slot === detection.slot - 1 && run.length < LONGEST_RUN;
    const isSwapOfSlip = last?.edit === '$next' && (last.hasNearWord || detection.hasNearWord);
    const isPair = run.length === 1 && PAIR_EDITS.includes(last?.edit ?? '') && !isSwapOfSlip;
    if (isNext && (isPair || belongTogether(last, detection, sentence, context))) run.push(detection);
    else runs.push([detection]);
  }
  return runs;
}
