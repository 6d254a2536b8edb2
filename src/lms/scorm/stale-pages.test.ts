// A page sees only what the platform held at its launch, and cannot see whether a commit arrived.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Notes } from '../../storage/notes';
import { DIALECTS } from './dialects';
import { mayGoBack, mayOpen } from './state';
import { computer, Course, noise, PLATFORMS } from './testing/course';
import { BLANK } from './attempt';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe.each(PLATFORMS)('SCORM %s, on a platform whose commits carry %s', (standard, habit) => {
  const { calls, resumeLimit } = DIALECTS[standard];
  const PASSED = { text: 'Better', score: '100', status: 'passed' };
  let course, a, b;
  beforeEach(() => ([course, a, b] = [new Course(standard, habit), computer(), computer()]));

  function startTest(on, minutes, text) {
    const page = course.launch({ on, minutes });
    page.write('', Date.now() + minutes * 60_000);
    page.type(text);
    return page;
  }

  describe('a page left open', () => {
    test('hands in nothing at the deadline, and its text is frozen', () => {
      const left = startTest(a, 20, 'Thirty words');
      left.idle(600);
      course.launch({ on: b, minutes: 20 }).handIn('Better');
      left.idle(900);
      left.write('Thirty words, and more');
      left.answer('A1');
      left.do('close');
      expect([left.phase.name, left.state.draft.text, course.report]).toEqual(['late', 'Thirty words', PASSED]);
    });

    test('hands in the frozen text when its learner comes back and says so', () => {
      const left = startTest(a, 20, 'Better');
      left.idle(1500);
      left.do('hand-in');
      left.answer();
      expect(course.report).toEqual(PASSED);
    });

    test('asks before it sends a space typed into an old draft, and a new launch has both texts', () => {
      const left = course.launch({ on: a });
      left.type('Five words and no more');
      left.idle(600);
      course.launch({ on: b }).type('The whole essay');
      left.do('touch');
      left.type('Five words and no more ');
      left.idle(60);
      left.do('hurry');
      left.do('close');
      expect([left.state.question, course.draft.text]).toEqual([{ held: null }, 'The whole essay']);
      expect(course.launch({ on: a }).texts.sort()).toEqual(['Five words and no more ', 'The whole essay']);
    });

    test('goes on with what its learner was doing, once they say that they were nowhere else', () => {
      const left = course.launch();
      left.type('Better');
      left.idle(600);
      left.do('hand-in');
      left.answer();
      expect(course.report.text).toBeUndefined();
      left.do('stay');
      left.answer();
      expect(course.report).toEqual(PASSED);
    });

    test('asks nothing of a learner who has been reading it', () => {
      const page = course.launch();
      for (let turn = 0; turn < 10; turn++) {
        page.idle(120);
        page.do('touch');
      }
      page.type('Thought out');
      expect([page.state.question, course.draft.text]).toEqual([null, 'Thought out']);
    });

    test('does not wake next day and send a draft over the evening’s work', () => {
      const shut = course.launch({ on: a });
      course.line = 'down';
      shut.type('At school');
      course.line = 'works';
      vi.advanceTimersByTime(18 * 3600_000);
      course.launch({ on: b }).type('At home');
      shut.idle(60);
      expect([shut.state.question, course.draft.text]).toEqual([{ held: null }, 'At home']);
    });

    test('a package loaded again inside an old page of the platform asks too', () => {
      const api = course.player();
      course.launch({ on: a, api }).type('Old');
      course.launch({ on: b }).type('New');
      const again = course.launch({ on: a, api, faults: { [calls.start]: () => 'true' } });
      again.type('Old ');
      expect([again.state.question, course.draft.text]).toEqual([{ held: null }, 'New']);
    });
  });

  describe('two tabs', () => {
    test('the older one sends nothing, even after the newer has closed', () => {
      const older = course.launch({ on: a });
      older.type('Short');
      const newer = course.launch({ on: a });
      newer.handIn(noise(600));
      newer.do('close');
      const { record } = course;
      older.handIn('Short.', 'A2');
      older.do('stay');
      older.idle(30);
      older.do('close');
      expect([older.state.standing, course.report.score]).toEqual(['displaced', '100']);
      expect(course.record).toBe(record);
    });

    test('the newer one sends what the older had not', () => {
      course.launch({ on: a }).write('Just typed');
      course.launch({ on: a });
      expect(course.draft.text).toBe('Just typed');
    });

    test('another learner, another activity and a review displace nobody', () => {
      const page = course.launch({ on: a });
      for (const other of [{ learner: 'bo' }, { id: 'other' }, { mode: 'review' }]) {
        new Course(standard, habit).launch({ on: a, ...other });
      }
      page.handIn('Better');
      expect(course.report).toEqual(PASSED);
    });

    test('a browser that forbids storage still hands in', () => {
      const browserNotes = new Notes(() => JSON.parse(''));
      course.launch({ on: { ...a, browserNotes } }).handIn('Better');
      expect(course.report).toEqual(PASSED);
    });
  });

  describe('a test that has run out', () => {
    test('is not handed in by opening it', () => {
      startTest(a, 1, 'An old draft');
      vi.advanceTimersByTime(3600_000);
      const opened = course.launch({ on: b, minutes: 1 });
      opened.idle(30);
      opened.answer();
      expect([opened.phase.name, course.report]).toEqual(['late', { status: 'incomplete' }]);
    });

    test('with no text is never said to be sent', () => {
      const page = startTest(a, 1, ' ');
      page.idle(70);
      page.do('hand-in');
      page.answer(null);
      expect([page.phase.name, course.report]).toEqual(['late', { status: 'incomplete' }]);
    });
  });

  describe('a cut copy', () => {
    const long = noise(resumeLimit);

    test('never replaces the whole answer', () => {
      course.launch({ on: a }).handIn(long, 'B1');
      const other = course.launch({ on: b });
      expect([mayOpen(other.state, other.state.offers[0]), mayOpen(other.state, BLANK)]).toEqual([false, true]);
      other.choose();
      other.handIn(other.texts[0], 'B2');
      expect(course.report).toEqual({ text: long, score: '75', status: 'failed' });
    });

    test('of a draft goes only once it has been added to, and the learner has been asked', () => {
      course.launch({ on: a }).type(long);
      const other = course.launch({ on: b });
      const part = other.state.draft.text;
      other.handIn(part);
      other.do('hand-in');
      expect(other.phase.name).toBe('cut');
      other.handIn(`${part} The end.`);
      expect([other.phase.name, course.report.text]).toEqual(['cut', undefined]);
      other.do('hand-in');
      other.answer();
      expect(course.report.text).toMatch(/ The end\.$/);
    });
  });

  describe.each(['refuses', 'down'])('a line that fails (%s)', (line) => {
    test('a hand-in that the learner goes back from is delivered by no draft, and by no later launch', () => {
      const page = course.launch({ on: a });
      course.line = line;
      page.handIn('Refused');
      expect(page.phase.name).toBe('refused');
      page.do('keep-writing');
      course.line = 'works';
      page.type('Refused, and more');
      page.idle(30);
      course.launch({ on: a });
      expect([course.draft.text, course.report]).toEqual(['Refused, and more', { status: 'incomplete' }]);
    });

    test('a hand-in is not called sent until it has arrived, however long that takes', () => {
      const page = course.launch();
      course.line = line;
      page.handIn('Better');
      page.idle(1800);
      expect([page.phase.name, page.state.submission]).toEqual(['refused', null]);
      course.line = 'works';
      page.idle(25);
      expect([page.phase, course.report]).toEqual([{ name: 'finished', news: 'sent' }, PASSED]);
    });

    test('a hand-in that fails at the last moment cannot be gone back from, and then arrives whole', () => {
      const api = course.player();
      const page = course.launch({ api });
      const set = api[calls.set];
      api[calls.set] = (name, value) => {
        if (name.includes('score')) course.line = line;
        return set(name, value);
      };
      page.handIn(noise(600));
      expect([page.phase.name, mayGoBack(page.state), course.report.text]).toEqual(['refused', false, undefined]);
      api[calls.set] = set;
      course.line = 'works';
      page.idle(10);
      expect([page.phase.news, course.report]).toEqual(['sent', { ...PASSED, text: noise(600) }]);
    });

    test.each([120, 1800])('a draft arrives after %i seconds of it, with the status that was lost too', (seconds) => {
      course.line = line;
      const page = course.launch();
      page.type('Typed in the outage');
      page.idle(seconds);
      expect(page.state.problems).toEqual(['draft-waiting']);
      course.line = 'works';
      page.idle(25);
      expect([course.draft.text, page.state.problems]).toEqual(['Typed in the outage', []]);
      page.write('Typed after it');
      page.do('stay');
      page.idle(5);
      expect(course.report.status).toBe('incomplete');
    });
  });

  describe('closing', () => {
    test('two seconds after typing, the draft has gone, though a closing page can send nothing', () => {
      const page = course.launch();
      page.type('Last words');
      course.line = 'refuses';
      page.do('close');
      expect(course.draft.text).toBe('Last words');
    });

    test('at once still tries', () => {
      const page = course.launch();
      page.write('Last words');
      page.do('close');
      expect(course.draft.text).toBe('Last words');
    });

    test('typing with no pause is sent every 15 seconds', () => {
      const page = course.launch();
      for (let second = 0; second <= 30; second++) {
        page.write('a'.repeat(second + 1));
        vi.advanceTimersByTime(1000);
      }
      expect([course.requests, course.draft.text.length]).toEqual([2, 16]);
    });
  });

  describe('an attempt that is reopened for review only', () => {
    beforeEach(() => (course.reopensForReview = true));

    test('shows a better hand-in that the platform lacks, and a new attempt offers its text', () => {
      const other = course.launch({ on: b });
      course.launch({ on: a }).handIn('Better');
      other.handIn('Weak', 'A2');
      const { requests } = course;
      const review = course.launch({ on: a });
      expect([review.state.mode, ...review.state.problems, course.requests]).toEqual([
        'review',
        'lost-closed',
        requests,
      ]);
      expect(review.texts).toContain('Better');

      course.record = {};
      const next = course.launch({ on: a });
      next.choose();
      next.handIn(next.state.draft.text);
      expect(course.report).toEqual(PASSED);
    });

    test('is not one with a text that is too short, which can still be finished', () => {
      course.launch().handIn('Short', 'B2', { wordCount: 60 });
      expect(course.launch().state.mode).toBe('normal');
    });
  });
});

test('a 2004 attempt that is only looked at is suspended again', () => {
  const course = Object.assign(new Course('2004', 'since-launch'), { endsUnsuspended: true });
  course.launch().type('Kept');
  course.launch().do('close');
  expect(course.launch().state.draft.text).toBe('Kept');
});
