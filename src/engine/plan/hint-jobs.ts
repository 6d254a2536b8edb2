import { HINT_TYPES, type HintType } from '../hint-types';
import { sum } from '../maths/numbers';
import { spanOf, type Span } from '../text/span';
import type { Job, PlanHint } from './job';
import { isBoundary, isSlip } from './sentences';

export const MOST_PLACES = 8;
const [FEWEST_BOUNDARIES, FEWEST_REPEATS] = [2, 3];
/** A teaching point with so many places is a job without the rest of its type. */
const ENOUGH_FOR_POINT = 5;
/** One rule of grammar prevents many errors. A choice of word, or a word too many or too few, follows no one rule. */
const TEACHING_VALUE: Partial<Record<HintType, number>> = {
  agreement: 1.4,
  'verb-form': 1.3,
  'verb-tense': 1.3,
  punctuation: 0.7,
  'word-choice': 0.5,
  'missing-word': 0.6,
  'unneeded-word': 0.5,
};

/** The surest few, in text order. */
function placesOf(hints: PlanHint[]): Span[] {
  const surest = hints.toSorted((a, b) => b.confidence - a.confidence).slice(0, MOST_PLACES);
  return surest.map(spanOf).sort((a, b) => a.start - b.start);
}

/** The hints of one type, narrowed to their commonest teaching point where that is enough for a job. */
function ruleAmong(hints: PlanHint[]): { point?: string; hints: PlanHint[] } {
  const points = new Set(hints.flatMap(({ point }) => point?.id ?? []));
  const [commonest] = [...points]
    .map((point) => ({ point, hints: hints.filter((hint) => hint.point?.id === point) }))
    .sort((a, b) => b.hints.length - a.hints.length);
  return commonest && commonest.hints.length >= Math.min(ENOUGH_FOR_POINT, hints.length) ? commonest : { hints };
}

/** No hint is in two jobs. Within a rank, the job that teaches most comes first. */
export function hintJobs(hints: PlanHint[]): Job[] {
  const boundaries = hints.filter(isBoundary).length >= FEWEST_BOUNDARIES ? hints.filter(isBoundary) : [];
  const others = boundaries.length > 0 ? hints.filter((hint) => !isBoundary(hint)) : hints;
  const rules = HINT_TYPES.map((type) => ({ type, own: others.filter((hint) => hint.type === type) }))
    .filter(({ own }) => own.length >= FEWEST_REPEATS || (own.length > 1 && own.length === others.length))
    .map(({ type, own }) => ({ type, ...ruleAmong(own) }))
    .map((rule) => ({
      ...rule,
      worth: sum(rule.hints.map((hint) => hint.confidence)) * (TEACHING_VALUE[rule.type] ?? 1),
    }))
    .sort((a, b) => b.worth - a.worth);
  const leftovers = others.filter((hint) => !rules.some(({ type }) => type === hint.type));

  const jobs: Job[] = [
    { kind: 'boundaries', key: 'boundaries', rank: 'sentences', places: placesOf(boundaries) },
    ...rules.map(({ type, point, hints: own }): Job => ({
      kind: 'rule',
      type,
      point,
      key: `rule ${type}`,
      rank: isSlip({ type }) ? 'slips' : 'rule',
      places: placesOf(own),
    })),
    { kind: 'leftovers', key: 'leftovers', rank: 'slips', places: placesOf(leftovers) },
  ];
  return jobs.filter(({ places }) => places.length > 0);
}
