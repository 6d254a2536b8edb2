import type { Span } from '../engine/text/span';

/** Marked words, or a marked gap. `opens` and `closes` are the indices of the places that begin and end with it. */
export interface Stretch extends Span {
  opens: number[];
  closes: number[];
}

/** Cuts places that may overlap, such as a comment around two hints, into stretches that do not. In text order. */
export function stretchesOf(places: Span[]): Stretch[] {
  const edges = new Map<number, Record<'gaps' | 'opens' | 'closes', number[]>>();
  function note(edge: number, role: 'gaps' | 'opens' | 'closes', index: number): void {
    const roles = edges.get(edge) ?? { gaps: [], opens: [], closes: [] };
    edges.set(edge, roles);
    roles[role].push(index);
  }
  places.forEach(({ start, end }, index) => {
    note(start, start === end ? 'gaps' : 'opens', index);
    if (start !== end) note(end, 'closes', index);
  });

  const inOrder = [...edges].sort(([a], [b]) => a - b);
  let depth = 0;
  return inOrder.flatMap(([start, { gaps, opens, closes }], at) => {
    const stretches: Stretch[] = gaps.length > 0 ? [{ start, end: start, opens: gaps, closes: gaps }] : [];
    const next = inOrder[at + 1];
    depth += opens.length - closes.length;
    return depth > 0 && next ? [...stretches, { start, end: next[0], opens, closes: next[1].closes }] : stretches;
  });
}
