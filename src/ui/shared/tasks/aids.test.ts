import { describe, expect, it } from 'vitest';
import { textKindOf } from '../../../engine/teaching/advice/genre';
import { LANGUAGES, type Language } from '../language/language';
import { modelsOf, nearestTo } from './genre-models';
import { LIBRARY } from './library';
import { topicWordsOf } from './topic-words';
import { loadTaskTranslations } from './translations';

describe('help before writing', () => {
  it('gives each task a model with notes, whose task is not one of ours', () => {
    const prompts = LIBRARY.map(({ prompt }) => prompt);
    for (const { id, genre, prompt, level } of LIBRARY) {
      const model = nearestTo(level!, modelsOf(textKindOf(genre, prompt, false)!));
      expect(model.notes.length, id).toBeGreaterThanOrEqual(3);
      expect(model.text, id).not.toMatch(/[[\]|]/);
      expect(prompts).not.toContain(model.task);
    }
  });

  it('chooses the model nearest to the level, and the higher of two', () => {
    const levels = (['A1', 'B1', 'C2'] as const).map((level) => nearestTo(level, modelsOf('essay')).level);
    expect(levels).toEqual(['A2', 'B2', 'C1']);
  });

  it('lists a word in its dictionary form, and each word once', () => {
    expect(topicWordsOf('a2-i-left-my-bag')[0]).toEqual({
      word: 'leave',
      example: ['I ', 'left', ' my coat on the bus.'],
    });
    for (const { id } of LIBRARY) {
      const words = topicWordsOf(id).map(({ word }) => word);
      expect([...new Set(words)], id).toEqual(words);
    }
  });

  it.each((Object.keys(LANGUAGES) as Language[]).filter((language) => language !== 'en'))(
    'keeps the numbers and the given first sentences of a task in %s',
    async (language) => {
      for (const [english, translated] of await loadTaskTranslations(language)) {
        for (const kept of english.match(/\d+|"[^"]+"/g) ?? []) expect(translated).toContain(kept);
      }
    },
  );
});
