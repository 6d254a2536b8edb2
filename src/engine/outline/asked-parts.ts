// Some of a task's points ask for a part of the outline. The page must not tick one and ask for the other.
import type { Span } from '../text/span';
import type { Outline, OutlinePart, Part } from './parts';

/** The words by which one of a task's points asks for a part. */
const ASKED_BY: [Part, RegExp][] = [
  ['position', /\byour (?:own )?(?:opinion|view|conclusion)\b(?! of)|\b(?:whether|if) you agree\b/i],
  ['recommendation', /\brecommend|\bwho would (?:enjoy|like)\b/i],
  ['suggestion', /^(?:recommend|suggest|propose)\b/i],
  ['overview', /\boverview\b/i],
  ['request', /\bwhat you want .* to do\b|^ask for\b/i],
];

/** Whether one of the task's points and a part of the outline are the same thing. */
export function asksFor(point: string, part: Part): boolean {
  return ASKED_BY.some(([asked, words]) => asked === part && words.test(point));
}

type Found = (Span | null)[];

/** An opinion is ticked where the outline has a stated one, and not where it has none. A ticked point stands for its part. */
export function reconciled(outline: Outline, asked: string[], found: Found): { outline: Outline; points: Found } {
  const position = outline.sections.flatMap(({ parts }) => parts).find(({ part }) => part === 'position');
  const points = found.map((place, at) => {
    if (!position || !asksFor(asked[at] ?? '', 'position')) return place;
    return position.place && (place ?? (position.isStated ? position.place : null));
  });
  const filled = (each: OutlinePart): OutlinePart => {
    const place = points.find((point, at) => point && asksFor(asked[at] ?? '', each.part));
    return place && (!each.place || each.isUnsure) ? { part: each.part, place } : each;
  };
  return {
    outline: { ...outline, sections: outline.sections.map((each) => ({ ...each, parts: each.parts.map(filled) })) },
    points,
  };
}
