import { createStore, type StoreApi } from 'zustand';
import { shallow } from 'zustand/shallow';
import { newId } from '../../../storage/collection';
import type { Database } from '../../../storage/database';
import { keepDraft, type Check } from '../../../storage/drafts';
import { blankWriting, contentOf, writings, type Content, type Writing } from '../../../storage/records';
import { dropNote, noteUnsaved, saveWriting } from '../../../storage/saving';
import { differenceOf } from '../../shared/editor/difference';
import type { DocumentStore } from '../document/store';
import { adopt, handOverFixes } from '../document/transitions';
import { isSample } from '../../shared/tasks/sample';

const SAVE_DELAY_MS = 400;

export interface SaveStatus {
  /** False from a change until it is on the disk. */
  isSaved: boolean;
  /** The id of the copy that holds another tab's words, if this tab would have overwritten them. */
  copyId: string | null;
}

/** Whether most of `before` is still there in `after`, as it is after an ordinary edit. */
function keepsMostOf(before: string, after: string): boolean {
  const { start, endBefore } = differenceOf(before, after);
  return 2 * (endBefore - start) <= before.length;
}

/** Storage's subscription to a document: it saves changes, keeps drafts, and brings in the changes of other tabs. */
export class Keeper {
  readonly status: StoreApi<SaveStatus> = createStore<SaveStatus>(() => ({ isSaved: true, copyId: null }));
  readonly #id = newId();
  /** The document as a record. */
  #writing: Writing;
  /** The stored record that the document last took its text from, or that was saved from it. */
  #stored: Writing | undefined;
  /** Another tab's text that may be overwritten, since the learner has it in front of them. */
  #seen: string | null;
  /** Set from another tab's change until the next change here. */
  #followed = false;
  #isAdopting = false;
  #erasures: number;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** The database must have read `writings`. Nothing is stored until the first change. */
  constructor(
    private readonly database: Database,
    private readonly document: DocumentStore,
    writing: Writing,
  ) {
    this.#writing = writing;
    this.#stored = database.get(writings, writing.id);
    this.#seen = writing.text;
    this.#erasures = database.erasures;
    // For the document's whole life: a check whose level the learner has seen may end after they have left the screen.
    document.subscribe(
      ({ checked }) => checked,
      (checked) => checked && void this.#keepDraft(checked),
    );
  }

  get writing(): Writing {
    return this.#writing;
  }

  /** Goes on until the function that it gives is called. */
  start(): () => void {
    const { document } = this;
    const stops = [
      document.subscribe(contentOf, (content) => this.#isAdopting || this.#change(content), { equalityFn: shallow }),
      // The answer as it stood at the end is kept even if no check follows.
      document.subscribe(
        ({ examEnd }) => examEnd?.text,
        (text) => text?.trim() && !this.#isAdopting && void this.#keepDraft({ text, assessment: null, fixes: [] }),
      ),
      this.database.subscribe(() => this.#follow()),
    ];
    this.#follow();
    return () => {
      this.#keepFixedText();
      for (const stop of stops) stop();
      void this.save();
    };
  }

  /** Saves now what would be saved in a moment. */
  async save(): Promise<void> {
    if (this.#timer === undefined) return;
    this.#stopTimer();
    await saveWriting(this.database, this.#writing, this.#seen, (copyId) => this.status.setState({ copyId }));
    this.#follow();
  }

  #stopTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #change(content: Content): void {
    const before = this.#writing;
    const updatedAt = Math.max(Date.now(), before.updatedAt + 1);
    this.#writing = { ...before, ...content, updatedAt, savedBy: this.#id };
    // Replacing words that arrived from another tab may be a slip, so they are kept as a copy.
    if (this.#followed && !keepsMostOf(before.text, content.text)) this.#seen = null;
    this.#followed = false;
    noteUnsaved(this.#writing, this.#seen);
    this.#timer ??= setTimeout(() => void this.save(), SAVE_DELAY_MS);
    if (this.status.getState().isSaved) this.status.setState({ isSaved: false });
  }

  async #keepDraft(check: Omit<Check, 'isSample'>): Promise<void> {
    void this.save();
    await keepDraft(this.database, this.#writing, { ...check, isSample: isSample(check.text) });
  }

  /** A fix brings a new level without a check. My texts and the report must show that level too. */
  #keepFixedText(): void {
    const { review, changes, beforeFix, fixes } = this.document.getState();
    const lacksLastFix = beforeFix !== null && changes !== null;
    if (!review?.isFinished || lacksLastFix || !fixes.some(({ isTaken }) => isTaken)) return;
    this.document.act(handOverFixes, fixes);
    void this.#keepDraft({ text: review.text, assessment: review.assessment, fixes });
  }

  #follow(): void {
    const { database } = this;
    const { id, owner, task } = this.#writing;
    const wasErased = database.erasures !== this.#erasures;
    this.#erasures = database.erasures;
    if (wasErased) this.#stopTimer();
    if (this.#timer !== undefined || database.isUnsaved(writings, id)) return;
    if (!this.status.getState().isSaved) {
      dropNote(this.#id);
      this.status.setState({ isSaved: true });
    }
    const stored = database.get(writings, id);
    if (stored === this.#stored && !wasErased) return;
    this.#stored = stored;
    if (stored?.savedBy === this.#id) return;
    this.#seen = stored?.text ?? '';
    this.#followed = true;
    this.#writing = stored ?? blankWriting(owner, task);
    this.#isAdopting = true;
    this.document.act(adopt, contentOf(this.#writing));
    this.#isAdopting = false;
  }
}
