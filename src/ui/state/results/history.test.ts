import { describe, expect, it } from 'vitest';
import { pointOf } from '../../../engine/teaching/points';
import { aDraft, aWriting } from '../../../storage/testing/records';
import { LIBRARY } from '../../shared/tasks/library';
import { commonTopics, errorRate, historyOf as historyBy, overallLevel, periodsOf, weakPoints } from './history';
import { CALLS_FOR, nextTask } from './next-task';

const historyOf = (drafts, writings) => historyBy(drafts, writings, 'new');
const textsAt = (...levels: number[]) =>
  historyOf(
    levels.map((cefr, createdAt) => aDraft('Hello there.', { createdAt }, cefr)),
    [],
  );

describe('progress', () => {
  it('keeps a first draft apart from its last revision, and counts the text once', () => {
    const drafts = [4, 3, 2].map((cefr) => aDraft('Hello there.', { firstId: 'one', createdAt: cefr }, cefr));
    const texts = historyOf(drafts, []);
    expect(texts.map(({ first, revised }) => [first.result.scores.cefr, revised?.result.scores.cefr])).toEqual([
      [2, 4],
    ]);
  });

  it('does not take a check of the opening lines for the first draft', () => {
    const drafts = [32, 140, 150].map((words) => aDraft('Word '.repeat(words), { firstId: 'one', createdAt: words }));
    const [{ first, revised }] = historyOf(drafts, []);
    expect([first.result.wordCount, revised.result.wordCount]).toEqual([140, 150]);
  });

  it('never sets the levels of two models side by side', () => {
    const by = (models, cefr) => ({ ...aDraft('Hello.', {}, cefr).result, models });
    const [old, renewed, fresh] = [{}, { renewed: by('new', 3) }, { result: by('new', 3.1) }].map((change) =>
      aDraft('Hello.', change, 2),
    );
    const levels = (...drafts) => historyOf(drafts, []).map(({ first }) => first.result.scores.cefr);
    expect(levels(old, renewed)).toEqual([2, 2]);
    expect(levels(old, renewed, fresh)).toEqual([3, 3.1]);
    expect(levels(renewed)).toEqual([3]);
  });

  it('leaves out samples, unchecked drafts and tasks that hide the level', () => {
    const hidden = aWriting({ id: 'hidden', task: { ...LIBRARY[0]!, help: 'none' } });
    const drafts = [{ isSample: true }, { result: null }, { writingId: 'hidden' }].map((change) =>
      aDraft('Hello.', change),
    );
    expect(historyOf(drafts, [hidden])).toEqual([]);
  });

  it('steadies the overall level with recent texts only', () => {
    const { cefr, texts } = overallLevel(textsAt(2, 2, 2, 2, 4))!;
    expect([cefr > 2, cefr < 4, texts]).toEqual([true, true, 5]);
    expect(overallLevel(textsAt(6, 6, 2, 2, 2, 2, 4))?.cefr).toBe(cefr);
  });

  it('counts errors in 100 words by kind, for recent and for earlier texts', () => {
    const sources = [
      'I [has:agreement] a [dgo:spelling] now.',
      'We [was:agreement] very glad to see you at our house.',
    ];
    const periods = periodsOf(
      historyOf(
        sources.map((source, createdAt) => aDraft(source, { createdAt })),
        [],
      ),
    );
    const topics = commonTopics(periods);
    expect(topics.map(({ type }) => type)).toEqual(['agreement', 'spelling']);
    expect([errorRate(periods.earlier, topics[0]), errorRate(periods.recent, topics[0])]).toEqual([20, 10]);
  });

  it('suggests a new kind of task at the same level, then a harder one', () => {
    const b1 = LIBRARY.filter(({ level }) => level === 'B1');
    const next = nextTask(LIBRARY, b1.slice(0, 2), 3.2, [])?.task;
    expect(next?.level).toBe('B1');
    expect(b1.slice(0, 2).map(({ genre }) => genre)).not.toContain(next?.genre);
    expect(nextTask(LIBRARY, b1, 3.2, [])?.task.level).toBe('B2');
  });

  it('suggests a task that calls for the weakest point, but never at another level', () => {
    const pointed = (ids) => {
      const draft = aDraft(ids.map(() => '[word]').join(' '));
      draft.result.hints.forEach((hint, at) => (hint.point = { id: ids[at], values: {} }));
      return draft;
    };
    const drafts = [
      pointed(['comparing', 'spaces', 'past-simple', 'comparing']),
      pointed(Array(2).fill('past-simple')),
    ];
    const weak = weakPoints(historyOf(drafts, []));
    expect(weak).toEqual(['past-simple', 'comparing']);
    const stories = LIBRARY.filter(({ genre }) => genre === 'story' || genre === 'message');
    expect(nextTask(stories, [], 2, weak)).toMatchObject({
      point: 'past-simple',
      task: { level: 'A2', genre: 'story' },
    });
    expect(nextTask(LIBRARY, [], 1, ['past-perfect'])).toMatchObject({ point: undefined, task: { level: 'A1' } });
  });

  it.each(Object.keys(CALLS_FOR))('has a task that calls for %s', (id) => {
    expect(pointOf(id)).toBeDefined();
    expect([1, 2, 3, 4, 5].map((cefr) => nextTask(LIBRARY, [], cefr, [id])?.point)).toContain(id);
  });
});
