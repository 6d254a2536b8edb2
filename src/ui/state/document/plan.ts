// The plan on the screen, and what it lets the text show.
import { isOfHints, isRewriting, type Job } from '../../../engine/plan/job';
import { meets, overlaps, type Span } from '../../../engine/text/span';
import { isHint, standsAlone, type HintNote, type Note } from './notes';

/** `isOver` means that the latest check would no longer set it. That does not show that it was done well. */
export type PlannedJob = Job & { isOver?: boolean };

/** Its offsets are into the text that was checked. */
export interface Plan {
  jobs: PlannedJob[];
  /** The key of the job that the text marks. */
  inHand: string | undefined;
  /** The worst few sentences. */
  shaded: Span[];
  /** Made from an unfinished result, so the finished one may better it. */
  isProvisional: boolean;
  /** The text's length when the plan was made. */
  wordCount: number;
}

export function jobInHand(plan: Plan | null): PlannedJob | undefined {
  return plan?.jobs.find(({ key }) => key === plan.inHand);
}

/** Whatever hint stands at one of the job's places, so a wrong try stays in the job. A sentence gets its hints once rewritten. */
export function hintsOf(job: PlannedJob, shown: Note[]): HintNote[] {
  const places = isOfHints(job) ? job.places : isRewriting(job) && job.isOver ? job.places.slice(0, 1) : [];
  return shown.filter(isHint).filter((note) => places.some((place) => meets(place, note)));
}

/** Whether the tutor has no more to say in this job. */
export function isSpent(job: PlannedJob, shown: Note[]): boolean {
  return (isOfHints(job) || job.isOver === true) && hintsOf(job, shown).length === 0;
}

/** The notes that the text marks, and those of them that "Next hint" goes through. */
export function focusOn(plan: Plan | null, shown: Note[], showsAll: boolean): Record<'marked' | 'steps', Note[]> {
  const job = jobInHand(plan);
  const steps = showsAll || !plan ? shown.filter(standsAlone) : job ? hintsOf(job, shown) : [];
  const isStep = new Set(steps);
  const isShaded = (note: Note): boolean => !isHint(note) && !!plan?.shaded.some((place) => overlaps(place, note));
  return { steps, marked: shown.filter((note) => isStep.has(note) || isShaded(note)) };
}
