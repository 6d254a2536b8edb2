import { isFromOtherModels } from './class-set';
import type { ClassAnswer, ClassSet } from './records';
import type { Learner, Roster } from './roster';
import { topicsIn, type Topic } from './statistics';
import { asEdited } from './edited-answer';
import { countsForSet, worksOf, type Work } from './work';

/** For a teacher's own level on a text that we could not score. */
const USUAL_ERROR = 0.75;

/** A level, and how far its likely range reaches from it. */
export interface Measure {
  cefr: number;
  error: number;
}

/** One learner's work for one set. */
export interface Entry {
  set: ClassSet;
  works: Work[];
  /** Of first drafts, since a revision shows the help that it had. */
  first?: Measure;
  revised?: Measure;
  /** Its level is from other models, and is held back until it has been marked again. */
  isWaiting: boolean;
}

export interface Trend {
  direction: 'improved' | 'slipped' | 'unclear';
  /** In levels, from the earlier half of the answers to the later half. */
  change: number;
  error: number;
}

export interface LearnerTerm {
  learner: Learner;
  /** One for each set. */
  entries: Entry[];
  trend?: Trend;
  /** `sets` is how many of their `of` sets had it. */
  persisting: { topic: Topic; sets: number; of: number }[];
}

export interface Term {
  sets: { set: ClassSet; mean?: number }[];
  learners: LearnerTerm[];
  /** Those that the most learners keep making come first. */
  persisting: { topic: Topic; learners: Learner[] }[];
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function meanOf(measures: Measure[]): Measure | undefined {
  if (measures.length === 0) return undefined;
  const error = Math.hypot(...measures.map((measure) => measure.error)) / measures.length;
  return { cefr: sum(measures.map(({ cefr }) => cefr)) / measures.length, error };
}

/** A change counts only if it is larger than the likely ranges of the levels on both sides, taken together. */
export function trendOf(measures: Measure[]): Trend | undefined {
  const half = Math.floor(measures.length / 2);
  const [before, after] = [meanOf(measures.slice(0, half)), meanOf(measures.slice(measures.length - half))];
  if (!before || !after) return undefined;
  const [change, error] = [after.cefr - before.cefr, Math.hypot(before.error, after.error)];
  return { direction: Math.abs(change) <= error ? 'unclear' : change > 0 ? 'improved' : 'slipped', change, error };
}

function measureOf(answer: ClassAnswer): Measure[] {
  const { cefr, result, isTeachersLevel } = asEdited(answer);
  if (cefr === null || (!isTeachersLevel && isFromOtherModels(answer))) return [];
  if (!result?.range || !result.scores) return [{ cefr, error: USUAL_ERROR }];
  // The ends of the scale cut a range short on one side, which makes the level no surer.
  return [{ cefr, error: Math.max(result.range.high - result.scores.cefr, result.scores.cefr - result.range.low) }];
}

/** The first with a level, so that a few words sent by mistake do not stand for the answer. */
const firstDraftOf = ({ drafts, answer }: Work): ClassAnswer =>
  drafts.find((draft) => asEdited(draft).cefr !== null) ?? answer;

function entryOf(set: ClassSet, works: Work[]): Entry {
  const revisions = works.filter((work) => firstDraftOf(work) !== work.answer);
  return {
    set,
    works,
    first: meanOf(works.flatMap((work) => measureOf(firstDraftOf(work)))),
    revised: meanOf(revisions.flatMap(({ answer }) => measureOf(answer))),
    isWaiting: works.map(firstDraftOf).some((draft) => !draft.result || isFromOtherModels(draft)),
  };
}

/** A mistake persists if it is in the latest answer, in at least one before, and in at least half of them all. */
function persistingIn(entries: Entry[]): LearnerTerm['persisting'] {
  const bySet = entries
    .filter(({ works, isWaiting }) => works.length > 0 && !isWaiting)
    .map(({ works }) => new Set(works.flatMap((work) => topicsIn(firstDraftOf(work)).map(({ topic }) => topic))));
  return [...(bySet.at(-1) ?? [])]
    .map((topic) => ({ topic, sets: bySet.filter((topics) => topics.has(topic)).length, of: bySet.length }))
    .filter(({ sets, of }) => sets >= Math.max(2, of / 2))
    .sort((a, b) => b.sets - a.sets);
}

/** `sets` are in the order of the term. */
export function termOf(sets: ClassSet[], answers: ClassAnswer[], roster: Roster): Term {
  const worked = sets.map((set) => {
    const own = answers.filter(({ setId }) => setId === set.id);
    return { set, works: worksOf(set, own, roster) };
  });
  const learners = roster.learners.map((learner): LearnerTerm => {
    const isTheirs = (work: Work): boolean => work.learner === learner && countsForSet(work);
    const entries = worked.map(({ set, works }) => entryOf(set, works.filter(isTheirs)));
    const trend = trendOf(entries.flatMap(({ first }) => first ?? []));
    return { learner, entries, trend, persisting: persistingIn(entries) };
  });
  const present = learners.filter(({ learner }) => !learner.hasLeft);
  const topics = new Set(present.flatMap(({ persisting }) => persisting.map(({ topic }) => topic)));
  return {
    sets: worked.map(({ set }, index) => {
      const entries = learners.flatMap((learner) => learner.entries[index] ?? []);
      return { set, mean: meanOf(entries.flatMap(({ first }) => first ?? []))?.cefr };
    }),
    learners,
    persisting: [...topics]
      .map((topic) => ({
        topic,
        learners: present
          .filter((each) => each.persisting.some((one) => one.topic === topic))
          .map((one) => one.learner),
      }))
      .sort((a, b) => b.learners.length - a.learners.length),
  };
}
