import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, it, vi } from 'vitest';
import { draftsLeadingTo } from '../../../storage/drafts';
import { drafts, locks, writings } from '../../../storage/records';
import { TaskSchema } from '../../../storage/task';
import { fakeBrowser } from '../../../storage/testing/browser';
import { aDraft, aWriting } from '../../../storage/testing/records';
import { createDocument } from '../../state/document/store';
import { showText } from '../../state/document/transitions';
import { deleteWithText } from './deleting';
import { isSecretEnough, lockFor, openedBySecret, openedByWords, takeOver } from './earlier-texts';
import { isVisitorOf, newVisitor, visitorAt } from '../../state/saved/visit';

const openTab = fakeBrowser();
const PLACE = { origin: undefined, taskId: 'trip' };
const task = v.parse(TaskSchema, { id: 'trip', title: 'A trip', prompt: 'Describe a summer holiday at the beach.' });
const ANA = 'Last summer I went to the beach with my uncle. We cooked fish, and a crab pinched my toe in Cádiz.';
const BO = 'My holiday was boring. It rained, so we cooked fish and my uncle pinched our cards for a joke.';
const [ana, bo] = [aWriting({ owner: 'embed: a', task, text: ANA }), aWriting({ owner: 'embed: b', task, text: BO })];

describe('a secret word', () => {
  const all = [lockFor(ana.owner, 'Ana María', 'mango'), lockFor(bo.owner, 'Bo', 'mango')];

  it.each([
    ['Ana María', 'mango', [ana]],
    [' ana maria', 'MANGO ', [ana]],
    ['Bo', 'mango', [bo]],
    ['Cy', 'mango', []],
    ['Ana María', 'melon', []],
    ['', '', []],
  ])('%s with %s', (name, word, opened) => expect(openedBySecret([ana, bo], all, name, word)).toEqual(opened));

  it('is then the only way in', () => expect(openedByWords([ana], all, ANA)).toEqual([]));

  it('is neither very short nor the name', () => {
    expect(['ab', ' ANA', 'cat'].map((word) => isSecretEnough('Ana', word))).toEqual([false, false, true]);
  });

  it('opens as it was first stored', () => {
    const { rows } = JSON.parse(readFileSync('src/storage/samples/backup-frame-v1.json', 'utf8'));
    expect(openedBySecret([aWriting({ owner: 'embed: v1' })], [rows[0].value], 'Ana', 'mango')).toHaveLength(1);
  });
});

describe('a few words of a text', () => {
  it.each([
    ['in any order or case', 'TOE, cadiz crab uncle', [ana]],
    ['as a sentence', 'a crab pinched my toe in Cádiz', [ana]],
    ['with one slip', 'crab toe uncle fish lobster', [ana]],
    ['too few', 'crab toe uncle', []],
    ['one word four times', 'crab crab crab crab', []],
    ['the task and common words', 'Last summer I went to the beach with my', []],
    ['a list of guesses', 'crab toe uncle fish dog cat sea sun boat', []],
    ['that two texts share', 'uncle cooked fish pinched', []],
    ['the whole text, though another shares some', BO, [bo]],
    ['nothing', '', []],
  ])('%s', (_, typed, opened) => expect(openedByWords([ana, bo], [], typed)).toEqual(opened));

  it('are all of a very short one', () => {
    const short = aWriting({ text: 'I like my dog' });
    expect([openedByWords([short], [], 'I like my'), openedByWords([short], [], 'i like my dog')]).toEqual([
      [],
      [short],
    ]);
  });

  it('open a text and its copy', () => {
    expect(openedByWords([ana, { ...ana, id: 'copy', isCopy: true }], [], ANA)).toHaveLength(2);
  });

  it('open what the first release stored, with its drafts, apart from the texts beside it', async () => {
    const database = openTab();
    const [old, other] = [ana, bo].map((writing) => ({ ...writing, owner: 'embed:' }));
    await Promise.all([old, other].map((writing) => database.put(writings, writing)));
    await database.put(drafts, aDraft(ANA, { owner: 'embed:', writingId: old.id }));
    const [found] = openedByWords(await database.all(writings), [], 'crab toe uncle fish');
    const owner = await takeOver(database, PLACE, found);
    const later = openTab();
    expect((await later.all(writings)).filter((writing) => writing.owner === owner)).toEqual([{ ...old, owner }]);
    expect(await later.all(drafts)).toMatchObject([{ owner, text: ANA }]);
  });
});

describe('a visit', () => {
  it('belongs to one host', () => {
    const owners = ['embed:', newVisitor(PLACE), 'embed:https://a.example', 'embed:https://a.example.org x'];
    expect(owners.map((owner) => isVisitorOf(PLACE, owner))).toEqual([true, true, false, false]);
    const hosted = { ...PLACE, origin: 'https://a.example' };
    expect(owners.map((owner) => isVisitorOf(hosted, owner))).toEqual([false, false, true, false]);
  });

  it.each([
    ['goes on after a reload', { historyLength: 3, ago: 1000 }, true],
    ['goes on after a crash', { historyLength: 3 }, true],
    ['ends when the tab has been to other pages', { historyLength: 1, ago: 1000 }, false],
    ['ends when a closed tab is brought back later', { historyLength: 3, ago: 600_000 }, false],
  ])('%s', (_, { historyLength, ago }, goesOn) => {
    vi.stubGlobal('history', { length: 3 });
    const leftAt = ago && Date.now() - performance.now() - ago;
    sessionStorage.setItem('redraft.visit.embed:.trip', JSON.stringify({ owner: 'embed: a', historyLength, leftAt }));
    expect(visitorAt(PLACE) === 'embed: a').toBe(goesOn);
  });
});

describe('deleting a text', () => {
  const examEnd = { at: 1, text: ANA, isSeen: true };

  async function written(hasHost = false) {
    const database = openTab();
    const document = createDocument({ text: ANA, examEnd });
    await database.put(drafts, aDraft(ANA, { owner: ana.owner }));
    await database.put(drafts, aDraft(BO, { owner: bo.owner }));
    await database.put(locks, lockFor(ana.owner, 'Ana', 'mango'));
    deleteWithText(database, document, { owner: ana.owner, hasHost });
    return async (...texts: string[]) => {
      for (const text of texts) document.act(showText, text, 'typing');
      await database.flush();
      await new Promise((resolve) => setTimeout(resolve));
      await database.flush();
      const later = openTab();
      const kept = (await later.all(drafts)).map(({ text }) => text).sort();
      return { drafts: kept, locks: (await later.all(locks)).length, examEnd: document.getState().examEnd };
    };
  }
  const WHOLE = { drafts: [ANA, BO], locks: 1, examEnd };

  it.each([
    ['emptied', ''],
    ['typed over', 'M'],
    ['pasted over', 'Our class visited a farm, where goats ate our lunch.'],
  ])('takes its drafts, secret word and timed answer when it is %s, until that is undone', async (_, next) => {
    const write = await written();
    expect(await write(next)).toEqual({ drafts: [BO], locks: 0, examEnd: null });
    expect(await write(ANA)).toEqual(WHOLE);
    expect(await write(next, ANA)).toEqual(WHOLE);
  });

  it('is not what a revision does', async () => {
    const write = await written();
    expect(await write(ANA.replace('Last', 'One').replace('Cádiz.', 'Spain!'), ANA.slice(4, 30))).toEqual(WHOLE);
  });

  it('leaves the timed answer that a host is owed', async () => {
    expect((await (await written(true))('')).examEnd).toEqual(examEnd);
  });
});

it('hands in only the drafts that a text grew from', () => {
  const own = [BO, ANA.slice(0, 46), ANA].map((text) => aDraft(text));
  expect(draftsLeadingTo(`${ANA} It hurt!`, own)).toEqual(own.slice(1));
  expect(draftsLeadingTo(BO, own)).toEqual([]);
});
