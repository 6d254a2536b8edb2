import { pack, unpack } from '../../storage/packed';
import { MAX_CHARACTERS } from '../../engine/assessment';
import { cutTo } from '../markup';
import { upgradeAttempt, SavedAttempt1Schema, SavedAttemptSchema, type SavedAttempt } from './attempt';

const RESUME = { version: 2, schema: SavedAttemptSchema, maxJsonBytes: 14 * MAX_CHARACTERS };
const RESUME_1 = { ...RESUME, version: 1, schema: SavedAttempt1Schema };

/**
 * At most `limit` characters of plain ASCII, which no platform alters. If not all fits, the text that was handed in
 * goes first, since the report has it, and then the end of the draft.
 */
export function encodeResume(work: SavedAttempt, limit: number): { data: string; fits: boolean } {
  const { draft, submission } = work;
  const lean = { ...work, submission: submission && { ...submission, text: null } };
  for (const whole of submission?.savedAt === draft.savedAt ? [lean] : [work, lean]) {
    const data = pack(RESUME, whole);
    if (data.length <= limit) return { data, fits: true };
  }

  const firstPart = (length: number): string =>
    pack(RESUME, { ...lean, draft: { ...draft, text: cutTo(draft.text, length), isCut: true } });
  let [fitting, tooLong] = [0, draft.text.length];
  while (tooLong - fitting > 1) {
    const middle = Math.floor((fitting + tooLong) / 2);
    if (firstPart(middle).length <= limit) fitting = middle;
    else tooLong = middle;
  }
  return { data: firstPart(fitting), fits: false };
}

/** Undefined for data that is damaged, or is not ours. */
export function decodeResume(data: string): SavedAttempt | undefined {
  const first = unpack(RESUME_1, data);
  if ('value' in first) return upgradeAttempt(first.value);
  const unpacked = unpack(RESUME, data);
  if (!('value' in unpacked)) return undefined;
  const { draft, submission } = unpacked.value;
  if (submission?.savedAt === draft.savedAt && !draft.isCut) submission.text = draft.text;
  return unpacked.value;
}
