import type { Hint, LinkPurpose, Priority, SentenceResult, Strength, Summary, Vocabulary } from '../assessment-parts';
import type { Sentence } from '../text/sentences';
import { contains, overlaps, spanOf, type Span } from '../text/span';
import { countsAsWord } from '../text/tokens';
import { HINT_TYPES, type HintType } from '../hint-types';

const [MOST_PRIORITIES, MOST_STRENGTHS] = [3, 3];
const SHORTEST_LONG = 16;
const FEWEST_PARAGRAPHS = 3;
/** These links make one idea depend on another. */
const JOINING: LinkPurpose[] = ['contrast', 'reason', 'result', 'condition'];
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

/** The first sentence of each paragraph that has more than one. */
function paragraphOpenings(sentences: Sentence[]): Span[] {
  const running = sentences.filter(({ isLabel }) => !isLabel);
  return running.filter(
    ({ paragraph }, index) =>
      running[index - 1]?.paragraph !== paragraph && running[index + 1]?.paragraph === paragraph,
  );
}

/** A hint or shading can rule a place out, but their absence is never the reason for praise: most errors draw none. */
export function summarise(
  sentences: Sentence[],
  results: SentenceResult[],
  hints: Hint[],
  vocabulary: Vocabulary,
): Summary {
  const length = ({ tokens }: Sentence): number => tokens.filter(countsAsWord).length;
  const hasNoHint = (place: Span): boolean => !hints.some((hint) => overlaps(hint, place));
  const joints = vocabulary.links.flatMap(({ purpose, places }) => (JOINING.includes(purpose) ? places : []));
  const long = sentences.filter(
    (sentence, index) =>
      results[index]?.shade === 0 &&
      length(sentence) >= SHORTEST_LONG &&
      joints.some((joint) => contains(sentence, joint)),
  );
  const atLeast = (fewest: number, places: Span[]): Span[] => (places.length >= fewest ? places : []);
  const firstUses = (uses: { places: Span[] }[]): Span[] => uses.flatMap(({ places }) => places.find(hasNoHint) ?? []);
  const strengths: Strength[] = [
    { kind: 'advanced-words', places: atLeast(2, firstUses(vocabulary.advanced)) },
    { kind: 'linking-words', places: atLeast(2, firstUses(vocabulary.links)) },
    { kind: 'paragraphs', places: atLeast(FEWEST_PARAGRAPHS, paragraphOpenings(sentences)) },
    { kind: 'long-sentences', places: long },
  ];
  return {
    strengths: strengths
      .filter(({ places }) => places.length > 0)
      .slice(0, MOST_STRENGTHS)
      .map(({ kind, places }) => ({ kind, places: places.map(spanOf) })),
    priorities: priorities(hints),
  };
}
