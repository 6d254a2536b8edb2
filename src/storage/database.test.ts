import * as v from 'valibot';
import { describe, expect, it, vi } from 'vitest';
import { toRow, type Collection } from './collection';
import { cards, drafts, LEARNER_COLLECTIONS, profiles, DEFAULT_SETTINGS, writings } from './records';
import { eraseEverything, removeProfile, removeWriting } from './removal';
import { blockStorage, fakeBrowser, fillDisk } from './testing/browser';
import { aDraft, aWriting } from './testing/records';

const openTab = fakeBrowser();

describe('the database', () => {
  it('shows a write at once, to other tabs soon, and after a reload', async () => {
    const [tab, other] = [openTab(), openTab()];
    await Promise.all([tab.all(writings), other.all(writings)]);
    const writing = aWriting({ text: 'Hello' });
    const saved = tab.put(writings, writing);
    expect(tab.loaded(writings)).toEqual([writing]);
    expect(await saved).toBe(true);
    await vi.waitFor(() => expect(other.loaded(writings)).toEqual([writing]));
    expect(await openTab().all(writings)).toEqual([writing]);
  });

  it.each([200, 250])('reads all of %i records', async (count) => {
    await openTab().putAllOrNone(Array.from({ length: count }, () => toRow(writings, aWriting())));
    expect(await openTab().all(writings)).toHaveLength(count);
  });

  it('keeps a write that is made while its collection is being read', async () => {
    const tab = openTab();
    const reading = tab.all(writings);
    const writing = aWriting();
    void tab.put(writings, writing);
    expect(await reading).toEqual([writing]);
  });

  it('works from memory where storage is blocked, and says so', async () => {
    blockStorage();
    const tab = openTab();
    const writing = aWriting();
    expect(await tab.put(writings, writing)).toBe(false);
    expect(await tab.all(writings)).toEqual([writing]);
    expect([tab.state, await tab.flush()]).toEqual(['blocked', false]);
  });

  it('reads what it missed once storage works again', async () => {
    await openTab().put(writings, aWriting());
    const blocked = blockStorage();
    const tab = openTab();
    expect(await tab.all(writings)).toEqual([]);
    blocked.mockRestore();
    await tab.put(writings, aWriting());
    expect([tab.state, tab.loaded(writings)?.length]).toEqual(['working', 2]);
  });

  it('holds what a full disk refuses, and saves it once there is room', async () => {
    const tab = openTab();
    const [old, refused] = [aWriting(), aWriting({ text: 'New words' })];
    await tab.put(writings, old);
    const full = fillDisk();
    await tab.put(writings, refused);
    expect(tab.state).toBe('full');
    expect(await tab.all(writings)).toContainEqual(refused);
    full.mockRestore();
    await tab.remove(writings, [old.id]);
    expect(tab.state).toBe('working');
    expect(await openTab().all(writings)).toEqual([refused]);
  });

  it('upgrades an old record, and leaves a newer one on the disk for the release that can read it', async () => {
    const first: Collection<{ id: string; word: string }> = {
      name: 'words',
      version: 1,
      schema: v.object({ id: v.string(), word: v.string() }),
    };
    const second: Collection<{ id: string; words: string[] }> = {
      name: 'words',
      version: 2,
      schema: v.object({ id: v.string(), words: v.array(v.string()) }),
      upgrade: (old) => ({ ...(old as object), words: [(old as { word: string }).word] }),
    };
    await openTab().put(first, { id: 'a', word: 'old' });
    await openTab().put(second, { id: 'b', words: ['new'] });
    expect(await openTab().all(first)).toEqual([{ id: 'a', word: 'old' }]);
    expect(await openTab().put(first, { id: 'b', word: 'over' }, (stored) => [stored])).toBe(false);
    expect((await openTab().all(second)).map(({ words }) => words)).toEqual([['old'], ['new']]);
  });

  it('refuses to store what it could not read back', () => {
    expect(() => openTab().put(writings, aWriting({ updatedAt: NaN }))).toThrow();
  });
});

describe('deleting', () => {
  async function twoLearners() {
    const tab = openTab();
    for (const owner of ['ana', 'ben']) {
      await tab.put(profiles, { id: owner, name: owner, createdAt: 0, settings: DEFAULT_SETTINGS });
      await tab.put(writings, aWriting({ id: owner, owner }));
      await tab.put(drafts, aDraft('Hello.', { id: owner, owner, writingId: owner }));
      await tab.put(cards, {
        id: owner,
        owner,
        writingId: owner,
        sentence: 'Hello.',
        streak: 0,
        dueAt: 0,
        updatedAt: 0,
      });
    }
    return tab;
  }
  const left = () =>
    Promise.all(
      [profiles, writings, drafts, cards].map(async (each: Collection) =>
        (await openTab().all(each)).map(({ id }) => id).join(),
      ),
    );

  it('a text takes its drafts and its practice with it', async () => {
    await removeWriting(await twoLearners(), LEARNER_COLLECTIONS, aWriting({ id: 'ana' }));
    expect(await left()).toEqual(['ana,ben', 'ben', 'ben', 'ben']);
  });

  it('a learner leaves the others alone', async () => {
    await removeProfile(await twoLearners(), LEARNER_COLLECTIONS, 'ana');
    expect(await left()).toEqual(['ben', 'ben', 'ben', 'ben']);
  });

  it('everything empties other tabs too, but spares what other sites on the host have stored', async () => {
    const [tab, other] = [await twoLearners(), openTab()];
    await other.all(writings);
    localStorage.setItem('redraft.profile', 'ana');
    localStorage.setItem('platform', 'theirs');
    expect(await eraseEverything(tab)).toBe(true);
    expect(await left()).toEqual(['', '', '', '']);
    await vi.waitFor(() => expect(other.loaded(writings)).toEqual([]));
    expect([localStorage.length, localStorage.getItem('platform')]).toEqual([1, 'theirs']);
  });
});
