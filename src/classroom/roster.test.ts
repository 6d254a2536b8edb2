import { describe, expect, test } from 'vitest';
import { inputOf, timingOf } from './class-set';
import { changed, joined, keptApart, listed, merged, split, unmerged } from './decisions';
import { couldBeSameName, nameKey } from './name-match';
import type { ClassAnswer, Decisions } from './records';
import { readRegister } from './register';
import { possibleDuplicates, rosterOf } from './roster';
import { idOfCopy, isSameTask } from './task-identity';
import { anAnswer, aSet, NOBODY, pinned, TEXTS } from './testing/desk';
import { TASK } from './testing/values';
import { notHandedIn, worksOf } from './work';
import { idFrom } from '../storage/collection';

const [SEA, SNOW, BOOKS] = TEXTS as [string, string, string];
const later = (name: string, more = {}) => anAnswer(name, SNOW, { setId: 'later', ...more });
const namesIn = (answers: ClassAnswer[], decisions: Decisions = NOBODY) =>
  rosterOf(decisions, answers).learners.map(({ name, answers }) => `${name} ${answers.length}`);
const asked = (answers: ClassAnswer[], decisions: Decisions = NOBODY) =>
  possibleDuplicates(rosterOf(decisions, answers), decisions).map((pair) => pair.map(({ name }) => name).join(' / '));

describe('names', () => {
  test.each([
    ['José Núñez', 'NUNEZ, jose'],
    ['Anne-Marie O’Neil', 'oneil anne marie'],
    ['Łukasz Weiß', 'lukasz weiss'],
    ['Işık Yıldız', 'ISIK YILDIZ'],
    ['Nguyễn Đức', 'duc.nguyen@school.example'],
  ])('%s is %s', (a, b) => expect(nameKey(a)).toBe(nameKey(b)));

  test('that differ in a vowel sign or a voicing mark differ', () => {
    expect(nameKey('मीना')).not.toBe(nameKey('मोना'));
    expect(nameKey('かな')).not.toBe(nameKey('がな'));
  });

  test.each(['Ana', 'Ana G.', 'Anna García', 'Ana García López', 'garciaana', 'Ana Gracia'])(
    '%s could be Ana García',
    (name) => expect(couldBeSameName(name, 'Ana García')).toBe(true),
  );

  test.each([
    ['Ana García', 'Ana Ruiz'],
    ['Ana García', 'Luis García'],
    ['Learner 11', 'Learner 12'],
    ['Li Wei', 'Lu Wei'],
    ['', 'Ana'],
  ])('%s could not be %s', (a, b) => expect(couldBeSameName(a, b)).toBe(false));
});

describe('a class', () => {
  test('knows its learners from set to set, by name or by identifier', () => {
    const platformIds = { email: 'wl@school.example' };
    const answers = [anAnswer('José Núñez'), anAnswer('Wei Li', BOOKS, { platformIds })];
    expect(namesIn([...answers, later('nunez jose'), later('Vivian', { platformIds })])).toEqual([
      'José Núñez 2',
      'Wei Li 2',
    ]);
  });

  test('takes neither answers with no name nor two sets’ participant numbers for one learner', () => {
    const platformIds = { moodleParticipant: '7' };
    expect(namesIn([anAnswer('', SEA, { platformIds }), later('', { platformIds }), later('')])).toHaveLength(3);
  });

  test('does not take children who share an address for one learner, or send their marks to it', () => {
    const platformIds = { email: 'family@home.example' };
    const answers = [anAnswer('Ana Ruiz', SEA, { platformIds }), anAnswer('Luis Ruiz', BOOKS, { platformIds })];
    expect(namesIn([...answers, later('Ana Ruiz', { platformIds })])).toEqual(['Ana Ruiz 2', 'Luis Ruiz 1']);
    expect(rosterOf(NOBODY, answers).learners[0]!.platformIds).toEqual({});
  });

  test('keeps namesakes with different identifiers apart, and asks whose a bare name is', () => {
    const answers = ['1', '2'].map((canvasUser) => anAnswer('Wei Li', SEA, { platformIds: { canvasUser } }));
    expect([namesIn(answers), asked(answers)]).toEqual([['Wei Li 1', 'Wei Li 1'], []]);
    expect(asked([...answers, later('Wei Li')])).toHaveLength(2);
  });

  test('asks about two unlike answers under one name, and hides neither meanwhile', () => {
    const answers = [anAnswer('Ana', SEA), anAnswer('Ana', SNOW)];
    expect([namesIn(answers), asked(answers)]).toEqual([['Ana 1', 'Ana 1'], ['Ana / Ana']]);
  });

  test('does not ask about like names who each answered the same task', () => {
    expect(asked([anAnswer('Ana Ruiz', SEA), anAnswer('Anna Ruiz', SNOW)])).toEqual([]);
  });

  describe('once the teacher has spoken', () => {
    const answers = [anAnswer('Ana García'), later('Ana G')];
    const [full, short] = rosterOf(NOBODY, answers).learners;
    const one = merged(NOBODY, full!, short!);
    const third = anAnswer('ANA G.', BOOKS, { setId: 'third' });

    test('remembers a merge for later sets', () => {
      expect(asked(answers)).toEqual(['Ana García / Ana G']);
      expect(namesIn([...pinned(answers, one), third], one)).toEqual(['Ana García 3']);
    });

    test('does not ask again about two people', () => {
      const two = keptApart(NOBODY, full!, short!);
      expect(asked([...pinned(answers, two), third], two)).toEqual([]);
    });

    test('undoes a merge by a split', () => {
      const together = pinned(answers, one);
      const two = split(one, rosterOf(one, together).learners[0]!, together[1]!);
      const all = [...pinned(together, two), third];
      expect([namesIn(all, two), asked(all, two)]).toEqual([['Ana García 1', 'Ana G 2'], []]);
    });

    test('undoes a merge at any later time, with the answers that have come since', () => {
      const all = [...pinned(answers, one), third];
      const two = unmerged(one, rosterOf(one, all).learners[0]!, one.merges![0]!);
      expect([namesIn(pinned(all, two), two), two.merges]).toEqual([['Ana García 1', 'Ana G 2'], []]);
    });

    test('still knows a renamed learner by the old name', () => {
      const renamed = changed(NOBODY, short!, { name: 'Anita Gómez', hasLeft: false });
      expect(namesIn([...pinned(answers, renamed), third], renamed)).toContain('Anita Gómez 2');
    });

    test('takes in a set with its merges, and does not double a learner whom it has', () => {
      const inClass = [anAnswer('García, Ana', BOOKS, { setId: 'first' })];
      const fromSet = pinned(answers, one);
      const after = joined(NOBODY, rosterOf(NOBODY, inClass), one, rosterOf(one, fromSet));
      expect(namesIn(pinned([...inClass, ...fromSet], after), after)).toEqual(['García, Ana 3']);
    });
  });

  test('knows from its list who has not handed in', () => {
    const answers = [anAnswer('ruiz ana'), anAnswer('Cem', '')];
    const decisions = listed(NOBODY, rosterOf(NOBODY, []), '1. Ana Ruiz\r\n2. Bo\tChen\n\n');
    const roster = rosterOf(decisions, answers);
    expect(notHandedIn(roster, worksOf(aSet(), answers, roster)).map(({ name }) => name)).toEqual(['Cem', 'Bo Chen']);
  });
});

describe('a class list', () => {
  const listOf = (text: string, answers: ClassAnswer[] = [], decisions: Decisions = NOBODY) =>
    listed(decisions, rosterOf(decisions, answers), text);
  const platformIds = { email: 'family@home.example' };
  const family = [anAnswer('Ana Ruiz', SEA, { platformIds }), later('Luis Ruiz', { platformIds })];

  test('outranks an address that a family shares, and no mark is sent to that address', () => {
    const decisions = listOf('Ana Ruiz\nLuis Ruiz');
    expect([namesIn(family, decisions), asked(family, decisions)]).toEqual([['Ana Ruiz 1', 'Luis Ruiz 1'], []]);
    expect(rosterOf(decisions, family).learners.map((learner) => learner.platformIds)).toEqual([{}, {}]);
  });

  test('that is pasted after the answers came parts them too', () => {
    const decisions = listOf('Ana Ruiz\nLuis Ruiz', family);
    expect(namesIn(pinned(family, decisions), decisions)).toEqual(['Ana Ruiz 1', 'Luis Ruiz 1']);
  });

  test('is not needed for “Two people” to move an answer to the one whose name it has', () => {
    const answers = [anAnswer('Luis Ruiz', BOOKS, { setId: 'first' }), ...family];
    expect([namesIn(answers), asked(answers)]).toEqual([['Luis Ruiz 1', 'Ana Ruiz 2'], ['Luis Ruiz / Ana Ruiz']]);
    const [luis, ana] = rosterOf(NOBODY, answers).learners;
    const two = keptApart(NOBODY, luis!, ana!);
    expect(namesIn(pinned(answers, two), two)).toEqual(['Luis Ruiz 2', 'Ana Ruiz 1']);
  });

  test('has a learner for each entry, whatever their names, and adds nobody when pasted again', () => {
    const text = 'Li Wei\nWei Li\nBo Chen\nBo Chen';
    const decisions = listOf(text, [], listOf(text));
    const answers = [anAnswer('Wei Li', SEA), anAnswer('LI WEI', BOOKS), later('Li, Wei')];
    expect(namesIn(answers, decisions)).toEqual(['Wei Li 2', 'Li Wei 1', 'Bo Chen 0', 'Bo Chen 0']);
    expect(asked(answers, decisions)).toEqual([]);
  });

  test.each([
    'Ana Ruiz\tana@school.example',
    'Name\tEmail\nAna Ruiz\tana@school.example',
    'First name,Last name,ID number,Email address\r\nAna,Ruiz,1042,ana@school.example',
    'Nombre;Correo\n"Ana Ruiz";"ana@school.example"',
    'ana@school.example\tAna\tRuiz',
    '1. Ana Ruiz <ana@school.example>',
    'Ana Ruiz, ana@school.example',
  ])('may have an email column, as in %j', (text) => {
    expect(readRegister(text)).toEqual([{ name: 'Ana Ruiz', email: 'ana@school.example' }]);
  });

  test('finds a learner by that email, and gives it to a gradebook', () => {
    const decisions = listOf('Ana Ruiz\tAna@school.example\nBo Chen\tbo@school.example');
    const answers = [
      anAnswer('Anita', SEA, { platformIds: { email: 'ana@school.example' } }),
      anAnswer('Bo Chen', SNOW),
    ];
    expect(
      rosterOf(decisions, answers).learners.map(({ name, platformIds }) => `${name} ${platformIds.email}`),
    ).toEqual(['Ana Ruiz ana@school.example', 'Bo Chen bo@school.example']);
  });
});

describe('a set', () => {
  const worksIn = (answers: ClassAnswer[], set = aSet()) => worksOf(set, answers, rosterOf(NOBODY, answers));

  test('has one row for a second draft or a late answer, and the last to be handed in counts', () => {
    const second = anAnswer('Ana', SEA.replace('small', 'tiny'), { handedInAt: 9 });
    const answers = [second, anAnswer('Bo', ''), anAnswer('ana', SEA, { handedInAt: 5 }), anAnswer('Bo', SNOW)];
    expect(worksIn(answers).map(({ drafts }) => drafts.map(({ text }) => text))).toEqual([[SEA, second.text], [SNOW]]);
  });

  test('does not give a late answer what the teacher wrote about there being none', () => {
    const blank = anAnswer('Bo', '', { mark: '0', comment: 'Nothing was handed in.' });
    const late = anAnswer('Bo', SNOW);
    expect(worksIn([blank, late])).toMatchObject([{ answer: late, drafts: [late], blank }]);
  });

  test('shows the copy that the teacher marked, where the same answer came twice', () => {
    const marks = (...typed: string[]) =>
      worksIn(typed.map((mark) => anAnswer('Ana', SEA, { mark })))[0]!.drafts.map(({ mark }) => mark);
    expect([marks('7', ''), marks('', '7'), marks('', '', ''), marks('6', '7')]).toEqual([
      ['7'],
      ['7'],
      [''],
      ['6', '7'],
    ]);
  });

  test('keeps two essays of one row side by side', () => {
    const works = worksIn([anAnswer('Ana', SEA, { part: 'Essay 1' }), anAnswer('Ana', SNOW, { part: 'Essay 2' })]);
    expect([works.length, works[0]!.learner === works[1]!.learner]).toEqual([2, true]);
  });

  test('marks a hand-in for another task against its own prompt, and does not take it for a draft', () => {
    const set = aSet('set', { task: TASK });
    const stray = anAnswer('Ana', SNOW, { ownTask: { ...TASK, id: 'me~other', prompt: 'Describe a holiday.' } });
    expect(worksIn([anAnswer('Ana', SEA, { ownTask: TASK }), stray], set).map((work) => work.isForOtherTask)).toEqual([
      false,
      true,
    ]);
    expect(inputOf(set, stray).prompt).toBe('Describe a holiday.');
  });

  test('says whether an answer changed after its time ran out, or that it cannot know', () => {
    const timings = [{ at: 1, text: `${SEA}\n` }, { at: 1, text: 'Last summer' }, null].map((timeUp) =>
      timingOf(anAnswer('Ana', SEA, { ownTask: TASK, timeUp })),
    );
    expect(timings).toEqual(['in-time', 'changed', 'unknown']);
  });
});

describe('a mended task', () => {
  const typo = { ...TASK, prompt: TASK.prompt.replace('review', 'reveiw') };

  test('keeps its learner’s copy, which is not another learner’s', () => {
    expect(idOfCopy(TASK, 'ana', [])).toBe(idOfCopy(typo, 'ana', []));
    expect(idOfCopy(TASK, 'ana', [])).not.toBe(idOfCopy(TASK, 'bo', []));
  });

  test('finds the copy that the first release made of it, and no other', () => {
    const copyOf = (task: typeof TASK) => ({ ...task, id: idFrom(JSON.stringify(['ana', task])) });
    expect(idOfCopy(TASK, 'ana', [copyOf({ ...TASK, id: 'other' }), copyOf(typo)])).toBe(copyOf(typo).id);
  });

  test('is the same task in a hand-in, but one that differs by a word is not', () => {
    expect(isSameTask(TASK, { ...typo, id: idOfCopy(typo, 'ana', []) })).toBe(true);
    expect(isSameTask(TASK, { ...typo, id: 'of-the-first-release' })).toBe(true);
    expect(isSameTask(TASK, { ...TASK, id: 'other', prompt: TASK.prompt.replace('café', 'film') })).toBe(false);
  });
});
