import fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { MarkedText } from './MarkedText';

test('markup in a text stays text', () => {
  const html = renderToStaticMarkup(<MarkedText text="<b>He go</b>" hints={[{ start: 6, end: 8 }]} />);
  expect(html).toContain('&lt;b&gt;He <mark class="mark-hint">go</mark>&lt;/b&gt;');
});

test('every letter and every hint appears once, however hints and sentences cross', () => {
  const text = 'abcdefghijklmnopqrst';
  const spans = fc.array(fc.nat(text.length), { maxLength: 8 }).map((offsets) => {
    const sorted = offsets.toSorted((a, b) => a - b);
    return sorted.flatMap((end, index) => (index % 2 ? [{ start: sorted[index - 1], end, shade: 1 as const }] : []));
  });
  fc.assert(
    fc.property(spans, spans, (hints, sentences) => {
      const html = renderToStaticMarkup(<MarkedText {...{ text, hints, sentences }} />);
      expect(html.replace(/<[^>]*>| \(.*?\) /g, '')).toBe(text);
      expect(html.split('<mark').length - 1).toBe(hints.length);
    }),
    { seed: 1, numRuns: 300 },
  );
});
