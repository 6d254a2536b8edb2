import type { Assessment } from '../../../../engine/assessment';
import type { Strength } from '../../../../engine/teaching/advice/advice';
import { contains } from '../../../../engine/text/span';

/** The praise that may be shown: none for a text that we could not score, or for sentences that earned nothing. */
export function strengthsOf({ scores, flags, uncredited, guidance }: Assessment): Strength[] {
  if (!scores || flags.includes('nonsense')) return [];
  return guidance.strengths.filter(
    ({ places }) => !places.some((place) => uncredited.some((sentence) => contains(sentence, place))),
  );
}
