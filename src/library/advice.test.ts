import { expect, test } from 'vitest';
import { testEngine } from '../engine/testing/engine';
import { resultOf } from './result';

const TEXT =
  "Hey guys,\nI recieved your letter last week, and I can't wait to start the course. Please tell me which books I need to bring.\nYours faithfully,\nAna";

test('a genre changes the advice and the roles, and nothing else', async () => {
  const engine = await testEngine();
  const { advice, ...formal } = resultOf(engine.assess({ text: TEXT, genre: 'formal-letter' }));
  const { advice: friendlyAdvice, ...friendly } = resultOf(engine.assess({ text: TEXT, genre: 'message' }));
  const start = TEXT.indexOf("can't");
  expect(advice).toContainEqual({
    start,
    end: start + 5,
    type: 'register',
    confidence: 1,
    suggestions: ['cannot'],
    note: 'contraction',
  });
  expect(advice).toContainEqual(expect.objectContaining({ start: 0, end: 8, type: 'genre', note: 'formal-greeting' }));
  expect(friendlyAdvice).toEqual([]);
  expect(formal.hints.map(({ point }) => point)).toContain('letter-order');
  const withoutRoles = (result: typeof formal): object => ({
    ...result,
    sentences: result.sentences.map((sentence) => ({ ...sentence, role: null })),
  });
  expect(withoutRoles(formal)).toEqual(withoutRoles(friendly));
});
