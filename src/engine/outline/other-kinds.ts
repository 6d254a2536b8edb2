import type { FigureFinding } from '../assessment-parts';
import { overlapsAnyOf } from '../text/span';
import { clauseIn } from './essay';
import { likeliest, type Weighed } from './essay-roles';
import { paragraphsOf, wordCountOf } from './paragraphs';
import { FINDERS } from './part-finders';
import {
  partAt,
  type Outlined,
  type OutlinePart,
  type OutlineSection,
  type Part,
  type Shape,
  type Stage,
} from './parts';

/** A shorter paragraph is a courtesy, and a sentence longer than the second has its detail in itself. */
const [LEAST_PARAGRAPH_WORDS, MOST_BARE_WORDS] = [9, 20];
/** Below this chance, a paragraph's first sentence is the better guess at its idea. */
const LIKELY_IDEA = 0.4;

const hasFinder = (part: Part): part is keyof typeof FINDERS => part in FINDERS;

/** The parts of a letter, story, review, report or chart description. */
export function outlineByShape(sentences: Weighed[], shape: Shape, figures: FigureFinding[] = []): Outlined {
  const hasStrayFigure = overlapsAnyOf(figures.filter(({ isInChart }) => !isInChart));
  const roles: Outlined['roles'] = new Map();
  const isFree = ({ start }: Weighed): boolean => !roles.has(start);
  const find = (part: Part): OutlinePart => {
    if (!hasFinder(part)) return partAt(part, sentences.slice(1).find(isFree));
    const among = part === 'figure' ? sentences.filter((each) => !hasStrayFigure(each)) : sentences;
    const best = FINDERS[part](among);
    // One sentence is quoted for two parts only where no other will do.
    const found = best && !isFree(best) ? (FINDERS[part](among.filter((each) => each !== best)) ?? best) : best;
    if (found && isFree(found)) roles.set(found.start, part);
    return partAt(part, found);
  };
  const section = (stage: Stage): OutlineSection[] =>
    shape[stage].length > 0 ? [{ stage, parts: shape[stage].map(find) }] : [];
  const [opening, closing] = [section('opening'), section('closing')];
  if (!shape.isByParagraph) return { roles, sections: [...opening, ...section('body'), ...closing] };

  const paragraphs = paragraphsOf(sentences);
  const body = paragraphs.flatMap(({ sentences: all, ...paragraph }, at): OutlineSection[] => {
    // A first or last paragraph that opens or closes the text needs no idea of its own.
    const isAtEdge = paragraphs.length > 2 && (at === 0 || at === paragraphs.length - 1) && !all.every(isFree);
    const own = paragraphs.length > 2 ? all : all.filter(isFree);
    const idea = likeliest(own, 'idea', LIKELY_IDEA) ?? own[0];
    if (!idea || isAtEdge || !own.some(isFree) || wordCountOf(own) < LEAST_PARAGRAPH_WORDS) return [];
    if (isFree(idea)) roles.set(idea.start, 'idea');
    const detail = own[own.indexOf(idea) + 1] ?? clauseIn(idea, 'reason') ?? clauseIn(idea, 'example');
    const needsDetail = detail !== undefined || (own.length === 1 && idea.wordCount <= MOST_BARE_WORDS);
    const parts = [partAt('idea', idea), ...(needsDetail ? [partAt('detail', detail)] : [])];
    return [{ stage: 'body', ...(paragraphs.length > 1 && { paragraph }), parts }];
  });
  return { roles, sections: [...opening, ...body, ...closing] };
}
