import type { Span } from '../text/span';
import type { Outline, Part } from './parts';

/** A part that was not found. It may be there all the same, so it is put to the learner as a question. */
export interface Gap {
  part: Part;
  /** The main idea that lacks it, where there is one. */
  about: Span | null;
}

/** As a teacher would rank them. The other parts are too often left out of a good text to be worth a job. */
const BY_WEIGHT: Part[] = [
  'position',
  'purpose',
  'recommendation',
  'suggestion',
  'overview',
  'figure',
  'comparison',
  'request',
  'reason',
  'detail',
  'example',
  'conclusion',
];

/** A good text of these kinds can do without any one part. */
const FREE_KINDS: Outline['kind'][] = ['article', 'friendly-letter', 'message'];

/** The most important first. One example in a text is enough to set no job. */
export function gapsIn({ kind, sections }: Outline): Gap[] {
  if (FREE_KINDS.includes(kind)) return [];
  const hasExample = sections.some(({ parts }) => parts.some(({ part, place }) => part === 'example' && place));
  const gaps = sections.flatMap(({ parts }) => {
    const about = parts.find(({ part }) => part === 'idea')?.place ?? null;
    return parts.filter(({ place }) => !place).map(({ part }) => ({ part, about }));
  });
  return BY_WEIGHT.flatMap((part) => (part === 'example' && hasExample ? [] : gaps.filter((gap) => gap.part === part)));
}
