import type { Assessment } from '../../../../engine/assessment';
import type { Strength } from '../../../../engine/teaching/advice/advice';
import { contains } from '../../../../engine/text/span';

/** The praise that may be shown: none for a text that is unscored, empty or off its task, or for sentences that earned nothing. */
export function strengthsOf({ scores, flags, uncredited, guidance }: Assessment): Strength[] {
  if (!scores || flags.some((flag) => flag === 'nonsense' || flag === 'thin' || flag === 'off-topic')) return [];
  return guidance.strengths.filter(
    ({ places }) => !places.some((place) => uncredited.some((sentence) => contains(sentence, place))),
  );
}
