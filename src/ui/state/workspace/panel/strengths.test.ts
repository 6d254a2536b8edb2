import { expect, it } from 'vitest';
import { testEngine } from '../../../../engine/testing/engine';
import { strengthsOf } from './strengths';

async function praise(text: string) {
  const strengths = strengthsOf((await testEngine()).assess({ text }));
  return strengths.map(({ kind, places }) => [kind, ...places.map(({ start, end }) => text.slice(start, end))]);
}

it('praises nothing for drawing no hint', async () => {
  const text =
    'An old man had took my bag. I was very sad. I went to my house. My mother was in the kitchen. She gave me some tea. I went to bed at nine.';
  expect(await praise(text)).toEqual([]);
});

it('points to the linking words that it praises', async () => {
  const text =
    'I like my town. For example, it is near the sea. However, it is very small. My friends live in a big city. I often go there by train.';
  expect(await praise(text)).toContainEqual(['linking-words', 'For example', 'However']);
});

it('praises nothing in a text that could not be scored', async () => {
  expect(await praise('Table because green however run the although of sky but')).toEqual([]);
});
