import { fuse } from '../../../engine/scoring/authorship';
import { oldestFirst } from '../../../storage/drafts';
import type { Draft, Writing } from '../../../storage/records';
import type { StoredHint } from '../../../storage/result';
import { allows, type Task } from '../../../storage/task';
import { firstDraftOf, isScored, type ScoredDraft } from './first-draft';
import { onOneScale } from './results';
import { helpOn, withoutDismissed } from './visible';

/** One text of the learner's own, however often it was revised. */
export interface TextHistory {
  task: Task | null;
  first: ScoredDraft;
  /** The latest revision, if there is one. */
  revised: ScoredDraft | null;
  showsHints: boolean;
}

/** How many texts count as recent. */
const RECENT = 5;
/** The overall level is the learner's and not one text's, so their other texts count for more than in a text's score. */
const EARLIER_TEXT_WEIGHT = 0.6;

/** Oldest first, all on one scale: see `onOneScale`. `models` is the present version. */
export function historyOf(drafts: Draft[], writings: Writing[], models: string): TextHistory[] {
  const writingsById = new Map(writings.map((writing) => [writing.id, writing]));
  const counted = drafts.filter(
    (draft) => draft.result && !draft.isSample && allows(helpOn(writingsById.get(draft.writingId)), 'level'),
  );
  const texts = new Map<string, Draft[]>();
  for (const draft of onOneScale(counted, models).sort(oldestFirst))
    texts.set(draft.firstId, [...(texts.get(draft.firstId) ?? []), draft]);

  return [...texts.values()].flatMap((all): TextHistory[] => {
    const last = all.findLast(isScored);
    // While a draft waits for the present models, a revision could be taken for the first draft.
    if (!last || all.some(({ result }) => !result)) return [];
    const task = writingsById.get(last.writingId)?.task ?? null;
    const first = firstDraftOf(all, task);
    if (!first) return [];
    const writing = writingsById.get(first.writingId);
    const showsHints = allows(helpOn(writing), 'hints');
    return [{ task, first: withoutDismissed(first, writing), revised: first === last ? null : last, showsHints }];
  });
}

/** The one overall level. It rests on first drafts, since a revision shows the hints' work as well as the learner's. */
export function overallLevel(texts: TextHistory[]): { cefr: number; texts: number } | null {
  const [latest, ...earlier] = texts
    .slice(-RECENT)
    .map(({ first }) => first.result.scores.cefr)
    .reverse();
  return latest === undefined ? null : { cefr: fuse(latest, earlier, EARLIER_TEXT_WEIGHT), texts: earlier.length + 1 };
}

export interface Periods {
  /** Empty until there are two texts. */
  earlier: ScoredDraft[];
  recent: ScoredDraft[];
}

/** The latest first drafts, and those just before them. */
export function periodsOf(texts: TextHistory[]): Periods {
  const firsts = texts.map(({ first }) => first);
  const split = firsts.length - Math.min(RECENT, Math.ceil(firsts.length / 2));
  return { earlier: firsts.slice(Math.max(0, split - RECENT), split), recent: firsts.slice(split) };
}

/** Longer texts count for more. */
export function meanByWords(drafts: ScoredDraft[], measure: (result: ScoredDraft['result']) => number): number {
  const words = drafts.reduce((sum, { result }) => sum + result.wordCount, 0);
  return drafts.reduce((sum, { result }) => sum + measure(result) * result.wordCount, 0) / (words || 1);
}

/** A hint's teaching point, or else its kind. */
const topicOf = ({ point, type }: StoredHint): string => point?.id ?? type;

/** In 100 words, of the hints on the same topic as `like`. */
export function errorRate(drafts: ScoredDraft[], like: StoredHint): number {
  return meanByWords(
    drafts,
    ({ hints, wordCount }) => (100 * hints.filter((hint) => topicOf(hint) === topicOf(like)).length) / (wordCount || 1),
  );
}

/** One hint for each topic that occurs, the commonest recent one first. */
export function commonTopics({ earlier, recent }: Periods): StoredHint[] {
  const all = [...earlier, ...recent];
  const found = new Map(all.flatMap(({ result }) => result.hints.map((hint) => [topicOf(hint), hint] as const)));
  return [...found.values()].sort(
    (a, b) => errorRate(recent, b) - errorRate(recent, a) || errorRate(earlier, b) - errorRate(earlier, a),
  );
}

/** The ids of the teaching points that drew the most hints in recent first drafts. One hint may be a slip. */
export function weakPoints(texts: TextHistory[]): string[] {
  const recent = texts.filter(({ showsHints }) => showsHints).slice(-RECENT);
  const ids = recent.flatMap(({ first }) => first.result.hints.flatMap(({ point }) => point?.id ?? []));
  const countOf = (id: string): number => ids.filter((each) => each === id).length;
  return [...new Set(ids)].filter((id) => countOf(id) > 1).sort((a, b) => countOf(b) - countOf(a));
}
