import { describe, expect, test } from 'vitest';
import { splitSentences } from '../../../engine/text/sentences';
import { isHint } from './notes';
import { createDocument } from './store';
import { correctionFor, dismiss, showResult, showText, sureFixes, takeCorrection } from './transitions';

const TEXT = 'He go to a old school. She have two cat.';

/** `sure` and `unsure` map a word to its fix, or to null for none. */
function resultFor(text, { sure = {}, unsure = {}, corrections = [], readUpTo } = {}) {
  const hintsOf = (fixes) =>
    Object.entries(fixes).map(([word, fix]) => {
      const start = text.search(new RegExp(`\\b${word}\\b`));
      return { start, end: start + word.length, type: word, suggestions: fix ? [fix] : [], sure: true };
    });
  const hints = hintsOf(sure);
  const sentences = splitSentences(text).map(({ start, end }, at) => {
    return { start, end, shade: 0, nextStep: null, correction: corrections[at] };
  });
  return { hints, lessCertainHints: hintsOf(unsure), sentences, readUpTo, guidance: {} };
}

function opened(content = {}) {
  const document = createDocument({ text: TEXT, ...content });
  const state = document.getState;
  const show = (isFinished) => (found) =>
    document.act(showResult, state().text, resultFor(state().text, found), isFinished);
  const hints = () => state().shown.filter(isHint);
  const wordsOf = ({ start, end }) => state().review.text.slice(start, end);
  return {
    document,
    state,
    hints,
    rough: show(false),
    finished: show(true),
    change: (old, fresh) => document.act(showText, state().text.replace(old, fresh), 'typing'),
    shown: () => Object.fromEntries(hints().map((note) => [wordsOf(note), note.suggestions[0] ?? null])),
    noteOn: (word) => hints().find((note) => wordsOf(note) === word),
  };
}

describe('a hint that has been shown', () => {
  test('stays with its fix when it sinks, for as long as the models do not reject it', () => {
    const { finished, rough, change, shown, noteOn, state } = opened();
    finished({ sure: { go: 'goes', a: 'an' }, unsure: { cat: 'cats' } });
    const { id } = noteOn('go');
    change(' a ', ' an ');
    rough({});
    expect(shown()).toEqual({ go: 'goes' });
    finished({ unsure: { go: null, cat: 'cats' } });
    expect(shown()).toEqual({ go: 'goes' });
    expect(noteOn('go')).toMatchObject({ id, isLessCertain: false });
    expect(sureFixes(state())).toEqual([]);

    change('school', 'college');
    finished({ unsure: { go: 'went' } });
    expect(shown()).toEqual({ go: 'went' });
    finished({});
    expect(shown()).toEqual({});
  });

  test('goes when its own words change', () => {
    const { finished, change, shown } = opened();
    finished({ sure: { go: 'goes' } });
    change('go', 'walk');
    finished({ unsure: { walk: 'walks' } });
    expect(shown()).toEqual({});
  });

  test('by a rough result alone stays as a less certain one, without a fix that its trial dropped', () => {
    const { finished, rough, shown, noteOn } = opened();
    rough({ sure: { go: 'gone', two: 'to' } });
    finished({ unsure: { go: null } });
    expect(shown()).toEqual({ go: null });
    expect(noteOn('go').isLessCertain).toBe(true);
  });

  test('is not hidden by typing on in its sentence', () => {
    const { finished, change, shown } = opened({ text: 'He go home' });
    finished({ sure: { go: 'goes' } });
    change('home', 'home and eat');
    finished({ sure: { go: 'goes', eat: 'eats' } });
    expect(shown()).toEqual({ go: 'goes' });
  });
});

describe('a result that is not finished', () => {
  test('supplies hints for changed sentences only', () => {
    const { finished, rough, change, shown, state } = opened();
    finished({ sure: { have: 'has' } });
    change('He', 'My brother');
    rough({ sure: { go: 'goes', two: 'to' } });
    expect(shown()).toEqual({ go: 'goes', have: 'has' });
    rough({ sure: { go: 'goes', a: 'an', two: 'to' }, readUpTo: state().text.indexOf(' She') });
    expect(shown()).toEqual({ go: 'goes', a: 'an', have: 'has' });
  });

  test("puts the reader's hints in the place of a preview's as far as it has read", () => {
    const { rough, shown } = opened();
    rough({ sure: { old: 'older', two: 'to' } });
    rough({ sure: { go: 'goes', two: 'to' }, readUpTo: TEXT.indexOf(' She') });
    expect(shown()).toEqual({ go: 'goes', two: 'to' });
  });
});

describe('the corrected sentence', () => {
  const FOUND = { sure: { go: 'goes', a: 'an', have: 'has' }, corrections: ['He goes to an old school.'] };

  test('is taken in one edit that can be undone, at the place that it has moved to', () => {
    const { document, finished, change, noteOn, state } = opened();
    finished(FOUND);
    change('He go', 'Well!\n\nHe go');
    const before = state();
    document.act(takeCorrection, noteOn('a'));
    expect(state()).toMatchObject({
      text: 'Well!\n\nHe goes to an old school. She have two cat.',
      version: before.version + 1,
      source: 'tutor',
      beforeFix: before.text,
    });
    expect(noteOn('have')).toBeDefined();
  });

  test('is said to be beyond us only once the result is finished', () => {
    const { rough, finished, noteOn, state } = opened();
    rough({ sure: FOUND.sure });
    expect(correctionFor(state(), noteOn('have'))).toBeUndefined();
    finished(FOUND);
    expect(correctionFor(state(), noteOn('have'))).toBeNull();
  });

  test.each([
    ['the task gives no fixes', { task: { help: 'no-fixes' } }, () => undefined],
    ['the sentence has changed', {}, ({ change }) => change('school', 'college')],
    ['one of its hints is hidden', {}, ({ document, noteOn }) => document.act(dismiss, noteOn('a').key)],
  ])('is neither offered nor taken where %s', (_, content, act) => {
    const page = opened(content);
    page.finished(FOUND);
    act(page);
    const { text } = page.state();
    expect(correctionFor(page.state(), page.noteOn('go'))).toBeUndefined();
    page.document.act(takeCorrection, page.noteOn('go'));
    expect(page.state().text).toBe(text);
  });
});
