import type { Scores } from '../../../engine/assessment';
import type { Draft } from '../../../storage/records';
import type { Result } from '../../../storage/result';
import type { Task } from '../../../storage/task';
import { textOf, widened } from '../../shared/feedback/context';

export type ScoredDraft = Draft & { result: Result & { scores: Scores } };

/** Of a later draft's words. A draft that reaches its task's word range is whole too. */
const WHOLE_SHARE = 0.75;
/** One correction in this many words leaves a text the learner's own. */
const WORDS_FOR_A_CORRECTION = 100;

export const isScored = (draft: Draft): draft is ScoredDraft => Boolean(draft.result?.scores);

const fixesTakenIn = (drafts: Draft[]): number =>
  drafts.flatMap(({ fixes = [] }) => fixes).filter(({ isTaken }) => isTaken).length;

/** The places with hints that no longer stand in `text` as they did, whoever changed them. */
function hintsChangedBy(text: string, drafts: Draft[]): number {
  const changedIn = (draft: Draft): number =>
    draft.result?.hints.filter((hint) => !text.includes(textOf(draft.text, widened(draft.text, hint, 1)))).length ?? 0;
  return Math.max(...drafts.map(changedIn));
}

const areFew = (corrections: number, { result }: ScoredDraft): boolean =>
  corrections * WORDS_FOR_A_CORRECTION <= result.wordCount;

/**
 * Of one text's drafts, oldest first, the one that shows what the learner can do alone. A check made while the text
 * was still being written gives way to a later one, but never to its corrected self. There is none if fixes were taken
 * before the first check, as they can be with "Check while I type".
 */
export function firstDraftOf(drafts: Draft[], task: Task | null): ScoredDraft | undefined {
  const scored = drafts.filter(isScored);
  const upTo = (draft: Draft): Draft[] => drafts.slice(0, drafts.indexOf(draft) + 1);
  const enough = Math.min(WHOLE_SHARE * (scored.at(-1)?.result.wordCount ?? 0), task?.words?.min ?? Infinity);
  let [first] = scored;
  if (!first || !areFew(fixesTakenIn(upTo(first)), first)) return undefined;
  for (const later of scored.slice(1)) {
    if (first.result.wordCount >= enough) break;
    const corrections = Math.max(fixesTakenIn(upTo(later)), hintsChangedBy(later.text, upTo(later)));
    if (later.result.wordCount > first.result.wordCount && areFew(corrections, later)) first = later;
  }
  return first;
}
