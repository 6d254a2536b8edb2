import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { PAUSE_MS } from './checks';
import { minutesFromNow } from './clock';
import { isHint } from './notes';
import { awaitsExam, may } from './state';
import { openDocument } from './testing/harness';
import {
  askForCheck,
  changeSettings,
  dismiss,
  endExam,
  setClock,
  showText,
  stepHint,
  sureFixes,
  takeFixes,
} from './transitions';

const TEXT = 'It is late. He go home now. She go too.';
const ALL_MARKS = ['He go home now.', 'go', 'She go too.', 'go'];

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('checking', () => {
  test('the first result shows at once, and the full one replaces it without closing an open hint', async () => {
    const { document, answer, marked, onAssessed } = openDocument(TEXT);
    document.act(askForCheck);
    await answer(1);
    expect(marked()).toEqual(ALL_MARKS);
    const { id } = document.getState().shown.find(isHint);
    await answer();
    expect(document.getState().shown.find(isHint)).toMatchObject({ id, suggestions: ['goes'] });
    expect(onAssessed).toHaveBeenCalledExactlyOnceWith(TEXT, expect.objectContaining({ isFull: true }));
  });

  test('a late result is not drawn on a newer text, and the request is answered for that text', async () => {
    const { document, answer, marked, type, onAssessed } = openDocument(TEXT);
    document.act(askForCheck);
    type('Well! ', 0);
    await answer(1);
    expect(marked()).toEqual([]);
    await answer();
    expect(marked()).toEqual(ALL_MARKS);
    expect(onAssessed).toHaveBeenCalledExactlyOnceWith(`Well! ${TEXT}`, expect.anything());
  });

  test('a late full result is kept as a draft of its own text, and its marks follow the edit', async () => {
    const { document, answer, marked, type, onAssessed } = openDocument(TEXT);
    document.act(askForCheck);
    await answer(1);
    type('Well! ', 0);
    await answer();
    expect(marked()).toEqual(ALL_MARKS);
    expect(onAssessed).toHaveBeenCalledExactlyOnceWith(TEXT, expect.anything());
  });

  test.each([
    [' \n ', 'empty'],
    ['word '.repeat(5001), 'too-long'],
  ])('a text that cannot be checked never reaches the engine (%#)', async (text, problem) => {
    const { document, check, engine } = openDocument(text);
    await check();
    expect(document.getState().problem).toBe(problem);
    expect(engine.preview).not.toHaveBeenCalled();
  });

  test('a waiting check keeps no draft once its text is left or emptied', async () => {
    for (const giveUp of [(_, stop) => stop(), (document) => document.act(showText, '')]) {
      const { document, stop, answer, onAssessed } = openDocument(TEXT);
      document.act(askForCheck);
      giveUp(document, stop);
      await answer();
      expect(onAssessed).not.toHaveBeenCalled();
      expect(document.getState().isChecking).toBe(false);
    }
  });

  test('trying again after a failure answers the request', async () => {
    const { document, engine, check, answer, onAssessed } = openDocument(TEXT);
    engine.preview.mockRejectedValueOnce(new Error('stopped'));
    await check();
    await vi.advanceTimersByTimeAsync(0);
    expect(document.getState()).toMatchObject({ isChecking: false, review: null, text: TEXT });
    document.act(askForCheck);
    await answer();
    expect(onAssessed).toHaveBeenCalledOnce();
  });
});

describe('editing after a check', () => {
  test('an edit removes the marks that it touches, and moves the rest', async () => {
    const { check, change, type, marked } = openDocument(TEXT);
    await check();
    change('He go', 'My brother goes');
    type(' More.');
    expect(marked()).toEqual(['She go too.', 'go']);
  });

  test('a hint in a changed sentence is in doubt until the change is taken back', async () => {
    const { document, check, change, marked } = openDocument(TEXT);
    await check();
    change('He', 'They');
    expect(document.getState().doubtful).toHaveLength(1);
    change('They', 'He');
    expect(document.getState()).toMatchObject({ doubtful: [], changes: null });
    expect(marked()).toEqual(ALL_MARKS);
  });

  test('a different text loses the old result', async () => {
    const { document, check } = openDocument(TEXT);
    await check();
    document.act(showText, 'Something else.');
    expect(document.getState().review).toBeNull();
  });

  test('a fix lands on its words after other edits, and taking it back brings its hint back', async () => {
    const { document, check, type, change, answer, marked, onAssessed } = openDocument(TEXT);
    await check();
    type('😀 ', 0);
    document.act(takeFixes, [{ note: document.getState().shown.find(isHint), suggestion: 'goes' }]);
    await answer();
    expect(document.getState().text).toBe('😀 It is late. He goes home now. She go too.');
    change('goes', 'go');
    await answer();
    expect(marked()).toEqual(ALL_MARKS);
    expect(onAssessed).toHaveBeenCalledOnce();
  });

  test('a fix from an older result is not made, since its place has moved', async () => {
    const { document, check, type } = openDocument(TEXT);
    await check();
    const note = document.getState().shown.find(isHint);
    type('Well! ', 0);
    await check();
    document.act(takeFixes, [{ note, suggestion: 'goes' }], TEXT);
    expect(document.getState().text).toBe(`Well! ${TEXT}`);
  });

  test('a dismissed hint and its shading stay away through edits elsewhere and new checks', async () => {
    const { document, check, change, marked } = openDocument(TEXT);
    await check();
    document.act(dismiss, document.getState().shown.find(isHint).key);
    change('late', 'very late');
    change('now', 'by bus');
    await check();
    expect(marked()).toEqual(['She go too.', 'go']);
  });

  test('less certain hints show only on request', async () => {
    const { document, check, marked } = openDocument('It is maybe late.');
    await check();
    document.set({ tab: 'hints' });
    expect(marked()).toEqual([]);
    document.act(changeSettings, { showLessCertain: true });
    expect(marked()).toEqual(['maybe']);
  });

  test("a new word of the learner's own clears its hints", async () => {
    const { document, check, answer, marked } = openDocument(TEXT);
    await check();
    document.act(changeSettings, { ownWords: ['go'] });
    await answer();
    expect(marked()).toEqual([]);
  });
});

describe('a pause in typing', () => {
  test('lets the engine read ahead, and shows nothing', async () => {
    const { engine, type } = openDocument('');
    type('He go home.');
    expect(engine.readAhead).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(PAUSE_MS);
    expect(engine.readAhead).toHaveBeenCalledExactlyOnceWith('He go home.');
    expect(engine.preview).not.toHaveBeenCalled();
  });

  test('checks finished sentences if the learner wants that, but never during composition', async () => {
    const { engine, editor, type, answer, check, marked, onAssessed } = openDocument('', {
      settings: { checkWhileTyping: true },
    });
    editor.isComposing = true;
    type('He go home. She go');
    await vi.advanceTimersByTimeAsync(10 * PAUSE_MS);
    expect(engine.preview).not.toHaveBeenCalled();
    editor.isComposing = false;
    await vi.advanceTimersByTimeAsync(PAUSE_MS);
    await answer();
    expect(marked()).toEqual(['He go home.', 'go']);
    expect(onAssessed).not.toHaveBeenCalled();
    await check();
    expect(marked()).toHaveLength(4);
  });
});

describe("a task's rules", () => {
  test.each([
    ['everything', { checks: 1, marks: 4, fixes: true }],
    ['no-fixes', { checks: 1, marks: 4, fixes: false }],
    ['level-only', { checks: 1, marks: 0, fixes: false }],
    ['none', { checks: 0, marks: 0, fixes: false }],
  ])('the help level %s shows no more than it allows', async (help, expected) => {
    const { document, check, marked, onAssessed } = openDocument(TEXT, {
      task: { help, prompt: '', points: [], phrases: [] },
    });
    await check();
    const found = {
      checks: onAssessed.mock.calls.length,
      marks: marked().length,
      fixes: may(document.getState(), 'fixes'),
    };
    expect(found).toEqual(expected);
  });

  test('an exam hides all feedback, even a result that was on its way, until its end', async () => {
    const { document, answer, check, type, marked } = openDocument(TEXT, { settings: { checkWhileTyping: true } });
    document.act(askForCheck);
    document.act(setClock, minutesFromNow(10));
    await answer();
    type(' Bye.');
    await vi.advanceTimersByTimeAsync(PAUSE_MS);
    await check();
    expect(document.getState().review).toBeNull();
    document.act(endExam, Date.now());
    await answer();
    expect(marked()).toEqual(ALL_MARKS);
  });

  test('a timed task waits for its clock, but does not lock again when its answer is deleted', () => {
    const task = { help: 'everything', minutes: 20 };
    expect(awaitsExam(openDocument('', { task }).document.getState())).toBe(true);
    const { document } = openDocument(TEXT, { task });
    document.act(showText, '', 'typing');
    expect(awaitsExam(document.getState())).toBe(false);
  });
});

test('next and previous hint start from the cursor, and wrap round', async () => {
  const { document, check } = openDocument(TEXT);
  await check();
  const step = (by, cursor = 0) => {
    document.act(stepHint, by, cursor);
    const { shown, open } = document.getState();
    return shown.find(({ id }) => id === open.id).start;
  };
  const [first, second] = [TEXT.indexOf('go'), TEXT.lastIndexOf('go')];
  expect([step(1, first + 5), step(1), step(-1), step(-1)]).toEqual([second, first, second, first]);
});

describe('the sure fixes', () => {
  const TYPOS = 'I saw teh cat. He go to teh shop.';

  test('are one edit, after which the mistake that they hid appears', async () => {
    const { document, check, answer, marked } = openDocument(TYPOS);
    await check();
    const { version } = document.getState();
    document.act(takeFixes, sureFixes(document.getState()));
    await answer();
    expect(document.getState()).toMatchObject({ text: TYPOS.replaceAll('teh', 'the'), beforeFix: TYPOS });
    expect(document.getState().version).toBe(version + 1);
    document.set({ tab: 'hints' });
    expect(marked()).toEqual(['He go to the shop.', 'go']);
    expect(sureFixes(document.getState())).toEqual([]);
  });

  test('leave out hidden hints, and are not offered where the task gives no fixes', async () => {
    const [free, strict] = [openDocument(TYPOS), openDocument(TYPOS, { task: { help: 'no-fixes' } })];
    await Promise.all([free.check(), strict.check()]);
    free.document.act(dismiss, free.document.getState().shown.find(isHint).key);
    expect([free, strict].map(({ document }) => sureFixes(document.getState()).length)).toEqual([1, 0]);
  });
});

describe('opening a stored text', () => {
  test('brings back its last result, and keeps no new draft', async () => {
    const { answer, marked, onAssessed } = openDocument(TEXT, { checkedText: TEXT });
    await answer();
    expect(marked()).toEqual(ALL_MARKS);
    expect(onAssessed).not.toHaveBeenCalled();
  });

  test('moves the marks past edits at both ends, and says nothing of the words added since', async () => {
    const { document, answer, marked } = openDocument(`Well! ${TEXT} We go.`, { checkedText: TEXT });
    await answer();
    expect(marked()).toEqual(ALL_MARKS);
    expect(document.getState().changes).not.toBeNull();
  });

  test('shows nothing for a text that was never checked', async () => {
    const { engine, answer } = openDocument(TEXT);
    await answer();
    expect(engine.preview).not.toHaveBeenCalled();
  });

  test('ends and marks a test whose time ran out meanwhile', async () => {
    const examEndsAt = Date.now() - 60_000;
    const { document, answer, onAssessed } = openDocument(TEXT, { examEndsAt });
    await vi.advanceTimersByTimeAsync(0);
    await answer();
    expect(document.getState().examEnd).toMatchObject({ at: examEndsAt, text: TEXT });
    expect(document.getState().isExamOver).toBe(true);
    expect(onAssessed).toHaveBeenCalledExactlyOnceWith(TEXT, expect.anything());
  });

  test('marks a test that ended before the engine was ready', async () => {
    const { answer, onAssessed } = openDocument(TEXT, { examEnd: { at: 1, text: TEXT, isSeen: false } });
    await answer();
    expect(onAssessed).toHaveBeenCalledOnce();
  });
});
