import type { WordRange } from '../../../storage/task';
import { t } from '../language/t';
import { write } from '../messages/write';

/** How long an answer should be, in words. */
export function lengthLabel({ min, max, about }: WordRange): string {
  if (about !== undefined) return t(write.count.about, { about });
  return max === undefined ? t(write.count.atLeast, { min }) : t(write.count.range, { min, max });
}
