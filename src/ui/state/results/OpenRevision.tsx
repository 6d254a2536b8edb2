import { useMemo, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import { oldestFirst, revisedDraft } from '../../../storage/drafts';
import { drafts, writings, type Draft } from '../../../storage/records';
import { summarise } from '../../../storage/result';
import type { DocumentStore } from '../document/store';
import { database, useRecords } from '../saved/database';
import { RevisionContext, revisionOf } from './revision';

interface Props {
  document: DocumentStore;
  writingId: string;
  children: ReactNode;
}

/** Provides the result on the screen as a revision, though it may be in no draft yet. */
export function OpenRevision({ document, writingId, children }: Props): ReactElement {
  const all = useRecords(drafts);
  const { review, fixes, dismissed } = useStore(
    document,
    useShallow(({ review, fixes, dismissed }) => ({ review, fixes, dismissed })),
  );
  const revision = useMemo(() => {
    const writing = database.get(writings, writingId);
    if (!all || !writing || !review?.assessment.scores) return null;
    const { text, assessment } = review;
    const own = all.filter(({ owner }) => owner === writing.owner).sort(oldestFirst);
    const last = own.findLast((draft) => draft.writingId === writingId);
    const earlier = last?.text === text ? last : revisedDraft(text, last, own);
    if (!earlier) return null;
    const open: Draft = {
      ...earlier,
      id: '',
      createdAt: Infinity,
      text,
      result: summarise(assessment),
      renewed: undefined,
      fixes,
    };
    return revisionOf(open, [...own, open], { ...writing, dismissed });
  }, [all, writingId, review, fixes, dismissed]);
  return <RevisionContext value={revision}>{children}</RevisionContext>;
}
