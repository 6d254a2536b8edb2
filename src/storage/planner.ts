import * as v from 'valibot';

/** What a learner has typed in each box of the planner, by the box's id. */
export const PlannerSchema = v.record(v.string(), v.string());
export type PlannerNotes = v.InferOutput<typeof PlannerSchema>;

/** Whether every box of `earlier` is still in `later`. */
export function keepsNotes(later: PlannerNotes = {}, earlier: PlannerNotes = {}): boolean {
  return Object.entries(earlier).every(([box, note]) => (later[box] ?? '').includes(note));
}

export function hasNotes(notes: PlannerNotes = {}): boolean {
  return Object.values(notes).some((note) => note.trim());
}
