import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../../engine/scales';
import { testEngine } from '../../../engine/testing/engine';
import { markedHint } from '../../../engine/testing/marked-hints';
import { GENRES } from '../../../storage/task';
import { LIBRARY } from './library';

describe('the built-in prompts', () => {
  it('number at least ten at each level, in every genre', () => {
    for (const level of LEVELS)
      expect(LIBRARY.filter((task) => task.level === level).length).toBeGreaterThanOrEqual(10);
    expect(new Set(LIBRARY.map(({ genre }) => genre))).toEqual(new Set(GENRES));
  });

  // The prompts are good English, so each line of the snapshot is the tutor's mistake. Never reword one to suit it.
  it('draw only the wrong hints that we know of', async () => {
    const engine = await testEngine();
    const found = LIBRARY.flatMap(({ prompt, points, phrases }) => [prompt, ...points, ...phrases]).flatMap((text) => {
      // A phrase that trails off is unfinished on purpose, so the engine may object to its last word.
      const unfinished = text.search(/\S+ …$/);
      const hints = engine.assess({ text }).hints.filter(({ end }) => unfinished < 0 || end < unfinished);
      return hints.map((hint) => markedHint(text, hint));
    });
    expect(found).toMatchSnapshot();
  });
});
