import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { MODELS_VERSION } from '../../../engine/models-version';
import { aDraft, marked } from '../../../storage/testing/records';
import { isHint } from '../document/notes';
import { openDocument } from '../document/testing/harness';
import { seeFixes, takeFixes } from '../document/transitions';
import { compareDrafts } from './comparison';
import { revisionOf } from './revision';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const counts = (drafts, from = 0) =>
  Object.fromEntries(
    Object.entries(compareDrafts(drafts, from)).flatMap(([name, all]) => (all.length > 0 ? [[name, all.length]] : [])),
  );

describe('who made a fix', () => {
  async function checked(text = 'He go to work by boat. Every summer she go to the sea.') {
    const page = openDocument(text);
    const drafts = [];
    page.document.subscribe(
      (state) => state.checked,
      ({ text, assessment, fixes }) =>
        drafts.push({ text, fixes, hints: assessment.hints.map((hint) => ({ ...hint, fix: hint.suggestions[0] })) }),
    );
    await page.check();
    const first = () => page.document.getState().shown.find(isHint);
    return {
      ...page,
      async take() {
        page.document.act(takeFixes, [{ note: first(), suggestion: first().suggestions[0] }]);
        await page.answer();
      },
      look: () => page.document.act(seeFixes, [first()], page.document.getState().review.text),
      async counts(from = 0) {
        await page.check();
        return counts(drafts, from);
      },
    };
  }

  it('tells a fix that was taken from the same one typed', async () => {
    const page = await checked();
    await page.take();
    page.change('she go', 'she goes');
    expect(await page.counts()).toEqual({ own: 1, helped: 1 });
    expect(page.document.getState().fixes).toEqual([]);
  });

  it('counts a fix that was looked at and then typed as help, even after another check', async () => {
    const page = await checked();
    page.look();
    page.change('boat', 'bus');
    expect(await page.counts()).toEqual({ remaining: 2 });
    page.change('He go', 'He goes');
    expect(await page.counts(1)).toEqual({ helped: 1, remaining: 1 });
  });

  it('counts a fix whose hint was in no draft, until it is undone, and again when it is redone', async () => {
    const page = await checked('He go to work on teh old boat.');
    await page.take();
    await page.take();
    expect(await page.counts()).toEqual({ helped: 2 });
    page.change('goes', 'go');
    expect(await page.counts()).toEqual({ helped: 1, noticed: 1 });
    page.change('go', 'goes');
    expect(await page.counts()).toEqual({ helped: 2 });
  });

  it('remembers a fix through cutting and pasting', async () => {
    const page = await checked();
    await page.take();
    page.change('He goes to work by boat. ', '');
    page.type(' He goes to work by boat.');
    expect(await page.counts()).toEqual({ helped: 1, remaining: 1 });
  });

  it('counts a mistake that was found and put right between two drafts', () => {
    const drafts = [
      'My [freind>friend:spelling] like the sea very much.',
      'My friend [like>likes:agreement] the sea very much.',
      'My friend likes the sea very much.',
    ];
    expect(counts(drafts.map((draft) => ({ ...marked(draft), fixes: [] })))).toEqual({ own: 2 });
    expect(counts(drafts.map(marked))).toEqual({ fixed: 2 });
  });
});

describe('the draft whose level is the learner’s', () => {
  const WEAK = 'My uncle [live>lives] near the sea. He [go>goes] to work by boat. '.repeat(3);
  const CORRECTED = 'My uncle lives near the sea. He goes to work by boat. '.repeat(3);
  const MORE = 'In the summer we stay with him and swim every day. '.repeat(8);
  const TAKEN = { context: 'He go to work', start: 3, end: 5, type: 'agreement', fix: 'goes', isTaken: true };

  /** Each draft is a level higher than the one before, from A2. */
  function firstLevel(...sources) {
    const drafts = sources.map((source, at) => {
      const { text, ...change } = typeof source === 'string' ? { text: source } : source;
      const draft = aDraft(text, { firstId: 'one', createdAt: at, ...change }, 2 + at);
      return { ...draft, result: { ...draft.result, models: change.models ?? MODELS_VERSION } };
    });
    return revisionOf(drafts.at(-1), drafts, undefined)?.first.result.scores.cefr;
  }

  it('is never replaced by its corrected, longer self', () => {
    expect(firstLevel(WEAK, CORRECTED + MORE)).toBe(2);
    expect(firstLevel(WEAK, CORRECTED, CORRECTED + MORE, CORRECTED + MORE + MORE)).toBe(2);
  });

  it('gives way to the whole text where the learner only wrote on', () => {
    expect(firstLevel(WEAK, WEAK + MORE, CORRECTED + MORE)).toBe(3);
  });

  it('is not one that had fixes taken before its first check', () => {
    expect(firstLevel({ text: CORRECTED, fixes: [TAKEN] }, CORRECTED + MORE)).toBeUndefined();
  });

  it('is not set beside a level from other models, or beside itself', () => {
    expect(firstLevel({ text: WEAK, models: 'older' }, CORRECTED)).toBeUndefined();
    expect(firstLevel(WEAK, CORRECTED, WEAK)).toBeUndefined();
  });
});
