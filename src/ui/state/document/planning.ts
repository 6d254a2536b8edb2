// Keeps the plan steady. It is made anew only when the learner asks for a check, or writes on with checks running.
import type { ChangeDesc } from '@codemirror/state';
import { MOST_PLACES } from '../../../engine/plan/hint-jobs';
import { isOfHints, type Job, type Material } from '../../../engine/plan/job';
import { byRank, chooseJobs, jobsFor } from '../../../engine/plan/plan';
import { worstSentences } from '../../../engine/plan/sentences';
import { meets, overlaps, type Span } from '../../../engine/text/span';
import { isHint, shownNotes, type Note, type Review } from './notes';
import { hintsOf, isSpent, jobInHand, type Plan, type PlannedJob } from './plan';
import { openPoints, pointAt } from './points';
import type { Change, DocumentState } from './state';

/** So many more words are new writing, and not a correction. */
const NEW_WORDS = 3;
/** The keys of skipped jobs are stored with those of hidden hints. */
const SKIPPED = 'job:';

export const isSkippedJob = (key: string): boolean => key.startsWith(SKIPPED);

function notesIn({ dismissed }: DocumentState, review: Review): Note[] {
  return shownNotes(review.notes, { changes: null, dismissed, showLessCertain: false });
}

function materialOf(state: DocumentState, review: Review): Material {
  const { task, pointed } = state;
  const { flags, figures, uncredited, outline, guidance } = review.assessment;
  return {
    text: review.text,
    hints: notesIn(state, review).filter(isHint),
    sentences: review.sentences,
    flags,
    figures,
    uncredited,
    outline,
    advice: guidance.advice,
    openPoints: openPoints({ review, pointed }).map((index) => ({ index, words: task?.points[index] ?? '' })),
    fewestWords: task?.words?.min,
  };
}

function jobsIn({ dismissed }: DocumentState, material: Material): Job[] {
  return jobsFor(material, (key) => dismissed.includes(SKIPPED + key));
}

/** A job on a sentence is named by its words, which an edit may have changed. */
function isSame(before: Job, now: Job): boolean {
  if (before.key === now.key) return true;
  const [a, b] = [before.places[0], now.places[0]];
  if (!a || !b || !overlaps(a, b)) return false;
  if (before.kind === 'gap') return now.kind === 'gap' && now.part === before.part;
  return before.kind === now.kind && (now.kind === 'rebuild' || now.kind === 'split' || now.kind === 'reread');
}

/** The same jobs in the same order, at the places that they have moved to. A place takes in what was typed there. */
function followed(plan: Plan, candidates: Job[], changes: ChangeDesc | null): Plan {
  const moved = ({ start, end }: Span): Span =>
    changes ? { start: changes.mapPos(start, -1), end: changes.mapPos(end, 1) } : { start, end };
  const jobs = plan.jobs.map((each): PlannedJob => {
    const job = { ...each, places: each.places.map(moved) };
    if (isOfHints(job)) return job;
    return candidates.find((now) => isSame(job, now)) ?? { ...job, isOver: true };
  });
  const inHand = jobs[plan.jobs.findIndex(({ key }) => key === plan.inHand)]?.key;
  return { ...plan, jobs, inHand, shaded: plan.shaded.map(moved), isProvisional: plan.isProvisional && !changes };
}

/** The job in hand, if there is more to do in it. One that is half done gets no more places than a new one has. */
function carried(plan: Plan, candidates: Job[], notes: Note[]): PlannedJob | undefined {
  const job = jobInHand(plan);
  const fresh = candidates.find(({ key }) => key === job?.key);
  if (!job || hintsOf(job, notes).length === 0) return fresh;
  if (!isOfHints(job)) return job;
  // A lone hint may since have been joined by others of its rule.
  const isHeir = (each: Job): boolean =>
    isOfHints(each) && hintsOf(job, notes).every((note) => each.places.some((place) => meets(place, note)));
  const heir = job.kind === 'leftovers' && !fresh && candidates.find(isHeir);
  if (heir) return heir;
  const own = job.places.filter((place) => !plan.isProvisional || notes.some((note) => meets(place, note)));
  const more = fresh?.places.filter((place) => !own.some((each) => meets(each, place))) ?? [];
  return { ...job, places: [...own, ...more].slice(0, MOST_PLACES) };
}

function newPlan(review: Review, material: Material, candidates: Job[], kept?: PlannedJob): Plan {
  const isFree = (place: Span): boolean => !kept || !isOfHints(kept) || !kept.places.some((own) => meets(own, place));
  const others = candidates
    .map((job): PlannedJob => {
      if (job.key === kept?.key) return kept;
      return isOfHints(job) ? { ...job, places: job.places.filter(isFree) } : job;
    })
    .filter((job) => !isOfHints(job) || job.places.length > 0);
  const jobs = chooseJobs(kept && !others.includes(kept) ? [kept, ...others].sort(byRank) : others, kept);
  return {
    jobs,
    inHand: (kept ?? jobs[0])?.key,
    shaded: worstSentences(material),
    isProvisional: !review.isFinished,
    wordCount: review.assessment.wordCount,
  };
}

/** The plan for a result that is about to be shown. `changes` lead to its text from that of the `earlier` plan. */
export function planOn(
  state: DocumentState,
  review: Review,
  earlier: Plan | null,
  changes: ChangeDesc | null,
): Plan | null {
  if (review.assessment.isEarly) return null;
  const material = materialOf(state, review);
  const candidates = jobsIn(state, material);
  if (!earlier?.jobs.length) return newPlan(review, material, candidates);
  const plan = followed(earlier, candidates, changes);
  const hasGrown =
    state.settings.checkWhileTyping && state.isWritingOn && review.assessment.wordCount >= plan.wordCount + NEW_WORDS;
  if (!state.isAsked && !hasGrown && !(plan.isProvisional && review.isFinished)) return plan;
  return newPlan(review, material, candidates, carried(plan, candidates, notesIn(state, review)));
}

export function chooseJob({ plan }: DocumentState, inHand: string): Change {
  return { plan: plan && { ...plan, inHand }, tab: 'plan', open: null, spotlight: null };
}

/** The first job after the one in hand that has something left to do. It wraps round. */
export function jobAfter({ plan, shown }: DocumentState): PlannedJob | undefined {
  const jobs = plan?.jobs ?? [];
  const at = jobs.findIndex(({ key }) => key === plan?.inHand);
  return [...jobs.slice(at + 1), ...jobs.slice(0, at)].find((job) => !isSpent(job, shown));
}

/** With no other job left, the plan is made anew. */
function planWithout(state: DocumentState, key: string): Plan | null {
  const { plan, review } = state;
  if (!plan || !review) return plan;
  const inHand = plan.inHand === key ? jobAfter(state)?.key : plan.inHand;
  const jobs = plan.jobs.filter((job) => job.key !== key);
  return inHand ? { ...plan, jobs, inHand } : planOn(state, review, null, null);
}

/** Takes the job in hand out of this plan and of later ones. */
export function skipJob(state: DocumentState): Change {
  if (!state.plan?.inHand) return {};
  const dismissed = [...state.dismissed, SKIPPED + state.plan.inHand];
  return { dismissed, plan: planWithout({ ...state, dismissed }, state.plan.inHand), open: null, spotlight: null };
}

/** The learner says where they make a point, which ends its job. Null takes that back. */
export function chooseSentence(state: DocumentState, point: number, sentence: Span | null): Change {
  const change = pointAt(state, point, sentence);
  const job = state.plan?.jobs.find((each) => each.kind === 'point' && each.point.index === point);
  return sentence && job ? { ...change, plan: planWithout({ ...state, ...change }, job.key) } : change;
}
