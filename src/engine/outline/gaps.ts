import type { Span } from '../text/span';
import type { Outline, OutlineSection, Part } from './parts';

/** A part that was not found. It may be there all the same, so it is put to the learner as a question. */
export interface Gap {
  part: NeededPart;
  /** The main idea that lacks it, or the sentence that may be the position. */
  about: Span | null;
  /** The text can do without it, so it is a job only for a writer who has few others. */
  isMinor: boolean;
}

/** As a teacher would rank them. The other parts are too often left out of a good text to be worth a job. */
const BY_WEIGHT = [
  'position',
  'recommendation',
  'suggestion',
  'overview',
  'figure',
  'comparison',
  'purpose',
  'request',
  'reason',
  'detail',
  'example',
  'conclusion',
] as const satisfies Part[];
export type NeededPart = (typeof BY_WEIGHT)[number];

/** A good text of these kinds can do without any one part. */
const FREE_KINDS: Outline['kind'][] = ['article', 'friendly-letter', 'message'];

function lengthOf({ paragraph }: OutlineSection): number {
  return paragraph ? paragraph.end - paragraph.start : 0;
}

/** The most important first, and for each part the shortest paragraph first. */
export function gapsIn({ kind, sections }: Outline): Gap[] {
  const hasExample = sections.some(({ parts }) => parts.some(({ part, place }) => part === 'example' && place));
  const gaps = sections
    .toSorted((a, b) => lengthOf(a) - lengthOf(b))
    .flatMap(({ parts }) => {
      const placeOf = (wanted: Part): Span | null => parts.find(({ part }) => part === wanted)?.place ?? null;
      return parts
        .filter(({ place, isUnsure }) => !place || isUnsure)
        .map(({ part, place }) => ({
          part,
          about: place ?? placeOf('idea'),
          // An example often does the work of a reason.
          isMinor:
            FREE_KINDS.includes(kind) ||
            (part === 'example' && (hasExample || kind !== 'essay')) ||
            (part === 'reason' && placeOf('example') !== null),
        }));
    });
  return BY_WEIGHT.flatMap((part) => gaps.filter((gap) => gap.part === part).map((gap) => ({ ...gap, part })));
}
