import { describe, expect, it } from 'vitest';
import { MODELS_VERSION } from '../../../engine/models-version';
import { testEngine } from '../../../engine/testing/engine';
import { summarise } from '../../../storage/result';
import { aDraft } from '../../../storage/testing/records';
import { historyOf } from '../../state/results/history';
import { practisedRules } from './practised-rules';

const engine = await testEngine();
const MIXED =
  'My uncle lives near the sea. He works in a small shop. She go to school by bus every day with her friends.';
const draftOf = (text, createdAt, change = {}) =>
  aDraft(text, { createdAt, result: summarise(engine.assess({ text })), ...change });
const rulesIn = (drafts, ...cards) =>
  practisedRules(
    cards.map(([point, firstAt]) => ({ point, firstAt })),
    historyOf(drafts, [], MODELS_VERSION),
  );

describe('a practised rule', () => {
  it('is followed through later first drafts, and through no earlier text or revision', () => {
    const first = draftOf(MIXED, 20);
    const drafts = [draftOf(MIXED, 5), first, draftOf(MIXED.replace('She go', 'She goes'), 30, { firstId: first.id })];
    expect(rulesIn(drafts, ['third-person-s', 25], ['third-person-s', 10])).toEqual([
      { id: 'third-person-s', since: 10, texts: 1, right: 2, wrong: 1 },
    ]);
  });

  it('gets no credit from a lack of hints', () => {
    const rules = rulesIn([draftOf(MIXED, 20)], ['past-perfect', 2], ['double-letters', 1]);
    expect(rules.map(({ right, wrong }) => [right, wrong])).toEqual([
      [0, 0],
      [null, 0],
    ]);
  });

  it('gets no credit from the task’s own sentence', () => {
    const text = `There are two big parks in my town. ${MIXED}`;
    const usesWith = (prompt) => summarise(engine.assess({ text, prompt })).rightUses['there-is-are'];
    expect([usesWith(undefined), usesWith('Begin: "There are two big parks in my town."')]).toEqual([1, undefined]);
  });

  it('is not one that was only put away, a writing lesson, or a card of an earlier release', () => {
    expect(rulesIn([], ['third-person-s', undefined], ['paragraph', 1], [undefined, undefined])).toEqual([]);
  });
});
