import { createHash } from 'node:crypto';
import { vi } from 'vitest';
import { Scorm12API, Scorm2004API } from 'scorm-again';
import { Notes } from '../../../storage/notes';
import { DIALECTS } from '../dialects';
import { joinAnswer } from '../parts';
import { decodeResume } from '../resume';
import { ScormSession } from '../session';
import { platformRuntime } from './runtime';

export const TO_B2 = { minWords: 120, target: 'B2' };
export const pathOf = (activity = 7, revision = 1) =>
  `/pluginfile.php/${activity}/mod_scorm/content/${revision}/index.html`;

/** Words that do not compress. */
export const noise = (bytes) =>
  createHash('shake256', { outputLength: bytes }).digest('base64').replace(/.{9}/g, '$& ').trim();

export const PLATFORMS = [
  ['1.2', 'changes'],
  ['1.2', 'everything'],
  ['2004', 'since-launch'],
];

function notes(map = new Map()) {
  return new Notes(() => ({
    length: map.size,
    key: (at) => [...map.keys()][at],
    getItem: (key) => map.get(key) ?? null,
    setItem: (key, value) => map.set(key, value),
    removeItem: (key) => map.delete(key),
  }));
}

export const computer = () => ({ browserNotes: notes(), tabNotes: notes() });

/** A session, with a short way to send it each event. */
export class Page {
  constructor(readonly session) {}

  get state() {
    return this.session.state;
  }

  get phase() {
    return this.state.phase;
  }

  get texts() {
    return this.state.offers.map(({ text }) => text);
  }

  do(type, details = {}) {
    this.session.dispatch({ type, ...details });
  }

  choose(version = this.state.offers[0]) {
    this.do('choose', { version });
  }

  write(text, endsAt = this.state.draft.endsAt) {
    this.do('write', { draft: { text, endsAt } });
  }

  /** Writes, and pauses for long enough to send it. */
  type(text) {
    this.write(text);
    vi.advanceTimersByTime(2000);
    this.do('tick');
  }

  /** Does what the tutor's frame does when asked. */
  answer(level = 'B2', result = {}) {
    const { text } = this.state.draft;
    this.do('checked', { checked: { text, level, wordCount: 150, flags: [], modelsVersion: 'm1', ...result } });
  }

  /** Writes a text and presses Hand in, and presses it again when asked "anyway?". */
  handIn(text, level = 'B2', result = {}) {
    this.write(text);
    this.do('hand-in');
    if (this.phase.name === 'ending') this.do('hand-in');
    this.answer(level, result);
    if (this.phase.name === 'doubting') this.do('hand-in');
  }

  /** Lets time pass with the page open and nobody at it. */
  idle(seconds) {
    for (let passed = 0; passed < seconds; passed += 5) {
      vi.advanceTimersByTime(5000);
      this.do('tick');
    }
  }
}

/** One learner's record in one activity, and the launches that write to it. */
export class Course {
  record = {};
  /**
   * With `down` the site cannot be reached, and a commit says "true" all the same, as Moodle's does.
   * With `swallows` it says "true" and saves nothing though the site answers, which no page can see.
   */
  line: 'works' | 'refuses' | 'down' | 'swallows' = 'works';
  requests = 0;
  /** Called after each commit. */
  onRequest;
  /** If set, probes wait here until a test calls them. */
  probes;
  /** As Moodle does with a completed, passed or failed attempt. */
  reopensForReview = false;
  /** As the 2004 standard allows, for an attempt that was opened and not suspended again. */
  endsUnsuspended = false;

  constructor(
    readonly standard,
    readonly habit,
  ) {}

  /** Loads the platform's page, which reads the record once. */
  player({ learner = 'ana', mode = undefined } = {}) {
    const { names, calls } = DIALECTS[this.standard];
    if (this.endsUnsuspended) {
      const { 'cmi.exit': exit, ...rest } = this.record;
      this.record = exit === 'suspend' ? rest : {};
    }
    const isClosed = this.reopensForReview && ['completed', 'passed', 'failed'].includes(this.report.status);
    return platformRuntime({
      judge: new (this.standard === '1.2' ? Scorm12API : Scorm2004API)({ logLevel: 5 }),
      calls,
      habit: this.habit,
      given: { ...this.record, [names.learner]: learner, [names.mode]: mode ?? (isClosed ? 'review' : 'normal') },
      store: (values) => {
        const { line } = this;
        this.requests++;
        if (line === 'works') this.record = this.habit === 'everything' ? values : { ...this.record, ...values };
        this.onRequest?.(values);
        return line !== 'refuses';
      },
    });
  }

  launch({
    on = computer(),
    path = pathOf(),
    learner,
    mode,
    api = this.player({ learner, mode }),
    faults,
    ...settings
  } = {}) {
    const rules = { id: 'task', standard: this.standard, grading: TO_B2, minutes: null, showsLevel: true };
    const probe = (answer) => {
      const isReachable = this.line !== 'down';
      if (this.probes) this.probes.push(() => answer(isReachable));
      else answer(isReachable);
    };
    return new Page(
      new ScormSession({ ...rules, ...settings }, { api: Object.assign(api, faults), path, probe, ...on }),
    );
  }

  /** What the teacher sees. */
  get report() {
    const { names } = DIALECTS[this.standard];
    const success = this.record[names.success];
    return {
      text: joinAnswer(Object.values(this.record))?.text,
      score: this.record[names.score],
      status: success === 'unknown' ? this.record[names.status] : success,
    };
  }

  get draft() {
    return decodeResume(this.record['cmi.suspend_data'] ?? '')?.draft;
  }
}
