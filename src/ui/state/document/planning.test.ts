import { describe, expect, test } from 'vitest';
import { splitSentences } from '../../../engine/text/sentences';
import { contains } from '../../../engine/text/span';
import { countWords } from '../../../engine/text/tokens';
import { isHint } from './notes';
import { isSpent, jobInHand } from './plan';
import { chooseJob, skipJob } from './planning';
import { createDocument } from './store';
import {
  askForCheck,
  changeSettings,
  markAnswered,
  nextJob,
  showDismissed,
  showResult,
  showText,
  stepHint,
} from './transitions';

const WRONG = { go: 'agreement', goed: 'verb-form', teh: 'spelling' };
const TEXT = Array.from({ length: 10 }, (_, at) => `On day ${at} he go to teh park.`).join(' ');

function resultFor(text, found = {}) {
  const hints = [...text.matchAll(/\w+/g)].flatMap(({ 0: word, index: start }) =>
    WRONG[word] ? { start, end: start + word.length, type: WRONG[word], confidence: 0.9, suggestions: ['x'] } : [],
  );
  const sentences = splitSentences(text).map(({ start, end }) => {
    const shade = Number(hints.some((hint) => contains({ start, end }, hint)));
    return { start, end, errorProbability: 0.5, shade, nextStep: shade ? { advice: 'follow-hints' } : null };
  });
  return { hints, lessCertainHints: [], sentences, guidance: {}, wordCount: countWords(text), ...found };
}

function opened(text = TEXT, content = {}) {
  const document = createDocument({ text, ...content });
  const state = document.getState;
  /** A check that the learner did not ask for, such as the one after a fix. */
  const refresh = (found, isFinished) =>
    document.act(showResult, state().text, resultFor(state().text, found), isFinished);
  return {
    document,
    state,
    refresh,
    check(found, isFinished) {
      document.act(askForCheck);
      refresh(found, isFinished);
      document.act(markAnswered);
    },
    change: (old, fresh) => document.act(showText, state().text.replace(old, fresh), 'typing'),
    keys: () => state().plan.jobs.map(({ key }) => key),
    underlined: () =>
      state()
        .marked.filter(isHint)
        .map(({ start, end }) => state().review.text.slice(start, end)),
  };
}

describe('the text', () => {
  test('marks the job in hand and three sentences, and every hint on request', () => {
    const { document, state, check, underlined } = opened();
    check();
    expect(underlined()).toEqual(Array(8).fill('go'));
    expect(state().marked.filter((note) => !isHint(note))).toHaveLength(3);
    document.act(chooseJob, 'rule spelling');
    expect(underlined()).toEqual(Array(8).fill('teh'));
    document.set({ tab: 'hints' });
    expect(underlined()).toHaveLength(20);
  });

  test('opens all its hints for a key, where the job in hand has none', () => {
    const { document, state, check, underlined } = opened();
    check({ flags: ['off-topic'] });
    expect(underlined()).toEqual([]);
    document.act(stepHint, 1, 0);
    expect(state().marked.map(({ id }) => id)).toContain(state().open.id);
  });
});

describe('while the learner edits', () => {
  test('the job gets no new places, and a wrong try stays in it', () => {
    const { check, change, refresh, underlined } = opened();
    check();
    change('go', 'goes');
    change(' go ', ' goed ');
    refresh();
    expect(underlined()).toEqual(['goed', ...Array(6).fill('go')]);
    check();
    expect(underlined()).toEqual(['goed', ...Array(6).fill('go')]);
  });

  test('a job with no hints left stays in hand until they move on, and the last leads to a new plan', () => {
    const { document, state, check, change, refresh, keys, underlined } = opened();
    check();
    for (let count = 0; count < 8; count++) change(' go ', ' goes ');
    refresh({ flags: ['off-topic'] });
    expect(keys()).toEqual(['rule agreement', 'rule spelling']);
    expect(isSpent(jobInHand(state().plan), state().shown)).toBe(true);
    document.act(nextJob);
    expect(underlined()).toEqual(Array(8).fill('teh'));
    change(/teh/g, 'the');
    document.act(nextJob);
    refresh();
    expect(underlined()).toEqual(['go', 'go']);
  });

  test('a rewritten sentence gets its hints, and its job is not replaced', () => {
    const { state, check, change, refresh, underlined } = opened(
      'We like our town a lot. It has a big park. We play there every day.',
    );
    check();
    change('park', 'park where teh children play');
    refresh();
    expect(state().plan.jobs).toMatchObject([{ kind: 'extend', isOver: true }]);
    expect(underlined()).toEqual(['teh']);
  });

  test('new writing comes into the plan where checks run by themselves', () => {
    const { document, change, refresh, underlined } = opened('He go home.');
    document.act(changeSettings, { checkWhileTyping: true });
    refresh();
    change(/$/, ' She go there too.');
    refresh();
    expect(underlined()).toEqual(['go', 'go']);
  });
});

test('the finished result betters the plan of a preview, and keeps its job in hand', () => {
  const { state, check, refresh, keys, underlined } = opened();
  check(
    {
      hints: resultFor(TEXT)
        .hints.filter(({ type }) => type === 'spelling')
        .slice(0, 3),
    },
    false,
  );
  refresh();
  expect(keys()).toEqual(['rule agreement', 'rule spelling']);
  expect([state().plan.inHand, underlined().length]).toEqual(['rule spelling', 8]);
});

test('a skipped job stays away, even after a reload, until hidden hints are shown again', () => {
  const first = opened();
  first.check({ flags: ['off-topic'] });
  first.document.act(skipJob);
  expect(first.state().plan.inHand).toBe('rule agreement');
  const { document, check, keys } = opened(TEXT, { dismissed: first.state().dismissed });
  check({ flags: ['off-topic'] });
  expect(keys()).not.toContain('off-topic');
  document.act(showDismissed);
  expect(keys()).toContain('off-topic');
});
