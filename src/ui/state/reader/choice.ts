import type { ReaderChoice } from '../../../storage/task';

/** The reader takes up to 300 MB beside the page's own. Only Chromium tells the memory, rounded to a power of two. */
const LEAST_GIGABYTES = 4;
/** The reader must never take the room that saving a learner's work needs. */
const SPARE_BYTES = 50e6;

/** `offered` is an offer that was passed over. */
export const ANSWERS = ['yes', 'no', 'offered'] as const;

export interface Circumstances {
  /** False where memory is short, where nothing can be stored, and in a copy that was made without the reader. */
  isPossible: boolean;
  isStored: boolean;
  school: ReaderChoice | null;
  /** Of whoever uses this browser. */
  answer: (typeof ANSWERS)[number] | null;
}

export const hasMemory = (gigabytes: number | undefined): boolean => (gigabytes ?? Infinity) >= LEAST_GIGABYTES;

export function hasRoom(bytes: number, { quota = Infinity, usage = 0 }: StorageEstimate): boolean {
  return quota - usage >= bytes + SPARE_BYTES;
}

/** The choice that was made for the learner. `choice` is a frame's or a task's, and a school's no outranks it. */
export function decisionOf({ isPossible, school }: Circumstances, choice?: ReaderChoice): ReaderChoice | null {
  return !isPossible || school === 'off' ? 'off' : (choice ?? school);
}

/** A reader that is here already is used until somebody says no. */
export function isWanted(now: Circumstances, choice?: ReaderChoice): boolean {
  const decision = decisionOf(now, choice);
  return decision ? decision === 'on' : now.answer === 'yes' || (now.isStored && now.answer !== 'no');
}
