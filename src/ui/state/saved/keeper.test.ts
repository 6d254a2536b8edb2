import { describe, expect, it, vi } from 'vitest';
import type { Database } from '../../../storage/database';
import { keepDraft } from '../../../storage/drafts';
import { drafts, writings } from '../../../storage/records';
import { eraseEverything } from '../../../storage/removal';
import { recoverUnsaved } from '../../../storage/saving';
import { blockStorage, fakeBrowser, fillDisk } from '../../../storage/testing/browser';
import { aWriting } from '../../../storage/testing/records';
import { createDocument } from '../document/store';
import { endExam, setClock, showText } from '../document/transitions';
import { Keeper } from './keeper';

const openTab = fakeBrowser();

async function edit(database: Database = openTab(), id = 'essay') {
  await recoverUnsaved(database);
  await database.all(writings);
  const writing = database.get(writings, id) ?? aWriting({ id });
  const document = createDocument(writing);
  const keeper = new Keeper(database, document, writing);
  keeper.start();
  return {
    document,
    change: ({ text }) => document.act(showText, text, 'typing'),
    save: () => keeper.save(),
    get state() {
      return { ...keeper.status.getState(), writing: document.getState() };
    },
    async keepDraft(text, { isSample = false, fixes = [] } = {}) {
      await database.put(writings, keeper.writing);
      return keepDraft(database, keeper.writing, { text, assessment: null, fixes, isSample });
    },
  };
}

async function type(tab, text: string) {
  tab.change({ text });
  await tab.save();
}

/** The timer that would have saved the text never fires. */
function typeAndDie(tab, text: string) {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  tab.change({ text });
  vi.useRealTimers();
}

const storedTexts = async () => (await openTab().all(writings)).map(({ text }) => text).sort();

describe('a text being written', () => {
  it('is saved within a second, even if the typing never pauses', async () => {
    const tab = await edit();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    for (let tenth = 1; tenth <= 10; tenth++) {
      tab.change({ text: 'a'.repeat(tenth) });
      await vi.advanceTimersByTimeAsync(100);
    }
    vi.useRealTimers();
    await vi.waitFor(async () => expect(await storedTexts()).toEqual([expect.stringMatching(/^a+$/)]));
  });

  it('says that it is saved only when it is, and then leaves nothing in the journal', async () => {
    const tab = await edit();
    const full = fillDisk();
    await type(tab, 'One');
    expect([tab.state.isSaved, localStorage.length]).toEqual([false, 1]);
    full.mockRestore();
    await type(tab, 'One two');
    expect([tab.state.isSaved, localStorage.length]).toEqual([true, 0]);
  });

  it('keeps the last keystroke of a killed tab', async () => {
    const tab = await edit();
    await type(tab, 'I like cats');
    typeAndDie(tab, 'I like dogs');
    expect((await edit()).state.writing.text).toBe('I like dogs');
    expect([await storedTexts(), localStorage.length]).toEqual([['I like dogs'], 0]);
  });

  it('survives reloads through the journal alone, which does not grow', async () => {
    blockStorage();
    for (const text of ['One', 'Two', 'Three']) await type(await edit(), text);
    expect((await edit()).state.writing.text).toBe('Three');
    expect(localStorage.length).toBe(1);
  });

  it('passes over a damaged note in the journal', async () => {
    localStorage.setItem('redraft.unsaved.x', '{"row":');
    typeAndDie(await edit(), 'Kept');
    expect((await edit()).state.writing.text).toBe('Kept');
  });
});

describe('two tabs on one text', () => {
  async function twoTabs() {
    const first = await edit();
    await type(first, 'It was a sunny day.');
    return [first, await edit()] as const;
  }

  it('follow each other, with no copies', async () => {
    const [first, second] = await twoTabs();
    await type(second, 'It was a rainy day.');
    await vi.waitFor(() => expect(first.state.writing.text).toBe('It was a rainy day.'));
    await type(first, 'It was a rainy night.');
    await vi.waitFor(() => expect(second.state.writing.text).toBe('It was a rainy night.'));
    expect(await storedTexts()).toEqual(['It was a rainy night.']);
  });

  it('keep the words of both when both type at once', async () => {
    const [first, second] = await twoTabs();
    await Promise.all([type(first, 'It was a sunny day. We swam.'), type(second, 'It was a sunny day. We ran.')]);
    expect(await storedTexts()).toEqual(['It was a sunny day. We ran.', 'It was a sunny day. We swam.']);
    expect(first.state.copyId ?? second.state.copyId).toBeTruthy();
  });

  it("keep the planner's notes of both when both plan at once", async () => {
    const [first, second] = await twoTabs();
    first.document.set({ planner: { 'opening.setting': 'On a beach' } });
    second.document.set({ planner: { 'closing.ending': 'We went home' } });
    await Promise.all([first.save(), second.save()]);
    expect((await openTab().all(writings)).map(({ planner }) => planner)).toEqual([
      { 'opening.setting': 'On a beach', 'closing.ending': 'We went home' },
    ]);
  });

  it("keep a copy when one types over the other's words", async () => {
    const [first, second] = await twoTabs();
    await type(first, 'My whole essay about the sea.');
    await vi.waitFor(() => expect(second.state.writing.text).toContain('sea'));
    await type(second, 'Something else');
    await type(second, 'Something else again');
    expect(await storedTexts()).toEqual(['My whole essay about the sea.', 'Something else again']);
  });

  it("do not let a dead tab's old note replace later work", async () => {
    const [first, second] = await twoTabs();
    typeAndDie(first, 'From the dead tab.');
    await new Promise((resolve) => setTimeout(resolve, 10));
    await type(second, 'From the live tab.');
    expect((await edit()).state.writing.text).toBe('From the live tab.');
    expect(await storedTexts()).toEqual(['From the dead tab.', 'From the live tab.']);
  });

  it('make no copy when a tab opens while the other is typing', async () => {
    const first = await edit();
    first.change({ text: 'Half a sentense' });
    await edit();
    await type(first, 'Half a sentence');
    expect(await storedTexts()).toEqual(['Half a sentence']);
  });
});

describe('drafts', () => {
  const SEA = 'Last summer I visit the sea with my family and we swam every day.';

  it('tell a revision from a new text typed over the old one, and from an old text pasted anew', async () => {
    const database = openTab();
    const tab = await edit(database);
    const first = await tab.keepDraft(SEA);
    const longer = await tab.keepDraft(`${SEA.replace('visit', 'visited')} ${'It was very warm there. '.repeat(3)}`);
    const other = await tab.keepDraft('Cars should be banned from the centre of every large city.');
    const pasted = await (await edit(database, 'another')).keepDraft(SEA);
    expect([longer, other, pasted].map(({ firstId }) => firstId)).toEqual([first.id, other.id, first.id]);
  });

  it('know a whole text that has grown on a new page', async () => {
    const database = openTab();
    const whole = `${SEA} My brother found a crab under a rock, and he wanted to take it home with us in his red bucket.`;
    const first = await (await edit(database)).keepDraft(whole);
    const more = Array.from({ length: 40 }, (_, day) => `Day ${day} was fine.`).join(' ');
    expect((await (await edit(database, 'another')).keepDraft(`${whole} ${more}`)).firstId).toBe(first.id);
  });

  it('keep each fix once, and none from a text that was typed over', async () => {
    const fixes = [
      {
        context: 'Last summer I visit the sea with my',
        start: 14,
        end: 19,
        type: 'verb-tense',
        fix: 'visited',
        isTaken: true,
      },
    ];
    const [tab, fixed] = [await edit(), SEA.replace('visit', 'visited')];
    await tab.keepDraft(SEA);
    expect((await tab.keepDraft(fixed, { fixes })).fixes).toEqual(fixes);
    expect((await tab.keepDraft(`${fixed} It was hot.`, { fixes })).fixes).toEqual([]);
    expect((await tab.keepDraft('Cars should be banned from every large city.', { fixes })).fixes).toEqual([]);
  });

  it('are not doubled by checking the same words again', async () => {
    const tab = await edit();
    await Promise.all([tab.keepDraft(SEA), tab.keepDraft(SEA)]);
    expect(await openTab().all(drafts)).toHaveLength(1);
  });

  it('of a sample stay samples when it is corrected', async () => {
    const tab = await edit();
    await tab.keepDraft(SEA, { isSample: true });
    expect((await tab.keepDraft(SEA.replace('visit', 'visited'))).isSample).toBe(true);
    expect((await tab.keepDraft(SEA.split(' ', 2).join(' ') + ' swam.')).isSample).toBe(false);
  });
});

describe('a test that ends in two tabs', () => {
  it('keeps its answer once', async () => {
    const first = await edit();
    first.document.act(setClock, 5);
    await type(first, 'My answer.');
    const tabs = [first, await edit()];
    for (const { document } of tabs) document.act(endExam, 9);
    await vi.waitFor(async () => expect(await openTab().all(drafts)).toHaveLength(1));
    await Promise.all(tabs.map((tab) => tab.save()));
    expect(await openTab().all(drafts)).toHaveLength(1);
    expect(await openTab().all(writings)).toMatchObject([{ examEnd: { at: 5, text: 'My answer.' } }]);
  });
});

describe('erasing everything', () => {
  it.each(['this tab', 'another tab'])('is not undone by a save that is under way in %s', async (where) => {
    const database = openTab();
    const tab = await edit(database);
    await type(tab, 'My secret');
    const eraser = where === 'this tab' ? database : openTab();
    await eraser.all(writings);
    // The other tab has not heard yet when it saves.
    vi.spyOn(BroadcastChannel.prototype, 'postMessage').mockReturnValue();
    const erasing = eraseEverything(eraser);
    if (eraser !== database) await erasing;
    await Promise.all([type(tab, 'My secret diary'), erasing, tab.keepDraft('My secret diary')]);
    expect([await storedTexts(), await openTab().all(drafts), localStorage.length]).toEqual([[], [], 0]);
    expect(tab.state.writing.text).toBe('');
    await type(tab, 'A new start');
    expect(await storedTexts()).toEqual(['A new start']);
  });
});
