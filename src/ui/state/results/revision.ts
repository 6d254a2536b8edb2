import { createContext } from 'react';
import { MODELS_VERSION } from '../../../engine/models-version';
import { oldestFirst } from '../../../storage/drafts';
import type { Draft, Writing } from '../../../storage/records';
import { firstDraftOf, type ScoredDraft } from './first-draft';
import { onOneScale } from './results';
import { withoutDismissed } from './visible';

/** A draft, seen as a revision of its text's first draft. The editor, My texts and the report all show this. */
export interface Revision {
  first: ScoredDraft;
  /** All of the text's drafts up to this one, oldest first, on one scale and without the hints that were hidden. */
  drafts: Draft[];
}

/** That of the text in the editor. */
export const RevisionContext = createContext<Revision | null>(null);

/** Null for a first draft or a sample, and while the two levels could not be compared. `all` holds the learner's drafts. */
export function revisionOf(draft: Draft, all: Draft[], writing: Writing | undefined): Revision | null {
  const line = all.filter(({ firstId }) => firstId === draft.firstId).sort(oldestFirst);
  const scaled = onOneScale(line, MODELS_VERSION);
  const isWaiting = scaled.some(({ result }, at) => !result && line[at]?.result);
  const upTo = scaled.slice(0, line.indexOf(draft) + 1);
  const models = (draft.renewed ?? draft.result)?.models;
  const first = firstDraftOf(scaled, writing?.task ?? null);
  if (draft.isSample || isWaiting || !first || first.result.models !== models) return null;
  if (!upTo.includes(first) || first.text === draft.text) return null;
  return { first, drafts: upTo.map((each) => withoutDismissed(each, writing)) };
}
