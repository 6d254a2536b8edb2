import type { Hint, Priority, Summary } from '../assessment-parts';
import { spanOf } from '../text/span';
import { HINT_TYPES, type HintType } from '../hint-types';

const MOST_PRIORITIES = 3;
/** Learning one rule of grammar prevents many errors, so these teach more than a comma or a single choice of word. */
const TEACHING_VALUE: Partial<Record<HintType, number>> = {
  agreement: 1.4,
  'verb-form': 1.3,
  'verb-tense': 1.3,
  punctuation: 0.7,
  'word-choice': 0.8,
};

function priorities(hints: Hint[]): Priority[] {
  return HINT_TYPES.map((type) => {
    const own = hints.filter((hint) => hint.type === type);
    const worth = own.reduce((sum, { confidence }) => sum + confidence, 0) * (TEACHING_VALUE[type] ?? 1);
    return { type, places: own.map(spanOf), worth };
  })
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MOST_PRIORITIES)
    .map(({ type, places }) => ({ type, places }));
}

export function summarise(hints: Hint[]): Summary {
  return { priorities: priorities(hints) };
}
