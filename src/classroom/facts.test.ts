import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { addEntries, restoreBackup, writeBackup } from '../storage/backup';
import { newId, toRow, type Collection } from '../storage/collection';
import { Database } from '../storage/database';
import { Disk, type Edit } from '../storage/disk';
import { differencesOf, valuesOf, type FactCollection, type Factual } from '../storage/facts';
import { dropJournalOf, FactWriter, replayJournal } from '../storage/journal';
import { Notes } from '../storage/notes';
import 'fake-indexeddb/auto';
import { withText } from './carry';
import { needsMarking } from './class-set';
import { changed } from './decisions';
import { NO_EDITS, withFixes, withoutHint, withRemark } from './edits';
import { classAnswers, classSets, demos, type ClassAnswer, type ClassSet, type Demo } from './records';
import { rosterOf } from './roster';
import { anAnswer, aResult, aSet, hintOn } from './testing/desk';
import { asEdited, withCut, withMarking } from './edited-answer';

const TEXT = 'Title. He go to scool. I like fishes.';
const ANSWERS = ['a', 'b'].map((id) => anAnswer(`Learner ${id}`, TEXT, { id }));
const SET = aSet();
const DEMO: Demo = { id: 'demo', owner: 'me', updatedAt: 0, source: 'own', text: TEXT, names: '', edits: NO_EDITS };
const COLLECTIONS: Collection[] = [classAnswers, classSets, demos];
const GO = hintOn(TEXT, 'go', 'went');

class Computer {
  readonly name = newId();
  readonly items = new Map<string, string>();
  readonly notes = new Notes(() => {
    const { items } = this;
    return {
      length: items.size,
      key: (at: number) => [...items.keys()][at] ?? null,
      getItem: (key: string) => items.get(key) ?? null,
      setItem: (key: string, value: string) => void items.set(key, value),
      removeItem: (key: string) => void items.delete(key),
    } as Storage;
  });
  isFull = false;
}

const tabs: Tab[] = [];
const closeTabs = () => tabs.splice(0).forEach((tab) => tab.kill());
afterEach(() => {
  closeTabs();
  vi.restoreAllMocks();
});

class Tab {
  readonly database: Database;
  readonly writer: FactWriter;
  #isDead = false;

  constructor(readonly computer: Computer) {
    const disk = new Disk(computer.name);
    const apply = disk.apply.bind(disk);
    disk.apply = async (edits: Edit[]) => {
      if (computer.isFull) throw new DOMException('No space', 'QuotaExceededError');
      const chosen = this.#isDead ? [] : await apply(edits);
      return this.#isDead ? new Promise(() => undefined) : chosen;
    };
    this.database = new Database(computer.name, disk);
    this.writer = new FactWriter(this.database, computer.notes);
    tabs.push(this);
  }

  static async on(computer: Computer): Promise<Tab> {
    const tab = new Tab(computer);
    await replayJournal(tab.database, COLLECTIONS, computer.notes);
    for (const collection of COLLECTIONS) await tab.database.all(collection);
    return tab;
  }

  /** A write that has not begun never will. */
  kill() {
    this.#isDead = true;
    this.database.close();
  }

  get<T extends Factual>(collection: FactCollection<T>, id: string) {
    return this.database.get(collection, id)!;
  }

  edit<T extends Factual>(collection: FactCollection<T>, id: string, edit: (record: T) => T) {
    return this.writer.revise(collection, this.get(collection, id), edit(this.get(collection, id)));
  }

  type(patch: Partial<ClassAnswer>, id = 'a') {
    return this.edit(classAnswers, id, (answer) => ({ ...answer, ...patch }));
  }

  /** What a backup holds, without the zip. */
  entries() {
    return COLLECTIONS.flatMap((collection) =>
      this.database.loaded(collection)!.map((value) => ({ collection, value })),
    );
  }

  open(entries: ReturnType<Tab['entries']>) {
    return addEntries(this.database, COLLECTIONS, entries);
  }
}

async function aDesk(): Promise<Tab> {
  const tab = await Tab.on(new Computer());
  const rows = [...ANSWERS.map((answer) => toRow(classAnswers, answer)), toRow(classSets, SET), toRow(demos, DEMO)];
  await tab.database.putAllOrNone(rows);
  return tab;
}

async function reopened(tab: Tab): Promise<Tab> {
  await tab.database.flush();
  return Tab.on(tab.computer);
}

const differencesIn = (answer: ClassAnswer) =>
  differencesOf(classAnswers, answer).map(({ shown, other }) => [shown.value, other.value]);

describe('the desk keeps', () => {
  test('both projector texts, in the one place that shows them, when each computer began its own', async () => {
    const [home, school] = [await Tab.on(new Computer()), await Tab.on(new Computer())];
    for (const [tab, id] of [
      [home, 'home'],
      [school, 'school'],
    ] as const) {
      const blank = { ...DEMO, id, text: '' };
      tab.writer.revise(demos, blank, { ...blank, text: `Pasted at ${id}.` });
    }
    await school.open(home.entries());
    expect(await school.open(home.entries())).toEqual({ changed: [] });
    const [demo, ...unseen] = school.database.loaded(demos)!;
    const texts = differencesOf(demos, demo!).flatMap(({ shown, other }) => [shown.value, other.value]);
    expect([texts.sort(), unseen]).toEqual([['Pasted at home.', 'Pasted at school.'], []]);
  });

  test('a mark and a comment from home, and a name from school, when each opens the other’s backup', async () => {
    const [home, school] = [await aDesk(), await aDesk()];
    home.type({ mark: '7', comment: 'Good.' });
    const decided = changed(SET, rosterOf(SET, ANSWERS).learners[0]!, { name: 'Ana Ruiz', hasLeft: false });
    school.edit(classSets, SET.id, (set) => ({ ...set, learners: decided.learners }));
    school.type({ learnerId: decided.pinned.get('a') });
    const files = [await writeBackup(school.database, COLLECTIONS), await writeBackup(home.database, COLLECTIONS)];
    for (const [at, tab] of [home, school].entries()) {
      await restoreBackup(tab.database, COLLECTIONS, files[at]!);
      expect(await restoreBackup(tab.database, COLLECTIONS, files[at]!)).toEqual({ changed: [] });
      const later = await reopened(tab);
      const answer = later.get(classAnswers, 'a');
      const { name } = rosterOf(later.get(classSets, SET.id), [answer]).writers.get('a')!;
      expect([name, answer.mark, answer.comment, differencesIn(answer)]).toEqual(['Ana Ruiz', '7', 'Good.', []]);
    }
  });

  test('a later tab’s mark and comment, and beside them a mark that was refused for lack of space', async () => {
    const a = await aDesk();
    const b = await Tab.on(a.computer);
    const clock = vi.spyOn(Date, 'now').mockReturnValue(2e12);
    a.computer.isFull = true;
    a.type({ mark: '5' });
    await a.database.flush();
    a.computer.isFull = false;
    clock.mockReturnValue(2e12 + 1000);
    b.type({ mark: '8', comment: 'Better.' });
    await b.database.flush();
    a.type({ mark: '6' }, 'b');
    expect(await a.database.flush()).toBe(true);
    a.computer.items.clear();
    for (const tab of [a, await reopened(a)]) {
      const answer = tab.get(classAnswers, 'a');
      expect([answer.comment, differencesIn(answer)]).toEqual(['Better.', [['8', '5']]]);
    }
  });

  test('the other version until the teacher chooses, however much they type', async () => {
    const [home, school] = [await aDesk(), await aDesk()];
    home.type({ comment: 'From home.' });
    vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 1000);
    school.type({ comment: 'From school.' });
    await home.open(school.entries());
    for (const comment of ['From school, a', 'From school, and more.']) home.type({ comment });
    const answer = home.get(classAnswers, 'a');
    expect(differencesIn(answer)).toEqual([['From school, and more.', 'From home.']]);
    home.writer.settle(classAnswers, 'a', differencesOf(classAnswers, answer)[0]!, 'From home.');
    await school.open(home.entries());
    const chosen = school.get(classAnswers, 'a');
    expect([chosen.comment, differencesIn(chosen)]).toEqual(['From home.', []]);
  });

  test('the whole of a comment whose tab was closed before the disk had it', async () => {
    const tab = await aDesk();
    tab.type({ comment: 'Check your' });
    await tab.database.flush();
    tab.type({ comment: 'Check your verbs.' });
    tab.kill();
    const answer = (await Tab.on(tab.computer)).get(classAnswers, 'a');
    expect([answer.comment, differencesIn(answer), tab.computer.items.size]).toEqual(['Check your verbs.', [], 0]);
  });

  test('what is in the first form of its journal', async () => {
    const computer = new Computer();
    computer.notes.set(
      'facts.tab',
      readFileSync(new URL('../storage/samples/journal-facts-v1.json', import.meta.url), 'utf8'),
    );
    expect((await Tab.on(computer)).get(classAnswers, 'a2').comment).toBe('Well done.');
  });

  test('a level from another tab, when the projector undoes its correction', async () => {
    const projector = await aDesk();
    const other = await Tab.on(projector.computer);
    const undo = projector.edit(classAnswers, 'a', (answer) => ({ ...answer, edits: withRemark(answer.edits, GO) }));
    other.edit(classAnswers, 'a', (answer) => ({ ...answer, edits: { ...answer.edits, level: 3.25 } }));
    await vi.waitFor(() => expect(projector.get(classAnswers, 'a').edits.level).toBe(3.25));
    undo();
    expect((await reopened(projector)).get(classAnswers, 'a').edits).toEqual({ ...NO_EDITS, level: 3.25 });
  });

  test('a correction at its words and the latest result, when the other computer has left words out', async () => {
    const [home, school] = [await aDesk(), await aDesk()];
    school.edit(classAnswers, 'a', (answer) => withMarking(answer, aResult(2, [hintOn(TEXT, 'scool', 'school')]), []));
    school.edit(classAnswers, 'a', (answer) => ({ ...answer, edits: withRemark(answer.edits, GO) }));
    vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 1000);
    home.edit(classAnswers, 'a', (answer) => withCut(answer, { start: 0, end: 6 }));
    await home.open(school.entries());
    const answer = home.get(classAnswers, 'a');
    const { text, remarks } = asEdited(answer);
    expect([withFixes(text, remarks), needsMarking(answer)]).toEqual(['He went to school. I like fishes.', true]);
  });

  test('a correction from school, to a pasted text that got another word at home', async () => {
    const [home, school] = [await aDesk(), await aDesk()];
    school.edit(demos, DEMO.id, (demo) => ({ ...demo, edits: withRemark(demo.edits, GO) }));
    home.edit(demos, DEMO.id, (demo) => withText(demo, `A ${TEXT}`));
    const backups = [school.entries(), home.entries()];
    for (const [at, tab] of [home, school].entries()) {
      await tab.open(backups[at]!);
      const { text, edits } = (await reopened(tab)).get(demos, DEMO.id);
      expect(withFixes(text, edits.own)).toBe(`A ${TEXT.replace('go', 'went')}`);
    }
  });

  test('a class’s corrections through an added word, and through another text and back', async () => {
    const tab = await aDesk();
    const shown = (text: string) => {
      tab.edit(demos, DEMO.id, (demo) => withText(demo, text));
      return withFixes(text, tab.get(demos, DEMO.id).edits.own);
    };
    tab.edit(demos, DEMO.id, (demo) => ({ ...demo, edits: withRemark(demo.edits, GO) }));
    expect([`A ${TEXT}`, 'Something else.', TEXT].map(shown)).toEqual([
      `A ${TEXT.replace('go', 'went')}`,
      'Something else.',
      TEXT.replace('go', 'went'),
    ]);
  });
});

test('a deleted answer leaves the disk and the journal, and an undo brings it back whole', async () => {
  const tab = await aDesk();
  tab.computer.isFull = true;
  tab.type({ mark: '7' });
  await tab.database.flush();
  tab.computer.isFull = false;
  const undo = tab.writer.remove(classAnswers, ['a']);
  expect((await reopened(tab)).get(classAnswers, 'a')).toBeUndefined();
  undo();
  expect((await reopened(tab)).get(classAnswers, 'a').mark).toBe('7');
});

test('a deleted profile leaves nothing in the journal', async () => {
  const tab = await aDesk();
  tab.type({ mark: '7' });
  dropJournalOf('another', tab.computer.notes);
  expect(tab.computer.items.size).toBe(1);
  dropJournalOf('me', tab.computer.notes);
  expect(tab.computer.items.size).toBe(0);
});

describe('two computers with two tabs each', () => {
  type Deed = [
    collection: FactCollection<never>,
    id: string,
    key: string,
    edit: (record: never, serial: number) => unknown,
  ];
  const deed = <T extends Factual>(
    collection: FactCollection<T>,
    id: string,
    key: string,
    edit: (record: T, serial: number) => T,
  ) => [collection, id, key, edit] as unknown as Deed;
  const onAnswer = (key: string, patch: (answer: ClassAnswer, serial: number) => Partial<ClassAnswer>, id = 'a') =>
    deed(classAnswers, id, key, (answer, serial) => ({ ...answer, ...patch(answer, serial) }));
  const onSet = (key: string, patch: (set: ClassSet, serial: number) => Partial<ClassSet>) =>
    deed(classSets, SET.id, key, (set, serial) => ({ ...set, ...patch(set, serial) }));

  /** Each writes a value that no other deed has written, where the kind of fact allows it. */
  const DEEDS = [
    onAnswer('mark', (_, serial) => ({ mark: `${serial}` })),
    onAnswer('mark', (_, serial) => ({ mark: `${serial}` }), 'b'),
    onAnswer('comment', (_, serial) => ({ comment: `Comment ${serial}` })),
    onAnswer('learnerId', (_, serial) => ({ learnerId: `learner-${serial}` })),
    onAnswer('review', () => ({ review: 'done' })),
    onAnswer('level', ({ edits }, serial) => ({ edits: { ...edits, level: 1 + serial / 100 } })),
    onAnswer('own 10-12', ({ edits }, serial) => ({ edits: withRemark(edits, { ...GO, fix: `fix ${serial}` }) })),
    onAnswer('own 7-22', ({ edits }, serial) => ({
      edits: withRemark(edits, { start: 7, end: 22, type: null, fix: null, note: `Note ${serial}` }),
    })),
    onAnswer('removed 16-21', ({ edits }) => ({ edits: withoutHint(edits, { start: 16, end: 21 }) })),
    onAnswer('cut 0-7', (answer) => (answer.edits.cuts.length > 0 ? {} : withCut(answer, { start: 0, end: 6 })), 'b'),
    onAnswer('', (answer) => withMarking(answer, aResult(2), [])),
    onSet('title', (_, serial) => ({ title: `Set ${serial}` })),
    onSet('learner ana', (_, serial) => ({
      learners: [{ id: 'ana', name: `Ana ${serial}`, otherNames: [], hasLeft: false }],
    })),
    onSet('apart ana bo', () => ({ apart: [['ana', 'bo']] })),
    deed(demos, DEMO.id, 'names', (demo, serial) => ({ ...demo, names: `Name ${serial}` })),
  ];
  const STEPS = [
    'do',
    'do',
    'do',
    'do',
    'wait',
    'fill',
    'free',
    'back up',
    'open',
    'open',
    'kill',
    'turn the clock',
  ] as const;
  const steps = fc.array(fc.tuple(fc.constantFrom(...STEPS), fc.nat(3), fc.nat(DEEDS.length - 1)), {
    minLength: 20,
    maxLength: 60,
  });

  test('find every fact again, and only those that nobody replaced, whatever is refused, killed or opened', async () => {
    let [now, differences] = [2e12, 0];
    vi.spyOn(Date, 'now').mockImplementation(() => now);
    const property = fc.asyncProperty(steps, async (taken) => {
      const [home, school] = [await aDesk(), await aDesk()];
      const open = [home, await Tab.on(home.computer), school, await Tab.on(school.computer)];
      const backups = [home.entries()];
      const wanted = new Map(DEEDS.map((each) => [each, new Set<string>()]));
      const shownBy = (tab: Tab, [collection, id, key]: Deed) =>
        JSON.stringify(valuesOf(collection.anatomy, tab.get(collection, id)).get(key));

      for (const [serial, [step, at, choice]] of taken.entries()) {
        const tab = open[at]!;
        if (step === 'do') {
          const chosen = DEEDS[choice]!;
          const [collection, id, key, edit] = chosen;
          const seen = shownBy(tab, chosen);
          tab.edit(collection, id, (record) => edit(record, serial) as never);
          wanted.get(chosen)!.delete(seen);
          if (key) wanted.get(chosen)!.add(shownBy(tab, chosen));
        }
        if (step === 'wait') await tab.database.flush();
        if (step === 'fill' || step === 'free') tab.computer.isFull = step === 'fill';
        if (step === 'back up') backups.push(tab.entries());
        if (step === 'open') await tab.open(backups[choice % backups.length]!);
        if (step === 'turn the clock') now += (choice - 7) * 1000;
        if (step === 'kill') {
          tab.kill();
          open[at] = await Tab.on(tab.computer);
        }
      }

      closeTabs();
      home.computer.isFull = school.computer.isFull = false;
      const last = [await Tab.on(home.computer), await Tab.on(school.computer)];
      const [ours, theirs] = last.map((tab) => tab.entries());
      for (const entries of [theirs!, ...backups]) await last[0]!.open(entries);
      for (const entries of [...backups.toReversed(), ours!]) await last[1]!.open(entries);
      const ends = await Promise.all(last.map(reopened));
      for (const [each, values] of wanted) {
        const [collection, id, key] = each;
        if (values.size === 0) continue;
        expect(shownBy(ends[0]!, each)).toBe(shownBy(ends[1]!, each));
        for (const tab of ends) {
          const others = differencesOf(collection, tab.get(collection, id)).filter(({ other }) => other.key === key);
          differences += others.length;
          expect(new Set([shownBy(tab, each), ...others.map(({ other }) => JSON.stringify(other.value))])).toEqual(
            values,
          );
        }
      }
      closeTabs();
    });
    await fc.assert(property, { seed: 22, numRuns: 40 });
    expect(differences).toBeGreaterThan(40);
  }, 60_000);
});
