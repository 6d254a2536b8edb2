import type { Assessment } from '../engine/assessment';
import { countsAsWord, tokenise } from '../engine/text/tokens';
import { idFrom } from './collection';
import type { Database } from './database';
import { drafts, writings, type Draft, type Writing } from './records';
import { summarise, type Result } from './result';
import { isSameRecord, latestOf, type ShownFix } from './shown-fixes';

/** The share of word pairs that makes a text a revision: of the draft before it, and of one kept elsewhere. */
const SHARED_WITH_LAST = 0.25;
const SHARED_WITH_OTHER = 0.6;
const OTHERS_COMPARED = 10;
const PAIRS_OF_A_TEXT = 30;
/** Where the draft may be another learner's answer to the same task. */
const SHARED_BY_ONE_WRITER = 0.4;

export const oldestFirst = (a: Draft, b: Draft): number => a.createdAt - b.createdAt;

export function draftsOf(all: Draft[], writingId: string): Draft[] {
  return all.filter((draft) => draft.writingId === writingId).sort(oldestFirst);
}

function wordPairs(text: string): Set<string> {
  const words = tokenise(text).filter(countsAsWord);
  return new Set(words.map((word, index) => `${words[index - 1]?.text ?? ''} ${word.text}`.toLowerCase()));
}

/** The share of the shorter text's word pairs that the other has too. */
export function shareInCommon(one: string, other: string): number {
  const [ours, theirs] = [wordPairs(one), wordPairs(other)];
  return [...ours].filter((pair) => theirs.has(pair)).length / (Math.min(ours.size, theirs.size) || 1);
}

export const grewFrom = (text: string, earlier: string): boolean =>
  shareInCommon(text, earlier) >= SHARED_BY_ONE_WRITER;

/** Of one record's drafts, oldest first, the unbroken line of revisions that ends in `text`. */
export function draftsLeadingTo(text: string, own: Draft[]): Draft[] {
  return own.slice(own.findLastIndex((draft, at) => !grewFrom(own[at + 1]?.text ?? text, draft.text)) + 1);
}

/** Learners type a new text over an old one, and paste an old one into a new page, so only the words can tell. */
export function revisedDraft(text: string, last: Draft | undefined, others: Draft[]): Draft | undefined {
  const pairs = wordPairs(text);
  const sharedWith = (draft: Draft, outOf: (...sizes: number[]) => number): number => {
    const theirs = wordPairs(draft.text);
    return [...theirs].filter((pair) => pairs.has(pair)).length / outOf(pairs.size, theirs.size);
  };
  // A short text of one's own may share a few common pairs with the sample, and must not be taken for it.
  if (last && sharedWith(last, last.isSample ? Math.max : Math.min) >= SHARED_WITH_LAST) return last;
  // A whole text that has since grown is still that text, but a few opening words could begin any.
  const isWhole = (other: Draft): boolean => !other.isSample && wordPairs(other.text).size >= PAIRS_OF_A_TEXT;
  return others
    .slice(-OTHERS_COMPARED)
    .findLast(
      (other) => sharedWith(other, isWhole(other) ? (_ours, theirs = 0) => theirs : Math.max) >= SHARED_WITH_OTHER,
    );
}

/** What other models said is kept, since it is what the learner was told at the time. */
export function withResult(draft: Draft, result: Result): Draft {
  const isRenewal = draft.result !== null && draft.result.models !== result.models;
  return isRenewal ? { ...draft, renewed: result } : { ...draft, result, renewed: undefined };
}

export interface Check {
  text: string;
  assessment: Assessment | null;
  /** Those since the last draft. */
  fixes: ShownFix[];
  isSample: boolean;
}

/** Checking the same words again renews the last draft. A text that has been deleted meanwhile gets none. */
export async function keepDraft(
  database: Database,
  { id: writingId, owner }: Writing,
  check: Check,
): Promise<Draft | undefined> {
  await Promise.all([database.all(drafts), database.all(writings)]);
  if (!database.get(writings, writingId)) return undefined;
  const own = (database.loaded(drafts) ?? []).filter((draft) => draft.owner === owner).sort(oldestFirst);
  const last = own.findLast((draft) => draft.writingId === writingId);
  const { text, assessment } = check;
  const result = assessment && summarise(assessment);

  // Another tab, or a check that ended after its page was left, may have handed these over already.
  const fixes = check.fixes.filter((fix) => !last?.fixes?.some((kept) => isSameRecord(fix, kept)));

  let draft: Draft;
  if (last?.text === text) {
    draft = result ? withResult(last, result) : last;
    if (fixes.length > 0) draft = { ...draft, fixes: latestOf([...(last.fixes ?? []), ...fixes]) };
  } else {
    // Two tabs that end one exam together keep one draft.
    const id = idFrom(JSON.stringify([writingId, last?.id, text]));
    const revised = revisedDraft(text, last, own);
    const createdAt = Math.max(Date.now(), (last?.createdAt ?? 0) + 1);
    const isSample = check.isSample || (revised?.isSample ?? false);
    // A text that was typed over another owes nothing to that one's fixes.
    const inText = revised ? fixes : fixes.filter(({ context }) => grewFrom(text, context));
    draft = { id, owner, writingId, firstId: revised?.firstId ?? id, createdAt, text, result, fixes: inText, isSample };
  }
  await database.put(drafts, draft);
  return draft;
}
