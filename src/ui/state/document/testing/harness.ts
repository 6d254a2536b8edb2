import { ChangeSet } from '@codemirror/state';
import { vi } from 'vitest';
import { splitSentences } from '../../../../engine/text/sentences';
import { contains, replaceSpan } from '../../../../engine/text/span';
import { countWords } from '../../../../engine/text/tokens';
import { DEFAULT_SETTINGS } from '../../../../storage/records';
import { runChecks } from '../checks';
import { runClock } from '../clock';
import { marksOf } from '../marks';
import { createDocument } from '../store';
import { askForCheck, edit } from '../transitions';

/** A stand-in for the engine: "go" and "teh" are wrong, "maybe" may be wrong, and only the full result has fixes. */
function assess({ text, ownWords = [] }, isFull) {
  const find = (word) =>
    [...text.matchAll(new RegExp(`\\b${word}\\b`, 'g'))].map(({ index }) => ({
      start: index,
      end: index + word.length,
      type: 'agreement',
      confidence: 0.9,
      suggestions: isFull ? ['goes'] : [],
    }));
  const typos = find('teh').map((hint) => ({ ...hint, type: 'spelling', suggestions: ['the'], sure: true }));
  // A typo hides the other mistakes of its text.
  const hints = typos.length > 0 ? typos : ownWords.includes('go') ? [] : find('go');
  const sentences = splitSentences(text).map(({ start, end }) => {
    const isWrong = hints.some((hint) => contains({ start, end }, hint));
    return {
      start,
      end,
      errorProbability: Number(isWrong),
      shade: isWrong ? 3 : 0,
      nextStep: isWrong ? { advice: 'follow-hints' } : null,
    };
  });
  return { hints, lessCertainHints: find('maybe'), sentences, guidance: {}, wordCount: countWords(text), isFull };
}

/** A document with no browser. Each call to the engine waits until `answer` lets it through. */
export function openDocument(text, { settings, ...content } = {}) {
  const waiting = [];
  const held = (work) => vi.fn((input) => new Promise((resolve) => waiting.push(resolve)).then(() => work(input)));
  const engine = {
    preview: held((input) => assess(input, false)),
    assess: held((input) => assess(input, true)),
    readAhead: vi.fn(async () => undefined),
  };
  const document = createDocument({ text, ...content }, { settings: { ...DEFAULT_SETTINGS, ...settings } });
  const onAssessed = vi.fn();
  document.subscribe(
    ({ checked }) => checked,
    ({ text: checked, assessment }) => onAssessed(checked, assessment),
  );
  const editor = {
    isComposing: false,
    replace({ start, end }, insert) {
      const before = document.getState().text;
      const { desc } = ChangeSet.of({ from: start, to: end, insert }, before.length);
      document.act(edit, replaceSpan(before, { start, end }, insert), desc);
    },
  };
  const access = { run: async (call) => call(engine), hasFailed: () => false };
  const stop = runChecks(document, access, () => editor.isComposing);
  runClock(document);

  async function answer(most = Infinity) {
    for (let count = 0; count < most && waiting.length > 0; count++) {
      waiting.shift()();
      await vi.advanceTimersByTimeAsync(0);
    }
  }
  return {
    document,
    stop,
    engine,
    editor,
    onAssessed,
    answer,
    async check() {
      document.act(askForCheck);
      await answer();
    },
    change(old, fresh) {
      const start = document.getState().text.indexOf(old);
      editor.replace({ start, end: start + old.length }, fresh);
    },
    type(more, at = document.getState().text.length) {
      editor.replace({ start: at, end: at }, more);
    },
    /** The words under each mark that the editor would draw. */
    marked: () => marksOf(document.getState()).map(({ start, end }) => document.getState().text.slice(start, end)),
  };
}
