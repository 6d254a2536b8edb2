import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { COLLECTIONS } from '../../ui/state/saved/collections';
import { newId, toRow, type Row } from '../collection';
import { Database } from '../database';
import { Notes } from '../notes';
import { writings } from '../records';
import { saveWriting } from '../saving';
import { fakeBrowser, fillDisk } from '../testing/browser';
import { aWriting } from '../testing/records';
import { carryOver, findClearRows } from './carry-over';
import { Vault } from './vault';

fakeBrowser();
const sample = (name: string) => JSON.parse(readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8'));
const ROWS: Row[] = sample('backup-v1.json').rows;
const PASSPHRASE = 'café green kettle';

let browser = '';
const databases: Database[] = [];
beforeEach(() => void (browser = newId()));
afterEach(() => databases.splice(0).forEach((database) => database.close()));

/** Stretching a passphrase is slow on purpose, and only the released sample needs all of it. */
function quickly(): void {
  const deriveBits = crypto.subtle.deriveBits.bind(crypto.subtle);
  vi.spyOn(crypto.subtle, 'deriveBits').mockImplementation((options, ...rest) =>
    deriveBits({ ...(options as Pbkdf2Params), iterations: 1 }, ...rest),
  );
}

async function openTab(passphrase: string | null = PASSPHRASE, mayBeNew = true) {
  const vault = new Vault(browser);
  const isOpen = passphrase !== null && (await vault.unlock(passphrase, mayBeNew));
  const notes = new Notes(() => localStorage);
  notes.coverWith(vault.browserArea);
  databases.push(new Database(browser, vault.disk));
  const written = () => vi.waitFor(() => expect(vault.browserArea.isWriting).toBe(false), { interval: 1 });
  return { vault, isOpen, notes, written, database: databases.at(-1)! };
}

const store = (rows: Row[]) =>
  new Vault(browser).plain.apply(rows.map((row) => ({ key: [row.collection, row.id], row })));
const texts = async (passphrase?: string) =>
  (await (await openTab(passphrase)).database.all(writings)).map(({ text }) => text).sort();

async function seenByAnotherPage(): Promise<string> {
  const notes = Array.from({ length: localStorage.length }, (_, at) => localStorage.getItem(localStorage.key(at)!)!);
  const rows = await (await openDB(browser)).getAll('rows');
  const asText = (_, value) => (value instanceof Uint8Array ? Buffer.from(value).toString('latin1') : value);
  return JSON.stringify([rows, notes, notes.map((note) => Buffer.from(note, 'base64').toString())], asText);
}

it('opens what the first encrypting release stored', async () => {
  const { passphrase, rows, notes } = sample('sealed-v1.json');
  await store(rows.map((row) => ({ ...row, value: new Uint8Array(Buffer.from(row.value, 'base64')) })));
  for (const [key, value] of Object.entries<string>(notes)) localStorage.setItem(key, value);
  const tab = await openTab(passphrase, false);
  expect((await tab.database.all(writings)).map(({ text }) => text)).toEqual(['A text under lock.']);
  expect(tab.notes.get('profile')).toBe('ana');
});

describe('the vault', () => {
  beforeEach(quickly);

  it('shows rows and notes only to their passphrase, however its accents and spaces are typed', async () => {
    const tab = await openTab();
    await tab.database.put(writings, aWriting({ text: 'A secret row \ud83d' }));
    tab.notes.set('unsaved.a', 'A secret note \ud83d');
    await tab.written();
    expect(await seenByAnotherPage()).not.toMatch(/secret|kettle/);
    expect((await openTab('another kettle', false)).isOpen).toBe(false);
    const next = await openTab(` ${PASSPHRASE.normalize('NFD').replace(' ', '  ')}`, false);
    expect((await next.database.all(writings))[0]?.text).toBe('A secret row \ud83d');
    expect(next.notes.names().map((name) => next.notes.get(name))).toEqual(['A secret note \ud83d']);
  });

  it('starts a new passphrase empty, and keeps the old work for the day that it is remembered', async () => {
    await (await openTab()).database.put(writings, aWriting({ id: 'a', text: 'Old' }));
    await (await openTab('a new beginning')).database.put(writings, aWriting({ id: 'a', text: 'New' }));
    expect([await texts(), await texts('a new beginning')]).toEqual([['Old'], ['New']]);
  });

  it('stores nothing before there is a passphrase, and then stores it all', async () => {
    const tab = await openTab(null);
    await tab.database.put(writings, aWriting({ text: 'Early' }));
    tab.notes.set('unsaved.a', 'Early');
    expect([await tab.vault.plain.collections(), localStorage.length]).toEqual([[], 0]);
    await tab.vault.unlock(PASSPHRASE, true);
    await tab.database.put(writings, aWriting({ text: 'Late' }));
    expect([await texts(), (await openTab()).notes.get('unsaved.a')]).toEqual([['Early', 'Late'], 'Early']);
  });

  it('keeps the words of tabs that write one text at the same moment', async () => {
    await (await openTab()).database.put(writings, aWriting({ id: 'a' }));
    const tabs = await Promise.all([openTab(), openTab(), openTab()]);
    await Promise.all(
      tabs.map(({ database }, at) =>
        saveWriting(database, aWriting({ id: 'a', text: `Tab ${at}`, savedBy: `${at}` }), ''),
      ),
    );
    expect(await texts()).toEqual(['Tab 0', 'Tab 1', 'Tab 2']);
  });

  it("never brings back a removed note, or takes another tab's newer note for the old one", async () => {
    await (await openTab()).database.put(writings, aWriting());
    const tab = await openTab();
    tab.notes.set('gone', 'Soon');
    tab.notes.remove('gone');
    tab.notes.set('kept', 'One');
    await tab.written();
    const other = await openTab();
    expect(other.notes.names()).toEqual(['kept']);
    tab.notes.set('kept', 'Two');
    await tab.written();
    expect(other.notes.get('kept')).toBeNull();
    await other.vault.browserArea.refresh();
    expect(other.notes.get('kept')).toBe('Two');
  });

  it('is erased for every passphrase, and what is written next still opens', async () => {
    const other = await openTab('somebody else');
    await other.database.put(writings, aWriting({ text: 'Theirs' }));
    other.notes.set('unsaved.a', 'Theirs');
    await other.written();
    const tab = await openTab();
    tab.notes.clear();
    await tab.database.erase();
    await tab.database.put(writings, aWriting({ text: 'Next' }));
    expect([await texts(), await texts('somebody else'), localStorage.length]).toEqual([['Next'], [], 0]);
  });

  it('carries over rows and notes that were stored in clear, even those that it cannot read', async () => {
    const unknown = { collection: 'badges', id: 'b', version: 1, value: 'Learner 1 won' };
    await store([...ROWS, unknown]);
    localStorage.setItem('redraft.unsaved.a', 'Learner 1 typed');
    const { vault } = await openTab();
    await carryOver(vault, COLLECTIONS, await findClearRows(vault, COLLECTIONS));
    expect(await seenByAnotherPage()).not.toContain('Learner 1');
    expect((await findClearRows(vault, COLLECTIONS)).all).toEqual([]);
    const next = await openTab(PASSPHRASE, false);
    const rows = await next.vault.disk.rowsAt([...ROWS, unknown].map(({ collection, id }) => [collection, id]));
    expect(rows.map((row) => row?.value)).toMatchObject([...ROWS, unknown].map(({ value }) => value));
    expect(next.notes.get('unsaved.a')).toBe('Learner 1 typed');
  });

  it('deletes nothing in clear if there is no room, or if an old tab has just changed it', async () => {
    const writing = aWriting({ text: 'One' });
    await store([...ROWS, toRow(writings, writing)]);
    const { vault } = await openTab();
    const clear = await findClearRows(vault, COLLECTIONS);
    const full = fillDisk(3);
    await expect(carryOver(vault, COLLECTIONS, clear)).rejects.toThrow();
    full.mockRestore();
    await store([toRow(writings, { ...writing, text: 'One two' })]);
    await expect(carryOver(vault, COLLECTIONS, clear)).rejects.toThrow();
    const again = await findClearRows(vault, COLLECTIONS);
    expect(again.all).toHaveLength(ROWS.length + 1);
    await carryOver(vault, COLLECTIONS, again);
    expect(await texts()).toContain('One two');
  });
});
