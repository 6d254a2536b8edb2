import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { draftsOf } from '../../../storage/drafts';
import { tabNotes } from '../../../storage/notes';
import { blankWriting, drafts, writings, type Writing } from '../../../storage/records';
import type { Help, Task } from '../../../storage/task';
import { createDocument, type DocumentStore } from '../document/store';
import { changeSettings as changeDocumentSettings } from '../document/transitions';
import { database, recovered } from './database';
import { Keeper } from './keeper';
import { holdOpen } from './open-texts';
import { changeSettings, useProfile, useProfileStore } from './profile';

export interface WritingTarget {
  /** Opens the owner's latest text for this task, or a blank one. Null is free writing. */
  task: Task | null;
  /** Opens this text, whatever its task, if it is the owner's. */
  id?: string;
  /** Keeps the text under a key of your own, such as a platform's learner and activity, and not under the profile. */
  owner?: string;
  /** Takes the place of the task's own level of help. */
  help?: Help;
}

export interface SavedDocument {
  /** Of the writing. */
  id: string;
  /** True for a text that the learner has just asked to start. */
  isNew: boolean;
  document: DocumentStore;
  keeper: Keeper;
  /** Opens a blank text for the same task, with its clock running if that is given. The old one stays in the history. */
  startAgain(examEndsAt?: number): void;
}

/** A reload brings back this tab's own text, even if another tab has begun a later one for the same task. */
const noteFor = (owner: string, task: Task | null): string => `text.${owner}.${task?.id ?? ''}`;

function find(all: Writing[], owner: string, { task, id }: WritingTarget): Writing {
  const own = all.filter((writing) => writing.owner === owner);
  const named = own.find((writing) => writing.id === id);
  if (named) return named;
  const forTask = own.filter((writing) => writing.task?.id === task?.id).sort((a, b) => b.updatedAt - a.updatedAt);
  const noted = tabNotes.get(noteFor(owner, task));
  const last = forTask.find((writing) => writing.id === noted) ?? forTask[0];
  return last ? { ...last, task } : blankWriting(owner, task);
}

/** The first release did not note which text had a result. */
async function withCheckedText(writing: Writing): Promise<Writing> {
  if (writing.checkedText !== undefined) return writing;
  const last = draftsOf(await database.all(drafts), writing.id).at(-1);
  return { ...writing, checkedText: last?.result ? last.text : null };
}

/** Keeps a document's settings and the profile's the same, whichever of them changes. */
function shareSettings(document: DocumentStore, owner: string): () => void {
  let isFromProfile = false;
  const stops = [
    useProfileStore.subscribe(({ profile }) => {
      isFromProfile = true;
      if (profile?.id === owner) document.act(changeDocumentSettings, profile.settings);
      isFromProfile = false;
    }),
    document.subscribe(
      ({ settings }) => settings,
      (settings) => isFromProfile || changeSettings(settings),
    ),
  ];
  return () => stops.forEach((stop) => stop());
}

/** A document that saves itself and follows other tabs; undefined while it is read. */
export function useSavedDocument(target: WritingTarget): SavedDocument | undefined {
  const profile = useProfile();
  const owner = target.owner ?? profile?.id;
  const key = JSON.stringify([owner, target.id, target.task?.id, target.help]);
  const [opened, setOpened] = useState<Omit<SavedDocument, 'startAgain'> & { key: string }>();
  const current = opened?.key === key ? opened : undefined;

  function open(writing: Writing, isNew = false): void {
    const settings = target.owner === undefined ? profile?.settings : undefined;
    const document = createDocument(writing, { settings, help: target.help });
    setOpened({ key, id: writing.id, isNew, document, keeper: new Keeper(database, document, writing) });
  }

  const findStored = useEffectEvent((all: Writing[]) => (owner ? withCheckedText(find(all, owner, target)) : null));
  const openStored = useEffectEvent(open);
  useEffect(() => {
    let isWanted = true;
    void recovered
      .then(() => database.all(writings))
      .then((all) => findStored(all))
      .then((writing) => isWanted && writing && openStored(writing));
    return () => void (isWanted = false);
  }, [key]);
  // Before the effects of the screen, so that no change to the document goes unheard.
  useLayoutEffect(() => {
    if (!current) return;
    const { document, keeper } = current;
    const { id, owner: keptFor, task } = keeper.writing;
    tabNotes.set(noteFor(keptFor, task), id);
    const stops = [keeper.start(), holdOpen(keeper)];
    if (document.getState().isPersonal) stops.push(shareSettings(document, keptFor));
    return () => stops.forEach((stop) => stop());
  }, [current]);

  if (!current) return undefined;
  const startAgain = (examEndsAt?: number): void => {
    const { owner: keptFor, task } = current.keeper.writing;
    const blank = { ...blankWriting(keptFor, task), examEndsAt: examEndsAt ?? null };
    // Stored at once, so that a reload opens the blank text and not the old one.
    void database.put(writings, blank);
    open(blank, true);
  };
  return { ...current, startAgain };
}
