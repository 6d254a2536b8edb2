import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { openDB } from 'idb';
import { describe, expect, it } from 'vitest';
import { COLLECTIONS } from '../ui/state/saved/collections';
import { restoreBackup, writeBackup } from './backup';
import { MAX_BACKUP_MEGABYTES, packRows, unpackRows } from './backup-file';
import { newId, type Row } from './collection';
import type { Database } from './database';
import { drafts, profiles, writings, type Writing } from './records';
import { recoverUnsaved } from './saving';
import { blockStorage, fakeBrowser, fillDisk } from './testing/browser';
import { aDraft, aWriting } from './testing/records';

const openTab = fakeBrowser();
const FOLDER = new URL('samples/', import.meta.url);
const read = (name: string) => readFileSync(new URL(name, FOLDER), 'utf8');
const SAMPLES = readdirSync(FOLDER).filter((name) => /^backup.*json$/.test(name));
const SAMPLE = read('backup-v1.json');

const rowsIn = (backup: string): Row[] => JSON.parse(backup).rows;
const zipOf = async (database: Database) =>
  new Uint8Array(await (await writeBackup(database, COLLECTIONS)).arrayBuffer());
const contents = async (database: Database) => strFromU8(unzipSync(await zipOf(database))['redraft-backup.json']!);
const restore = (database: Database, text: string | Uint8Array) =>
  restoreBackup(database, COLLECTIONS, new Blob([text]));

async function expectWhole(database: Database, rows: Row[]) {
  const stored = rowsIn(await contents(database));
  expect(stored).toHaveLength(rows.length);
  for (const { collection, id, version, value } of rows) {
    const kept = { ...(value as { edits?: unknown }) };
    // An upgrade moves these to other places, as classroom/upgrades.test.ts checks.
    if (collection === 'class-answers' && version < 3) delete kept.edits;
    expect(stored.find((row) => row.collection === collection && row.id === id)?.value).toMatchObject(kept);
  }
}

describe('what earlier releases stored', () => {
  it('has a sample for the present version of every collection', () => {
    const sampled = SAMPLES.flatMap((name) => rowsIn(read(name))).map((row) => `${row.collection} ${row.version}`);
    expect(sampled).toEqual(expect.arrayContaining(COLLECTIONS.map(({ name, version }) => `${name} ${version}`)));
  });

  it.each(SAMPLES)('opens whole from %s', async (name) => {
    await restore(openTab(), read(name));
    await expectWhole(openTab(), rowsIn(read(name)));
  });

  it('opens whole from a zipped backup', async () => {
    const zip = readFileSync(new URL('backup-v1.zip', FOLDER));
    await restore(openTab(), zip);
    await expectWhole(openTab(), rowsIn(SAMPLE));
  });

  it('opens whole from the first layout of the database', async () => {
    const old = await openDB('old', 1, {
      upgrade: (db) => void db.createObjectStore('rows', { keyPath: ['collection', 'id'] }),
    });
    for (const row of rowsIn(SAMPLE)) await old.put('rows', row);
    old.close();
    await expectWhole(openTab('old'), rowsIn(SAMPLE));
  });

  it('opens from the first form of the journal', async () => {
    localStorage.setItem('redraft.unsaved.tab', read('journal-v1.json'));
    await recoverUnsaved(openTab());
    await expectWhole(openTab(), [JSON.parse(read('journal-v1.json')).row]);
  });
});

describe('a backup', () => {
  it('carries any text to another device unchanged', async () => {
    const anyText = fc.string({ unit: fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code)) });
    await fc.assert(
      fc.asyncProperty(anyText, async (text) => {
        const [from, to] = [openTab(newId()), openTab(newId())];
        await from.put(writings, aWriting({ text }));
        await restoreBackup(to, COLLECTIONS, await writeBackup(from, COLLECTIONS));
        expect((await to.all(writings))[0]?.text).toBe(text);
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  it('reads the same after an editor has added a BOM and CRLF', async () => {
    await restore(openTab(), `\ufeff${SAMPLE.replaceAll('\n', '\r\n')}`);
    await expectWhole(openTab(), rowsIn(SAMPLE));
  });

  it.each([
    ['unpacked', (json: string) => json],
    ['unpacked, with a BOM and CRLF', (json: string) => `\ufeff${json.replaceAll('\n', '\r\n')}`],
    ['put on one line', (json: string) => JSON.stringify(JSON.parse(json))],
    [
      'zipped again on a Mac',
      (json: string) => zipSync({ 'a.json': strToU8(json), '__MACOSX/._a.json': strToU8('x') }),
    ],
  ])('opens after it has been %s', async (_, change) => {
    const from = openTab(newId());
    await restore(from, SAMPLE);
    await restore(openTab(), change(await contents(from)));
    await expectWhole(openTab(), rowsIn(SAMPLE));
  });

  it('opens at any size that Redraft writes, zipped or as the first release wrote it', async () => {
    const row = { collection: 'writings', id: 'a', version: 1, value: 'A long term. '.repeat(700) };
    const rows = Array(27_600).fill(row);
    const hundred = new Blob([`${JSON.stringify(row)},\n`.repeat(100)]);
    const released = new Blob([
      '{"format":"redraft-backup","version":1,"rows":[\n',
      ...Array(276).fill(hundred),
      `${JSON.stringify(row)}\n]}\n`,
    ]);
    expect(released.size).toBeGreaterThan(250e6);
    const counts = [];
    for (const file of [await packRows(rows), released]) {
      let count = 0;
      await unpackRows(file, (read) => void (count += Number(read.value === row.value)));
      counts.push(count);
    }
    expect(counts).toEqual([27_600, 27_601]);
  }, 120_000);

  it('that is cut anywhere or has any byte changed is refused, or else is read exactly', async () => {
    const from = openTab(newId());
    await restore(from, SAMPLE);
    const [zip, json] = [await zipOf(from), await contents(from)];
    const rowsOf = async (file: string | Uint8Array) => {
      const rows = [];
      return unpackRows(new Blob([file]), (row) => rows.push(row)).then(
        () => rows,
        ({ refusal }) => refusal.cause,
      );
    };
    for (const line of json.trim().matchAll(/\n/g)) expect(await rowsOf(json.slice(0, line.index))).toBe('incomplete');
    expect(await rowsOf(zip.slice(0, -30))).toBe('incomplete');
    for (let at = 0; at < zip.length; at += 23) {
      expect(['incomplete', 'not-backup', rowsIn(json)]).toContainEqual(await rowsOf(zip.with(at, zip[at]! ^ 4)));
    }
    const stored = zipSync({ 'a.json': strToU8(json) }, { level: 0 });
    expect(await rowsOf(stored.with(Buffer.from(stored).indexOf('Learner 1'), 77))).toBe('incomplete');
  });

  it('tells what is new from what it brought up to date, on the desk too', async () => {
    const tab = openTab();
    await tab.put(writings, { ...(rowsIn(SAMPLE)[1]!.value as Writing), text: '', updatedAt: 0 });
    const { changed } = await restore(tab, SAMPLE);
    expect(changed.map(({ collection, isNew }) => [collection.name, isNew])).toEqual(
      rowsIn(SAMPLE).map(({ collection }, index) => [collection, index !== 1]),
    );
  });

  it('keeps both versions of a text that was changed on two devices, and adds nothing the second time', async () => {
    const [home, school] = [openTab(), openTab(newId())];
    await home.put(writings, aWriting({ id: 'a', text: 'Written at home.' }));
    await home.put(writings, aWriting({ id: 'b', text: 'A start' }));
    await home.put(writings, aWriting({ id: 'c', text: 'Only at home.' }));
    await school.put(writings, aWriting({ id: 'a', text: 'Written at school.' }));
    await school.put(writings, aWriting({ id: 'b', text: 'A start and an end.' }));
    const backup = await writeBackup(school, COLLECTIONS);
    await restoreBackup(home, COLLECTIONS, backup);
    expect(await restoreBackup(home, COLLECTIONS, backup)).toEqual({ changed: [] });
    const texts = (await openTab().all(writings)).map(({ text }) => text);
    expect(texts.sort()).toEqual(['A start and an end.', 'Only at home.', 'Written at home.', 'Written at school.']);
  });

  it.each([
    ['older', 'newer'],
    ['newer', 'older'],
  ])('keeps a revised text with its drafts when the %s file is opened before the %s', async (...order) => {
    const school = openTab(newId());
    const files = {};
    for (const [updatedAt, [name, text]] of Object.entries({
      older: 'He go home.',
      newer: 'He goes home.',
    }).entries()) {
      await school.put(writings, aWriting({ id: 'text', text, updatedAt }));
      await school.put(drafts, aDraft(text));
      files[name] = await contents(school);
    }
    for (const name of order) await restore(openTab(), files[name]);
    expect(await openTab().all(writings)).toMatchObject([{ id: 'text', text: 'He goes home.' }]);
    expect((await openTab().all(drafts)).map(({ writingId }) => writingId)).toEqual(['text', 'text']);
  });

  async function twoDevices(name: string) {
    const [home, school] = [openTab(), openTab(newId())];
    for (const [tab, id] of [
      [home, 'home'],
      [school, 'school'],
    ] as const) {
      await tab.put(profiles, { id, name, createdAt: 0, settings: {} });
      await tab.put(writings, aWriting({ owner: id, text: `At ${id}` }));
    }
    return { home, backup: await contents(school) };
  }

  it('never joins two learners just because neither has a name', async () => {
    const { home, backup } = await twoDevices('');
    await restore(home, backup);
    expect((await openTab().all(writings)).map(({ owner }) => owner).sort()).toEqual(['home', 'school']);
    expect(await openTab().all(profiles)).toHaveLength(2);
  });

  it.each([
    ['Ana', []],
    ['', ['At school']],
  ])('gives the work of "%s" to the one here with that name, or who says that it is theirs', async (name, shown) => {
    const { home, backup } = await twoDevices(name);
    const asked = [];
    const ask = async (work) => (asked.push(work[0].value.text), 'home');
    for (let times = 0; times < 2; times++) await restoreBackup(home, COLLECTIONS, new Blob([backup]), ask);
    expect(asked).toEqual(shown);
    await home.put(profiles, { ...home.get(profiles, 'home')!, name: 'Renamed' });
    expect(await restore(home, backup)).toEqual({ changed: [] });
    expect(await openTab().all(profiles)).toHaveLength(1);
    expect((await openTab().all(writings)).map(({ owner }) => owner)).toEqual(['home', 'home']);
  });

  it('can be opened and made again where storage is blocked', async () => {
    blockStorage();
    const tab = openTab();
    await restore(tab, SAMPLE);
    await expectWhole(tab, rowsIn(SAMPLE));
  });

  it.each([
    ['an empty file', '', { cause: 'not-backup' }],
    ['an essay', 'Dear Sam,', { cause: 'not-backup' }],
    ['a zip of essays', zipSync({ 'Ana.txt': strToU8('Dear Sam,') }), { cause: 'not-backup' }],
    ['other JSON', '{"redraft":"task","version":1}', { cause: 'not-backup' }],
    ['deeply nested JSON', '['.repeat(1e5) + ']'.repeat(1e5), { cause: 'not-backup' }],
    ['half a file', SAMPLE.slice(0, SAMPLE.length / 2), { cause: 'incomplete' }],
    ['a newer file', SAMPLE.replace('"version": 1', '"version": 2'), { cause: 'newer' }],
    ['a newer record', SAMPLE.replace(/("drafts",[^]*?"version": )1/, '$199'), { cause: 'newer' }],
    ['an unknown collection', SAMPLE.replace('"cards"', '"badges"'), { cause: 'newer' }],
    ['a record with no text', SAMPLE.replace('"text"', '"txet"'), { cause: 'damaged', place: 'rows.1.text' }],
  ])('refuses %s with its cause, and changes nothing', async (_, text, refusal) => {
    expect(await restore(openTab(), text)).toEqual({ refusal });
    expect(rowsIn(await contents(openTab()))).toEqual([]);
  });

  it('refuses a file past the limit without reading it', async () => {
    const huge = { size: MAX_BACKUP_MEGABYTES * 1e6 + 1 } as Blob;
    expect(await restoreBackup(openTab(), COLLECTIONS, huge)).toEqual({
      refusal: { cause: 'too-large', megabytes: MAX_BACKUP_MEGABYTES },
    });
  });

  it('changes nothing if the disk fills half-way', async () => {
    const tab = openTab();
    fillDisk(3);
    expect(await restore(tab, SAMPLE)).toEqual({ refusal: { cause: 'no-room' } });
    for (const each of [tab, openTab()]) expect(rowsIn(await contents(each))).toEqual([]);
  });

  it('that is mangled is either refused with nothing changed, or added with nothing lost', async () => {
    const spliced = fc
      .tuple(fc.nat(SAMPLE.length), fc.nat(6), fc.string({ maxLength: 3 }))
      .map(([at, cut, added]) => SAMPLE.slice(0, at) + added + SAMPLE.slice(at + cut));
    const fields = SAMPLE.match(/":/g)!.length;
    const retyped = fc
      .tuple(fc.nat(fields), fc.jsonValue({ maxDepth: 2 }))
      .map(([at, other]) => JSON.stringify(JSON.parse(SAMPLE, (_, value) => (at-- === 0 ? other : value))));
    const outcomes = new Set<boolean>();
    await fc.assert(
      fc.asyncProperty(fc.oneof(spliced, retyped), async (mangled) => {
        const device = newId();
        const mine = aWriting({ id: rowsIn(SAMPLE)[1]!.id, text: 'My own words.' });
        await openTab(device).put(writings, mine);
        const before = await contents(openTab(device));
        const { refusal } = await restore(openTab(device), mangled);
        outcomes.add(!refusal);
        const after = await contents(openTab(device));
        if (refusal) return void expect(after).toBe(before);
        expect((await openTab(device).all(writings)).map(({ text }) => text)).toContain(mine.text);
        expect((await restore(openTab(newId()), after)).refusal).toBeUndefined();
      }),
      { seed: 2, numRuns: 150 },
    );
    expect(outcomes.size).toBe(2);
  });
});
