// Who is at a frame. It has no sign-in, so each visitor is an owner of their own, known only to their tab.
import * as v from 'valibot';
import { newId } from '../../../storage/collection';
import { tabNotes } from '../../../storage/notes';

/** The longest gap between a page's going and its frame's return that still counts as a reload. */
const RELOAD_MS = 60_000;

const VisitSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ owner: v.string(), historyLength: v.number(), leftAt: v.optional(v.number()) }),
);

/** One task, in the frames of one host. No page can frame the tutor and be sent what was written elsewhere. */
export interface Place {
  origin: string | undefined;
  taskId: string | undefined;
}

/** The first release kept all of a host's texts under this one owner. */
export const sharedOwner = ({ origin }: Place): string => `embed:${origin ?? ''}`;
export const newVisitor = (place: Place): string => `${sharedOwner(place)} ${newId()}`;
export const isVisitorOf = (place: Place, owner: string): boolean => `${owner} `.startsWith(`${sharedOwner(place)} `);

const noteFor = (place: Place): string => `visit.${sharedOwner(place)}.${place.taskId ?? ''}`;

/** This page's visitors, which outlast a host's changes of task even where the browser keeps no notes. */
const present = new Map<string, string>();

/**
 * A tab outlives one learner's sign-out and the next one's sign-in, and a frame is not told why it loads. But a reload
 * is quick, and adds nothing to the tab's history. A tab that crashed, or was put to sleep, never left.
 */
function visitorBeforeReload(note: string): string | undefined {
  const visit = v.safeParse(VisitSchema, tabNotes.get(note));
  if (!visit.success) return undefined;
  const { owner, historyLength, leftAt = Infinity } = visit.output;
  const loadedAt = Date.now() - performance.now();
  return historyLength === history.length && loadedAt - leftAt < RELOAD_MS ? owner : undefined;
}

export function visitorAt(place: Place): string {
  return present.get(noteFor(place)) ?? visitorBeforeReload(noteFor(place)) ?? newVisitor(place);
}

function noteVisits(leftAt?: number): void {
  for (const [note, owner] of present) {
    tabNotes.set(note, JSON.stringify({ owner, historyLength: history.length, leftAt }));
  }
}

export function beginVisit(place: Place, owner: string): void {
  present.set(noteFor(place), owner);
  noteVisits();
}

/** Goes on until the function that it gives is called. */
export function watchLeaving(): () => void {
  let leftAt: number | undefined;
  const note = ({ type }: Event): void => {
    if (type !== 'visibilitychange') leftAt = type === 'pagehide' ? Date.now() : undefined;
    noteVisits(leftAt);
  };
  const events = ['pagehide', 'pageshow', 'visibilitychange'];
  for (const type of events) addEventListener(type, note);
  return () => events.forEach((type) => removeEventListener(type, note));
}
