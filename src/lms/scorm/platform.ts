import { Connection } from './connection';
import { DIALECTS, type Dialect, type Outcome, type Values } from './dialects';
import { FULL_MARKS } from './grade';
import { splitAnswer, UNUSED_PART } from './parts';
import { decodeResume, encodeResume } from './resume';
import type { LaunchSettings } from './settings';
import type { SavedAttempt, Submission } from './attempt';

/** What the platform held at launch. It cannot be asked again: later calls only read the page's own cache. */
export interface PlatformRecord {
  learner: string;
  /** A teacher's preview counts as a review too. */
  isReview: boolean;
  isNew: boolean;
  isFinished: boolean;
  score: number | null;
  work: SavedAttempt | undefined;
  isUnreadable: boolean;
  hasAnswer: boolean;
  /** The platform's page is older than this launch, so all of this may be out of date. */
  isSecondHand: boolean;
}

/**
 * One commit. Moodle's 1.2 runtime notes a value as sent even if its commit fails, and afterwards sends only what has
 * changed. So a repeat goes after a decoy, which sets each value to a harmless other one.
 */
export type Write =
  | { kind: 'suspend' }
  | { kind: 'draft'; work: SavedAttempt; begins: boolean; isRepeat: boolean }
  | { kind: 'decoy' | 'hand-in'; work: SavedAttempt; submission: Submission };

export interface Delivery {
  isAccepted: boolean;
  /** Whether the whole draft fitted the resume data. */
  fits: boolean;
  /** False if an answer was sent and the platform's report cannot hold it. */
  isReadable: boolean;
}

/** Interactions are optional in SCORM 1.2, and a platform without them gives NaN. */
const partsHeld = (lms: Connection): number => parseInt(lms.get('cmi.interactions._count') ?? '');

/** Undefined if the platform withholds any of it, since writing blind could lower a grade or erase a draft. */
function readRecord(lms: Connection, { names }: Dialect): PlatformRecord | undefined {
  const values = [names.learner, names.mode, names.status, names.score, 'cmi.suspend_data'].map((name) =>
    lms.get(name),
  );
  if (values.includes(undefined)) return undefined;
  const [learner = '', mode = '', status = '', score = '', resume] = values;
  const work = resume ? decodeResume(resume) : undefined;
  const number = Math.floor(parseFloat(score));
  return {
    learner,
    isReview: ['review', 'browse'].includes(mode),
    isNew: ['', 'not attempted', 'unknown'].includes(status),
    isFinished: ['completed', 'passed', 'failed'].includes(status),
    score: Number.isFinite(number) ? Math.min(FULL_MARKS, Math.max(0, number)) : null,
    work,
    isUnreadable: Boolean(resume) && !work,
    hasAnswer: score !== '' || partsHeld(lms) > 0,
    isSecondHand: lms.markUsed(),
  };
}

/** The learning platform, in this product's terms. */
export class Platform {
  readonly #startedAt = Date.now();

  private constructor(
    private readonly lms: Connection,
    private readonly settings: LaunchSettings,
    readonly record: PlatformRecord,
  ) {}

  static open(api: object | undefined, settings: LaunchSettings): Platform | undefined {
    const dialect = DIALECTS[settings.standard];
    const lms = api && new Connection(api, dialect);
    const record = lms?.start() ? readRecord(lms, dialect) : undefined;
    return lms && record && new Platform(lms, settings, record);
  }

  get #dialect(): Dialect {
    return DIALECTS[this.settings.standard];
  }

  write(write: Write): Delivery {
    const dialect = this.#dialect;
    const session = dialect.session(Math.max(0, Date.now() - this.#startedAt) / 1000);
    if (write.kind === 'suspend') return { ...this.#send(session), fits: true };

    // Only the hand-in itself notes that it was made, so the next launch never takes a decoy for it.
    const noted = write.kind === 'hand-in' ? { ...write.work, submission: write.submission } : write.work;
    const { data, fits } = encodeResume(noted, dialect.resumeLimit);
    const resume = { 'cmi.suspend_data': data, ...session };
    if (write.kind === 'draft') {
      const values = { ...resume, ...(write.begins && dialect.outcome('incomplete')) };
      if (write.isRepeat && dialect.decoy) this.#send(this.#decoysFor(values));
      return { ...this.#send(values), fits };
    }

    const count = partsHeld(this.lms);
    const values = { ...resume, ...this.#report(write.submission, count || 0) };
    const { isAccepted, isReadable } = this.#send(
      write.kind === 'decoy' ? this.#decoysFor(values) : values,
      write.kind,
    );
    return { isAccepted, fits, isReadable: isReadable && !Number.isNaN(count) };
  }

  /** Only after an accepted commit: some platforms then write back all that they cached at launch. */
  end(): void {
    this.lms.end();
  }

  #outcomeOf({ score, verdict, savedAt }: Submission): Outcome {
    if (score === FULL_MARKS) return this.settings.grading.target ? 'passed' : 'completed';
    // Moodle reopens a failed attempt for review alone, so a text that can still be made to count is incomplete.
    const isLast = verdict === 'below-target' || this.settings.minutes !== null;
    return score !== null && isLast && savedAt > 0 ? 'failed' : 'incomplete';
  }

  #report(submission: Submission, count: number): Values {
    const dialect = this.#dialect;
    const { text, score } = submission;
    const parts = splitAnswer(text ?? '', dialect.responseLimit);
    const responses = Array.from({ length: Math.max(count, parts.length) }, (_, index) =>
      Object.entries(dialect.response(index, parts[index] ?? UNUSED_PART)),
    );
    return {
      ...Object.fromEntries(responses.flat()),
      ...(score !== null && dialect.score(score)),
      ...dialect.outcome(this.#outcomeOf(submission)),
    };
  }

  #decoysFor(values: Values): Values {
    const decoys = Object.entries(values).map(([name, value]) => [name, this.#dialect.decoy?.(name, value) ?? value]);
    return Object.fromEntries(decoys) as Values;
  }

  #send(values: Values, kind?: Write['kind']): Omit<Delivery, 'fits'> {
    const refused = this.lms.send(values);
    // A strict platform may refuse a decoy's value, and needs none.
    const isAccepted = refused?.every((name) => kind === 'decoy' || name.startsWith('cmi.interactions.')) ?? false;
    return { isAccepted, isReadable: !refused?.length };
  }
}
