import fc from 'fast-check';
import { expect, it } from 'vitest';
import { overlaps, overlapsAnyOf } from './span';

it('tells whether a span overlaps any of many, as looking at each would', () => {
  const span = fc.tuple(fc.nat(30), fc.nat(5)).map(([start, length]) => ({ start, end: start + length }));
  const property = fc.property(fc.array(span), span, (spans, one) => {
    expect(overlapsAnyOf(spans)(one)).toBe(spans.some((other) => overlaps(other, one)));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
