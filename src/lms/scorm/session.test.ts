import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { pack } from '../../storage/packed';
import { findPlayer } from './connection';
import { DIALECTS } from './dialects';
import { encodeResume } from './resume';
import { ScormSession } from './session';
import { mayOpen } from './state';
import { computer, Course, noise, Page, pathOf, PLATFORMS, TO_B2 } from './testing/course';
import { BLANK, SavedAttempt1Schema } from './attempt';

const draft = (text, endsAt = null) => ({ text, endsAt });
const textsOf = (session) => session.texts;
const wait = (seconds) => vi.advanceTimersByTime(seconds * 1000);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe.each(PLATFORMS)('SCORM %s, on a platform whose commits carry %s', (standard, habit) => {
  const { calls, names, resumeLimit } = DIALECTS[standard];
  let course, a, b;
  beforeEach(() => ([course, a, b] = [new Course(standard, habit), computer(), computer()]));

  describe('one hand-in', () => {
    test('a visit and a draft earn nothing, and the report gets the text as it is at the hand-in', () => {
      const session = course.launch();
      session.type('Before the fix');
      expect(course.report).toEqual({ status: 'incomplete' });
      wait(3724);
      session.do('hand-in');
      session.do('stay');
      session.do('keep-writing');
      session.handIn('After the fix.\n\nBye');
      expect(session.phase).toEqual({ name: 'finished', news: 'sent' });
      expect(course.report).toEqual({ text: 'After the fix.\n\nBye', score: '100', status: 'passed' });
      expect(Object.values(course.record)).toContain(standard === '1.2' ? '01:02:06' : 'PT3726S');
    });

    test('it waits for the tutor, and drops a result for any other text', () => {
      const session = course.launch();
      session.type('Mine');
      session.do('hand-in');
      session.answer('C2', { text: 'Older' });
      expect([session.phase.name, course.report.text]).toEqual(['checking', undefined]);
      session.answer();
      expect(course.report.text).toBe('Mine');
    });

    test('if the tutor cannot run, the teacher still gets the text', () => {
      const session = course.launch();
      session.type('Unread');
      session.do('hand-in');
      session.do('check-failed');
      session.do('hand-in-unchecked');
      expect(course.report).toEqual({ text: 'Unread', status: 'incomplete' });
    });

    test('88 of 120 words reach the teacher after a warning, and do not complete the task', () => {
      const session = course.launch({ grading: { minWords: 120 } });
      session.type('Short');
      session.do('hand-in');
      session.answer('B2', { wordCount: 88 });
      expect(session.phase).toMatchObject({ name: 'doubting', candidate: { verdict: 'too-short' } });
      session.do('hand-in');
      expect(course.report).toEqual({ text: 'Short', status: 'incomplete' });
    });

    test.each([
      [{ wordCount: 25 }, '21'],
      [{ wordCount: 119 }, '75'],
      [{ flags: ['off-topic'] }, undefined],
      [{ flags: ['copies-prompt'] }, undefined],
      [{ flags: ['repeated'] }, undefined],
    ])('a C2 text with %o never passes', (result, score) => {
      course.launch().handIn('Polished', 'C2', result);
      expect(course.report).toEqual({ text: 'Polished', score, status: 'incomplete' });
    });

    test('where the task hides the level, no warning gives it away', () => {
      const session = course.launch({ showsLevel: false });
      session.type('Weak');
      session.do('hand-in');
      session.answer('A2');
      expect(course.report).toEqual({ text: 'Weak', score: '50', status: 'failed' });
    });

    test('a long answer is whole in the report, and a shorter one leaves none of it behind', () => {
      const long = `${noise(3000)}\n\n${noise(3001)}`;
      course.launch({ on: a }).handIn(long, 'B1');
      expect(course.report.text).toBe(long);
      const session = course.launch({ on: a });
      session.choose();
      session.handIn('Brief');
      expect(course.report.text).toBe('Brief');
      expect(Object.values(course.record).join()).not.toContain(long.slice(-9));
    });

    test('a platform with no interactions gets the grade, and the learner is told', () => {
      const get = (name) => (name === names.learner ? 'ana' : '');
      const session = course.launch({ faults: { [calls.get]: get, [calls.error]: () => '401' } });
      session.handIn('Unseen');
      expect([course.report.score, ...session.state.problems]).toEqual(['100', 'no-report']);
    });
  });

  describe('a learner who returns', () => {
    test('sees that they have finished, and a weaker text replaces neither the grade nor the answer', () => {
      course.launch().handIn('Good', 'B1');
      const session = course.launch();
      expect(session.state).toMatchObject({ phase: { name: 'finished' }, submission: { text: 'Good', score: 75 } });
      session.choose();
      session.handIn('Weak', 'A2', { modelsVersion: 'm2' });
      expect(session.phase).toMatchObject({ news: 'outranked', candidate: { modelsVersion: 'm2' } });
      expect(course.report).toEqual({ text: 'Good', score: '75', status: 'failed' });

      const review = course.launch({ mode: 'review' });
      expect(review.state.submission).toMatchObject({ text: 'Good', score: 75, modelsVersion: 'm1' });
      expect(textsOf(review)).toEqual(['Weak']);
    });

    test('after a reset is offered the old text, and no grade', () => {
      course.launch({ on: a }).handIn('Old');
      course.record = {};
      course.launch({ on: b });
      const session = course.launch({ on: a });
      expect([session.phase.name, session.state.submission, textsOf(session)]).toEqual(['choosing', null, ['Old']]);
      session.choose();
      session.type('Old and new');
      course.launch({ on: a });
      expect(course.report).toEqual({ status: 'incomplete' });
    });

    test('finds the whole text when the package has been replaced', () => {
      const long = noise(resumeLimit);
      course.launch({ on: a }).type(long);
      expect(course.launch({ on: a, path: '/canvas/version-2/' }).state.draft.text).toBe(long);
      course.record = {};
      expect(textsOf(course.launch({ on: a, path: pathOf(7, 2) }))).toEqual([long]);
    });

    test('sees no other learner’s text, and none from another activity', () => {
      course.launch({ on: a }).type('Mine');
      const offersFor = (change) => textsOf(new Course(standard, habit).launch({ on: a, ...change }));
      expect([{ learner: 'bo' }, { path: pathOf(8) }, {}].map(offersFor)).toEqual([[], [], ['Mine']]);
    });
  });

  describe('two computers', () => {
    test('closing one leaves the other’s text and grade', () => {
      const first = course.launch({ on: a });
      first.type('Weak');
      course.launch({ on: b }).handIn('Better');
      first.do('close');
      expect(course.report).toEqual({ text: 'Better', score: '100', status: 'passed' });
      expect(textsOf(course.launch({ on: a }))).toEqual(['Better', 'Weak']);
    });

    test('a hand-in from a page left open never takes the other’s grade, and the better one returns', () => {
      course.launch({ on: b }).handIn('First', 'A2');
      const [stale, fresh] = [a, b].map((on) => course.launch({ on }));
      for (const session of [stale, fresh]) session.choose();
      fresh.handIn('Better');
      wait(1);
      stale.handIn('Weak', 'A2');
      expect(course.report).toEqual({ text: 'Weak', score: '50', status: 'failed' });
      course.launch({ on: b });
      expect(course.report).toEqual({ text: 'Better', score: '100', status: 'passed' });
    });

    test('a word typed into a cut copy does not replace the whole text', () => {
      const long = noise(resumeLimit);
      const first = course.launch({ on: a });
      first.type(long);
      expect([...first.state.problems]).toEqual(['too-long']);
      expect(course.launch({ on: a }).state).toMatchObject({ phase: { name: 'writing' }, draft: { text: long } });

      const second = course.launch({ on: b });
      expect(second.state.draft.isCut).toBe(true);
      second.type(`Word ${second.state.draft.text}`);
      const back = course.launch({ on: a });
      expect(back.phase.name).toBe('choosing');
      expect(textsOf(back)).toContain(long);
    });

    test('a text that only grew elsewhere opens with no question', () => {
      course.launch({ on: a }).type('One.');
      course.launch({ on: b }).type('One. Two.');
      expect(course.launch({ on: a }).state).toMatchObject({
        phase: { name: 'writing' },
        draft: { text: 'One. Two.' },
      });
    });

    test('a choice costs nothing until the learner writes, and can be taken back after', () => {
      course.launch({ on: a }).type('Home');
      course.launch({ on: b }).type('School');
      const first = course.launch({ on: a });
      first.choose();
      const second = course.launch({ on: a });
      expect(textsOf(second)).toEqual(['School', 'Home']);
      second.choose();
      second.type('School days');
      second.do('reconsider');
      expect(textsOf(second)).toEqual(['School days', 'Home']);
      expect(course.launch({ on: a }).phase.name).toBe('writing');
    });
  });

  describe('a platform that fails', () => {
    test('a refused hand-in is not claimed, and trying again sends all of it', () => {
      const session = course.launch();
      course.line = 'refuses';
      session.handIn(noise(300));
      session.do('hand-in');
      expect([session.phase.name, session.state.submission]).toEqual(['refused', null]);
      course.line = 'works';
      session.do('hand-in');
      expect(course.report).toEqual({ text: noise(300), score: '100', status: 'passed' });
      expect(course.record).toMatchObject({ 'cmi.interactions.0.id': 'answer' });
      expect(course.launch().state.submission).toMatchObject({ text: noise(300), score: 100 });
    });

    test.each(['swallows', 'refuses'])('a hand-in that it %s is sent at the next launch', (line) => {
      const session = course.launch({ on: a });
      course.line = line;
      session.handIn('Lost');
      course.line = 'works';
      expect(course.launch({ on: a }).phase).toEqual({ name: 'finished', news: 'resent' });
      expect(course.report).toEqual({ text: 'Lost', score: '100', status: 'passed' });
      expect(course.launch({ on: a }).phase).toEqual({ name: 'finished', news: 'returned' });
    });

    test.each(['set', 'commit'])('if "%s" throws, nothing is claimed', (call) => {
      const session = course.launch({ faults: { [calls[call]]: () => JSON.parse('') } });
      session.handIn('Mine');
      expect(session.phase.name).toBe('refused');
    });

    test('one that will not start, or not give its record, is sent nothing', () => {
      for (const faults of [{ [calls.start]: () => 'false' }, { [calls.get]: () => '', [calls.error]: () => '101' }]) {
        const session = course.launch({ faults });
        session.handIn('Mine');
        expect([session.state.mode, session.phase.name, course.requests]).toEqual(['unconnected', 'writing', 0]);
      }
    });

    test('resume data that cannot be read is reported, and left alone until the learner writes', () => {
      course.record = { 'cmi.suspend_data': '9.from.later', [names.score]: '50', [names.status]: 'incomplete' };
      const session = course.launch();
      session.do('close');
      expect([...session.state.problems, course.record['cmi.suspend_data']]).toEqual(['unreadable', '9.from.later']);
    });
  });

  describe('a time limit', () => {
    function start(options = {}) {
      const session = course.launch({ minutes: 1, ...options });
      session.write('', Date.now() + 60_000);
      session.type('In time');
      return session;
    }

    test('Hand in asks, ends the test and grades, and the text cannot change after', () => {
      const session = start();
      session.do('hand-in');
      expect(session.phase.name).toBe('ending');
      session.do('hand-in');
      session.do('keep-writing');
      session.write('Too late');
      session.answer('B1');
      expect(course.report).toEqual({ text: 'In time', score: '75', status: 'failed' });
      const { state } = course.launch({ minutes: 1 });
      expect([state.phase.name, mayOpen(state, state.draft)]).toEqual(['finished', false]);
    });

    test('what is graded is the text as it stood when the time ran out', () => {
      const session = start();
      wait(60);
      session.type('In time, and after');
      session.answer();
      expect(course.report.text).toBe('In time');
    });

    test('another computer gets the same clock', () => {
      const { endsAt } = start().state.draft;
      expect(course.launch({ minutes: 1 }).state.draft).toMatchObject({ text: 'In time', endsAt });
    });

    test('a computer that slept through the end sends nothing unasked', () => {
      const session = start();
      course.launch({ minutes: 1 }).handIn('Finished elsewhere');
      wait(3600);
      session.do('tick');
      session.do('tick');
      session.answer('A1');
      expect([session.phase.name, course.report.text]).toEqual(['late', 'Finished elsewhere']);
    });

    test('after a reset, taking the old text starts a new clock', () => {
      start({ on: a }).handIn('Old');
      course.record = {};
      wait(3600);
      const session = course.launch({ on: a, minutes: 1 });
      session.choose();
      expect(session.state).toMatchObject({ phase: { name: 'writing' }, draft: draft('Old', Date.now() + 60_000) });
    });
  });

  test.each(['review', 'browse'])('%s mode writes nothing anywhere', (mode) => {
    const session = course.launch({ on: a, mode });
    session.handIn('Looking');
    session.do('close');
    expect([course.requests, a.browserNotes.names()]).toEqual([0, []]);
  });

  test('a local copy that version 2 stored opens whole, and its hand-in is sent if the platform lacks it', () => {
    course.record = { 'cmi.suspend_data': encodeResume({ attempt: 'a1', draft: BLANK, submission: null }, 4096).data };
    a.browserNotes.set(
      `scorm.2.["${pathOf()}","task","ana","b2"]`,
      '{"attempt":"a1","draft":{"text":"Kept, and more","endsAt":null,"savedAt":9,"by":"b2","isCut":false},"submission":{"score":75,"verdict":"below-target","text":"Kept","savedAt":8,"modelsVersion":"m1"}}',
    );
    expect(course.launch({ on: a }).texts).toEqual(['Kept, and more']);
    expect([course.report, course.draft.text]).toEqual([
      { text: 'Kept', score: '75', status: 'failed' },
      'Kept, and more',
    ]);
  });

  test('what version 1 stored opens, and its grade is neither worked out again nor lowered', () => {
    const stored =
      '{"text":"Kept","endsAt":null,"savedAt":9,"score":75,"isChecked":true,"isCut":false,"answer":"Best"}';
    const resume = pack({ version: 1, schema: SavedAttempt1Schema }, { ...JSON.parse(stored), answer: null });
    course.record = { 'cmi.suspend_data': resume, [names.score]: '75', [names.status]: 'incomplete' };
    a.browserNotes.set(`scorm.1.["${pathOf()}","task","ana"]`, stored);
    const session = course.launch({ on: a, path: pathOf(7, 2) });
    expect(session.state).toMatchObject({ phase: { name: 'writing' }, draft: { text: 'Kept' } });
    expect(session.state.submission).toMatchObject({ text: 'Best', score: 75, modelsVersion: null });
    expect(course.record['cmi.suspend_data']).toBe(resume);
    session.handIn('Kept', 'A2');
    expect(course.report.score).toBe('75');
  });
});

test('with no platform, each visit is asked whose text it is, and clearing takes only one’s own', () => {
  const on = computer();
  const visit = () =>
    new Page(new ScormSession({ id: 'task', standard: '1.2', grading: TO_B2, minutes: 5 }, { path: '/', ...on }));
  visit().write('Ana’s', 500);
  const bo = visit();
  expect(bo.state).toMatchObject({ phase: { name: 'choosing' }, draft: draft(''), isAnonymous: true });
  bo.choose(bo.state.draft);
  bo.write('Bo’s');
  bo.do('clear');

  const ana = visit();
  expect(textsOf(ana)).toEqual(['Ana’s']);
  ana.choose();
  expect(ana.state.draft).toMatchObject(draft('Ana’s', 500));
  ana.do('clear');
  expect(on.tabNotes.names()).toEqual([]);
});

test('where the platform names nobody, a text of another attempt in the tab is a stranger’s', () => {
  const on = computer();
  const [ana, bo] = [new Course('1.2', 'changes'), new Course('1.2', 'changes')];
  bo.launch({ learner: '' }).type('Bo’s');
  ana.launch({ on, learner: '' }).type('Ana’s');
  const { offers, strangers } = bo.launch({ on, learner: '' }).state;
  expect(offers.map(({ text }) => text).sort()).toEqual(['Ana’s', 'Bo’s']);
  expect(strangers.map(({ text }) => text)).toEqual(['Ana’s']);
});

test('the platform is found past another site’s frame, or from the window that opened this one', () => {
  const API = {};
  const foreign = (parent) => Object.defineProperty({ parent }, 'API', { get: () => JSON.parse('') });
  expect(findPlayer({ parent: foreign({ API }) }, DIALECTS['1.2']).api).toBe(API);
  expect(findPlayer({ top: { opener: { parent: { API } } } }, DIALECTS['1.2']).api).toBe(API);
  const alone = {};
  expect(findPlayer(Object.assign(alone, { parent: alone, top: alone }), DIALECTS['1.2'])).toBeUndefined();
});
