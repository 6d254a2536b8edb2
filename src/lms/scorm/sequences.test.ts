import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { gradeOf } from './grade';
import { AWAY_MS } from './reducer';
import { decodeResume } from './resume';
import { computer, Course, PLATFORMS, TO_B2 } from './testing/course';

const MINUTES = 10;
const scoreOf = (text) => gradeOf(TO_B2, { level: text.slice(0, 2), wordCount: 150, flags: [] }).score;

const ACTS = [
  'type',
  'type',
  'type',
  'hand in',
  'hand in',
  'hand in',
  'press',
  'press',
  'go back',
  'stay',
  'stay',
  'choose',
];
const OTHERS = ['pause', 'pause', 'idle', 'sleep', 'close', 'crash', 'new tab', 'new attempt'];
const step = fc.record({
  page: fc.nat(5),
  does: fc.constantFrom(...ACTS, ...OTHERS),
  level: fc.constantFrom('A2', 'B1', 'B2', 'B2'),
  line: fc.constantFrom('works', 'works', 'works', 'works', 'refuses', 'down'),
  /** The line goes down after so many probes have come back. */
  cutAfter: fc.constantFrom(0, 1, 1, 1, 2, 3, 9, 9, 9),
  /** Whether the learner at once tries to go back from a hand-in that did not get through. */
  givesUp: fc.boolean(),
});

function deepFreeze(value) {
  if (value && typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
}

/** Two computers and their tabs. What it expects comes from what the learner did, and not from the pages' state. */
class World {
  tabs = [];
  /** The tab whose code is running. */
  acting;
  /** Texts that a page said were sent, in this attempt. */
  sent = [];
  fault;

  constructor(
    readonly course,
    readonly minutes,
    readonly seen,
  ) {
    course.probes = [];
    // A session takes whatever a commit throws for a refusal, so a broken rule is thrown later.
    course.onRequest = (values) => {
      try {
        this.checkRequest(values);
      } catch (error) {
        this.fault ??= error;
      }
    };
    this.places = [0, 1].map(() => ({ on: computer(), typed: '' }));
    for (const place of this.places) this.open(place);
    this.answerProbes();
  }

  open(place) {
    const tab = { place, touchedAt: Date.now(), isAway: false, isLaunching: true, typed: new Set(), tried: new Set() };
    const { record, requests } = this.course;
    const { writer } = place;
    this.acting = place.writer = tab;
    tab.page = this.course.launch({ on: place.on, minutes: this.minutes });
    const { mode, submission, draft } = tab.page.state;
    tab.isLaunching = false;
    if (mode === 'review') {
      place.writer = writer;
      expect([this.course.record, this.course.requests], 'a review writes nothing').toEqual([record, requests]);
    }
    const reachable = [...tab.page.texts, submission?.text, draft.text];
    if (place.typed) expect(reachable, 'the last text typed on this computer').toContain(place.typed);
    this.tabs.push(tab);
    this.own(tab);
  }

  /** Probes come back later, and must be known as their tab's. */
  own(tab) {
    for (const probe of this.course.probes) probe.tab ??= tab;
  }

  run(tab, action) {
    this.acting = tab;
    if (Date.now() - tab.touchedAt > AWAY_MS) tab.isAway = true;
    const before = tab.page.state;
    deepFreeze(before);
    action(tab.page);
    if (this.fault) throw this.fault;
    this.own(tab);
    const { phase, submission, draft, standing, question, mode } = tab.page.state;
    for (const name of [phase.news ?? phase.name, standing, mode, question && 'question']) this.seen.add(name);
    // Handing in a text that was chosen gives up the others, as typing in it does.
    if (draft.savedAt !== before.draft.savedAt && draft.by === before.id && mode === 'normal')
      tab.place.typed = draft.text;
    if (phase.name === 'checking' && before.phase.name !== 'checking' && !tab.isAway) tab.isHandingIn = true;
    if (phase !== before.phase && ['sent', 'resent'].includes(phase.news)) {
      expect(submission.text.trim(), 'nothing empty is sent').not.toBe('');
      expect(tab.delivered, '"sent" is true').toBe(submission.text);
      this.sent.push(submission.text);
    }
    if (mode === 'normal' && (before.draft.endsAt ?? Infinity) <= Date.now() && before.phase.name !== 'choosing') {
      if (before.phase.name !== 'finished') expect(draft.text, 'a timed text is frozen').toBe(before.draft.text);
    }
  }

  checkRequest(values) {
    const tab = this.acting;
    const state = tab.page?.state;
    const text = decodeResume(values['cmi.suspend_data'] ?? '')?.draft.text;
    if (this.course.line === 'works') {
      const { text: answer, score } = this.course.report;
      if (state?.outbox?.submission && answer === state.outbox.submission.text && Number(score) === scoreOf(answer)) {
        tab.delivered = answer;
      }
    }
    if (tab.isLaunching) return;
    expect(state.mode, 'only a normal launch writes').toBe('normal');
    expect(tab.place.writer === tab, 'one browser has one writer').toBe(true);
    if (tab.isAway && !tab.isHandingIn && tab.typed.has(text)) {
      expect(tab.tried, 'a page that was left only retries').toContain(text);
    }
    const answer = Object.values(values)
      .find((value) => value.startsWith('[1/1] '))
      ?.slice(6)
      .trim();
    if (tab.typed.has(answer)) {
      expect(tab.isHandingIn, 'a hand-in was asked for, and not taken back').toBe(true);
      expect(['sending', 'refused', 'finished'], 'a hand-in is never unseen').toContain(state.phase.name);
    }
  }

  answerProbes(cutAfter = Infinity) {
    for (let count = 0; this.course.probes.length > 0; count++) {
      const probe = this.course.probes.shift();
      if (count === cutAfter) this.course.line = 'down';
      if (this.tabs.includes(probe.tab)) this.run(probe.tab, probe);
    }
  }

  pass(seconds, cutAfter) {
    vi.advanceTimersByTime(seconds * 1000);
    for (const tab of this.tabs) this.run(tab, (page) => page.do('tick'));
    this.answerProbes(cutAfter);
  }

  /** The learner acts only on what the page shows. */
  act(tab, does, text) {
    const { page } = tab;
    const { phase, question, standing, offers, draft, mode } = page.state;
    if (standing === 'displaced' || (question && does !== 'stay')) return;
    const present = () => {
      tab.touchedAt = Date.now();
      tab.isAway = false;
      for (const typed of tab.typed) tab.tried.add(typed);
    };
    if (does === 'stay' && question) {
      present();
      this.run(tab, () => page.do('stay'));
    } else if (does === 'choose') {
      if (!['choosing', 'finished'].includes(phase.name)) return;
      this.run(tab, () => page.choose(offers[0] ?? draft));
    } else if (does === 'go back') {
      this.run(tab, () => page.do('keep-writing'));
      if (page.phase.name === 'writing') tab.isHandingIn = false;
    } else if (does !== 'stay') {
      if (does !== 'press' && phase.name === 'writing') {
        this.run(tab, () => page.write(text, draft.endsAt ?? (this.minutes && Date.now() + this.minutes * 60_000)));
        if (page.state.draft.text === text && mode === 'normal') {
          tab.place.typed = text;
          tab.typed.add(text);
          if (!tab.isAway) tab.tried.add(text);
        }
      }
      if (does !== 'type' && !page.state.question) {
        if (page.phase.name === 'late') present();
        this.run(tab, () => page.do('hand-in'));
        if (page.phase.name === 'ending') this.run(tab, () => page.do('hand-in'));
      }
    } else return;
    if (Date.now() - tab.touchedAt > AWAY_MS) tab.isAway = true;
    tab.touchedAt = Date.now();
    this.run(tab, () => page.do('touch'));
  }

  take({ page, does, level, line, cutAfter, givesUp }, index) {
    // Most steps go to the latest tab of one computer.
    const place = this.places[page % 2];
    const tabs = this.tabs.filter((each) => each.place === place);
    const tab = page < 4 ? tabs.at(-1) : tabs[0];
    this.course.line = line;
    this.pass(0.1);
    if (ACTS.includes(does) && !tab.page.state.hasEnded) {
      if (does === 'type' || does === 'hand in') this.act(tab, 'choose');
      this.act(tab, does, `${level} text ${index}.`);
    } else if (does === 'pause') this.pass(30, cutAfter);
    else if (does === 'idle') for (const seconds of [5, 30, 200, 200]) this.pass(seconds, cutAfter);
    else if (does === 'sleep') this.pass(7200);
    else {
      if (does === 'close') this.run(tab, () => tab.page.do('close'));
      if (does !== 'new tab') this.tabs = this.tabs.filter((each) => each !== tab);
      if (does === 'new attempt' && tab.page.state.mode === 'review') [this.course.record, this.sent] = [{}, []];
      this.open(place);
    }
    this.letTutorsAnswer();
    this.answerProbes(cutAfter);
    if (givesUp && ACTS.includes(does) && tab.page.phase.name === 'refused') this.act(tab, 'go back');
  }

  letTutorsAnswer() {
    for (const tab of this.tabs) this.run(tab, (page) => page.answer(page.state.draft.text.slice(0, 2)));
  }

  /** With the line back, and the pages still open, nothing is left waiting. */
  settle() {
    this.course.line = 'works';
    this.pass(30);
    for (const { page } of this.tabs) expect(page.state.outbox, 'retries go on').toBeNull();
  }

  /** Once each computer has been opened again, the teacher has a whole answer with its own grade. */
  reopenAll() {
    this.tabs = [];
    for (const place of this.places) {
      this.open(place);
      this.answerProbes();
    }
    const { text, score } = this.course.report;
    if (score !== undefined) expect(Number(score)).toBe(scoreOf(text));
    if (this.course.reopensForReview) return;
    expect(Number(score ?? 0), 'the best grade stands').toBeGreaterThanOrEqual(Math.max(0, ...this.sent.map(scoreOf)));
  }
}

afterEach(() => vi.useRealTimers());

test.each(PLATFORMS)(
  'SCORM %s (%s): the rules hold for any order of tabs, absences and outages',
  (...kind) => {
    vi.useFakeTimers();
    const seen = new Set();
    const steps = fc.array(step, { minLength: 10, maxLength: 30, size: 'max' });
    const property = fc.property(
      steps,
      fc.boolean(),
      fc.constantFrom(null, null, MINUTES),
      (taken, isMoodle, minutes) => {
        const world = new World(Object.assign(new Course(...kind), { reopensForReview: isMoodle }), minutes, seen);
        taken.forEach((each, index) => world.take(each, index));
        world.settle();
        world.reopenAll();
      },
    );
    fc.assert(property, { seed: 1, numRuns: 80 });
    const reached = ['sent', 'resent', 'refused', 'outranked', 'late', 'question', 'displaced', 'review', 'choosing'];
    expect([...seen]).toEqual(expect.arrayContaining(reached));
  },
  60_000,
);
