import { overlapsAnyOf } from '../text/span';
import { NOTE_TOPICS } from './advice-jobs';
import { hintJobs } from './hint-jobs';
import { isOfHints, isRewriting, RANKS, type Job, type Material, type Rank } from './job';
import { proseOf, rebuildingJobs, rewritingJobs, splittingJobs, withHints } from './sentences';
import { textJobs } from './text-jobs';

export const MOST_JOBS = 3;
/** These get only the places that no other job wants. */
const LEAST_RANKS: Rank[] = ['slips', 'style'];

export const byRank = (a: Job, b: Job): number => RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank);
const isOnLanguage = (job: Job): boolean => isOfHints(job) || (isRewriting(job) && job.kind !== 'split');

/** Every job that the text could be set, the most useful first. `isDeclined` rules some out by their keys. */
export function jobsFor(material: Material, isDeclined: (key: string) => boolean = () => false): Job[] {
  const { flags = [], hints } = material;
  if (flags.includes('not-english') || flags.includes('too-long')) return [];
  const isWanted = ({ key }: Job): boolean => !isDeclined(key);
  const sentences = withHints(material);
  const rebuilding = rebuildingJobs(material, sentences).filter(isWanted);
  const isInBroken = overlapsAnyOf(rebuilding.flatMap(({ places }) => places));
  const ofHints = [...hintJobs(hints.filter((hint) => !isInBroken(hint))), ...rebuilding];
  // Nothing can be said of the whole of a text that is too short, or makes too little sense, to be scored.
  if (flags.includes('too-short') || flags.includes('nonsense')) return ofHints.sort(byRank);

  const prose = proseOf(material);
  const ofText = textJobs(material, prose).filter(isWanted);
  const splitting = splittingJobs(material, sentences).filter(isWanted);
  // Adding to a sentence is the last resort, for a text of which there is nothing else to say.
  const rewriting = (hints.length === 0 ? rewritingJobs(material, prose) : []).filter(
    (job) => isWanted(job) && (job.kind === 'reread' || ofText.length + splitting.length === 0),
  );
  return [...ofText, ...ofHints, ...splitting, ...rewriting.slice(0, 1)].sort(byRank);
}

/** Two jobs of one sort would read as the same instruction twice. */
function sortOf(job: Job): string {
  if (job.kind === 'gap') return job.part;
  if (job.kind === 'advice') return NOTE_TOPICS[job.advice.note];
  return job.kind === 'point' || job.kind === 'rebuild' ? job.kind : job.key;
}

/**
 * At most three of these ranked jobs: the best of each rank before the second of any, and slips and style last. One is on
 * the learner's English, so that a text with hints is never left unmarked. `kept` is one of them that must stay.
 */
export function chooseJobs<Each extends Job>(jobs: Each[], kept?: Each): Each[] {
  const isBestOfRank = (job: Each, at: number): boolean =>
    !LEAST_RANKS.includes(job.rank) && jobs[at - 1]?.rank !== job.rank;
  const onLanguage = kept && isOnLanguage(kept) ? kept : jobs.find(isOnLanguage);
  const chosen: Each[] = [];
  for (const job of [kept, onLanguage, ...jobs.filter(isBestOfRank), ...jobs]) {
    if (job && chosen.length < MOST_JOBS && !chosen.some((each) => sortOf(each) === sortOf(job))) chosen.push(job);
  }
  return jobs.filter((job) => chosen.includes(job));
}

/** What a teacher would ask for next. */
export function planFor(material: Material): Job[] {
  return chooseJobs(jobsFor(material));
}
