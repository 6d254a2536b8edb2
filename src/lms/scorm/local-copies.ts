import * as v from 'valibot';
import type { Notes } from '../../storage/notes';
import { upgradeAttempt, SavedAttempt1Schema, SavedAttemptSchema, type SavedAttempt } from './attempt';

export interface Stores {
  browserNotes: Notes;
  tabNotes: Notes;
}

export interface Owner {
  /** Tells two activities apart that were made from one package. */
  path: string;
  id: string;
  /** Empty where the platform names nobody. */
  learner: string;
}

export interface Copy extends SavedAttempt {
  name: string;
  note: string;
}

const json = <T>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T> =>
  v.pipe(v.string(), v.parseJson(), schema);
const KeySchema = json(v.tuple([v.string(), v.string(), v.string()]));
const CopySchema = json(v.union([SavedAttemptSchema, v.pipe(SavedAttempt1Schema, v.transform(upgradeAttempt))]));

/** Moodle's path holds a number that rises when the package is replaced. */
const activityOf = (path: string): string => path.replace(/(\/mod_scorm\/content)\/\d+\//, '$1/');

/** A learner's whole work in one activity, on this computer. Each launch has its own copy, so no tab erases another's. */
export class LocalCopies {
  readonly #notes: Notes;
  readonly #name: string;

  constructor(
    { browserNotes, tabNotes }: Stores,
    private readonly owner: Owner,
    launch: string,
  ) {
    this.#notes = owner.learner ? browserNotes : tabNotes;
    this.#name = `scorm.2.${JSON.stringify([owner.path, owner.id, owner.learner, launch])}`;
  }

  /** The copies of this activity, and those of `attempt` under any path that a replaced package had. */
  read(attempt: string | undefined): Copy[] {
    return this.#notes.names().flatMap((name) => {
      const key = v.safeParse(KeySchema, /^scorm\.[12]\.(.*)/.exec(name)?.[1]);
      if (!key.success || key.output[2] !== this.owner.learner) return [];
      const note = this.#notes.get(name) ?? '';
      const copy = v.safeParse(CopySchema, note);
      if (!copy.success) return [];
      const [path, id] = key.output;
      const isHere = activityOf(path) === activityOf(this.owner.path) && id === this.owner.id;
      // Version 1 named no attempt, so its copies of all activities look alike.
      const isThisAttempt = copy.output.attempt === attempt && !name.startsWith('scorm.1.');
      return isHere || isThisAttempt ? [{ ...copy.output, name, note }] : [];
    });
  }

  /** Says whether the browser kept it. */
  write(work: SavedAttempt): boolean {
    const note = JSON.stringify(work);
    this.#notes.set(this.#name, note);
    return this.#notes.get(this.#name) === note;
  }

  /** Spares a copy that its own tab has changed since it was read. */
  drop(copies: Copy[]): void {
    for (const { name, note } of copies) if (this.#notes.get(name) === note) this.#notes.remove(name);
  }

  dropOwn(): void {
    this.#notes.remove(this.#name);
  }
}

/**
 * Names the one launch in this browser that may write to a learner's activity: the latest, which alone has seen what
 * the others left. It is not a Web Lock, since those need HTTPS and a school's platform may lack it.
 */
export class WriterNote {
  readonly name: string;

  constructor(
    private readonly notes: Notes,
    { path, id, learner }: Owner,
    private readonly launch: string,
  ) {
    this.name = `scorm.writer.${JSON.stringify([activityOf(path), id, learner])}`;
    // In a full storage, the earlier launch's name must not stay.
    notes.remove(this.name);
    notes.set(this.name, launch);
  }

  isTaken(): boolean {
    return (this.notes.get(this.name) ?? this.launch) !== this.launch;
  }
}
