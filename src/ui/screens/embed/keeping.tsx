import { lazy, useEffect, useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { drafts, locks, writings, type Writing } from '../../../storage/records';
import { removeProfile } from '../../../storage/removal';
import { Later } from '../../state/recovery/Later';
import { Button } from '../../shared/design/Button';
import { ConfirmDialog } from '../../shared/design/Dialog';
import { Loading } from '../../shared/design/Loading';
import { Notice } from '../../shared/design/Notice';
import { createDocument, type DocumentStore } from '../../state/document/store';
import { t } from '../../shared/language/t';
import { embed } from '../../shared/messages/embed';
import { whose } from '../../shared/messages/whose';
import { database, useRecords, useStorageState } from '../../state/saved/database';
import { useSavedDocument } from '../../state/saved/useSavedDocument';
import { deleteWithText } from './deleting';
import { FramedTutor, type Assignment } from './FramedTutor';
import { beginVisit, isVisitorOf, newVisitor, visitorAt, type Place } from '../../state/saved/visit';

const OpenEarlierDialog = lazy(() => import('./OpenEarlierDialog'));
const SecretWordDialog = lazy(() => import('./SecretWordDialog'));

/** The host keeps the draft. */
export function UnsavedTutor(props: Assignment): ReactElement {
  const [document] = useState(() => createDocument({ task: props.task }, { help: props.help }));
  return <FramedTutor {...props} document={document} />;
}

function Clear({ onConfirm }: { onConfirm(): void }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button small variant="quiet" onClick={() => setAsking(true)}>
        {t(whose.clear.action)}
      </Button>
      {isAsking && (
        <ConfirmDialog
          danger
          title={t(whose.clear.title)}
          action={t(whose.clear.action)}
          onConfirm={onConfirm}
          onClose={() => setAsking(false)}
        >
          {t(whose.clear.text)}
        </ConfirmDialog>
      )}
    </>
  );
}

interface Visit {
  owner: string;
  /** Of the earlier text that the visitor opened. */
  id?: string;
}

interface OfferProps {
  place: Place;
  document: DocumentStore;
  onOpen(visit: Visit): void;
}

/** It says only that somebody has written here. */
function EarlierTextOffer({ place, document, onOpen }: OfferProps): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  const isBlank = useStore(document, ({ text, examEndsAt }) => text === '' && examEndsAt === null);
  const isLeftHere = ({ owner, task, text, examEnd }: Writing): boolean =>
    isVisitorOf(place, owner) && task?.id === place.taskId && Boolean(text.trim() || examEnd?.text.trim());
  const left = useRecords(writings)?.filter(isLeftHere) ?? [];
  if (!isBlank || left.length === 0) return null;
  const open = (
    <Button small icon="lock" onClick={() => setOpen(true)}>
      {t(embed.earlier.open)}
    </Button>
  );
  return (
    <>
      <Notice actions={open}>{t(embed.earlier.offer)}</Notice>
      {isOpen && (
        <Later>
          <OpenEarlierDialog place={place} texts={left} onOpen={onOpen} onClose={() => setOpen(false)} />
        </Later>
      )}
    </>
  );
}

function SecretWordOffer({ owner, document }: { owner: string; document: DocumentStore }): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  const isWriting = useStore(document, ({ text, examEndsAt }) => text !== '' && examEndsAt === null);
  const isLocked = useRecords(locks)?.some((lock) => lock.owner === owner);
  if (!isWriting || isLocked === undefined) return null;
  return (
    <div className="row small">
      <span role="status" className="muted">
        {t(isLocked ? embed.secret.done : embed.secret.offer)}
      </span>
      <Button small variant={isLocked ? 'quiet' : undefined} icon="lock" onClick={() => setOpen(true)}>
        {t(isLocked ? embed.secret.change : embed.secret.choose)}
      </Button>
      {isOpen && (
        <Later>
          <SecretWordDialog owner={owner} onClose={() => setOpen(false)} />
        </Later>
      )}
    </div>
  );
}

interface OwnTextProps extends Assignment {
  place: Place;
  visit: Visit;
  onVisit(visit: Visit): void;
}

function OwnText({ place, visit, onVisit, ...props }: OwnTextProps): ReactElement {
  const { owner } = visit;
  const open = useSavedDocument({ task: props.task, help: props.help, ...visit });
  const isSaving = useStorageState() === 'working';
  const document = open?.document;
  const hasHost = props.origin !== undefined;
  useLayoutEffect(() => document && deleteWithText(database, document, { owner, hasHost }), [document, owner, hasHost]);
  if (!open) return <Loading />;
  const clear = async (): Promise<void> => {
    await open.keeper.save();
    await removeProfile(database, [drafts, writings, locks], owner);
    onVisit({ owner: newVisitor(place) });
  };
  return (
    <FramedTutor
      {...props}
      document={open.document}
      id={open.id}
      actions={<Clear onConfirm={() => void clear()} />}
      belowEditor={isSaving && <SecretWordOffer owner={owner} document={open.document} />}
    >
      {!isSaving && <Notice tone="warning">{t(embed.notSaved)}</Notice>}
      <EarlierTextOffer place={place} document={open.document} onOpen={onVisit} />
    </FramedTutor>
  );
}

/** The browser keeps the draft. Pupils share computers, so every visitor begins with a record of their own. */
export function SavedTutor(props: Assignment): ReactElement {
  const { origin, task } = props;
  const place = useMemo(() => ({ origin, taskId: task?.id }), [origin, task?.id]);
  const [visit, setVisit] = useState<Visit>(() => ({ owner: visitorAt(place) }));
  /** What the host had asked for before another text was opened, which must not act on that one. */
  const [spent, setSpent] = useState<unknown[]>([]);
  const restored = spent.includes(props.restored) ? undefined : props.restored;
  const handInRequest = spent.includes(props.handInRequest) ? undefined : props.handInRequest;
  useEffect(() => beginVisit(place, visit.owner), [place, visit.owner]);

  const onVisit = (next: Visit): void => {
    setVisit(next);
    setSpent([props.restored, props.handInRequest]);
  };
  return <OwnText {...props} {...{ place, visit, onVisit, restored, handInRequest }} />;
}
