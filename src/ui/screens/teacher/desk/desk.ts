import { useMemo } from 'react';
import { create } from 'zustand';
import type { Edits } from '../../../../classroom/edits';
import { classAnswers, DESK_COLLECTIONS, type ClassAnswer } from '../../../../classroom/records';
import { toRow, type Collection, type Identified } from '../../../../storage/collection';
import type { FactCollection } from '../../../../storage/facts';
import { FactWriter, replayJournal, type Undo } from '../../../../storage/journal';
import { browserNotes } from '../../../../storage/notes';
import { t } from '../../../shared/language/t';
import { teacher } from '../../../shared/messages/teacher';
import { database, recovered, useRecords } from '../../../state/saved/database';
import { useOwnRecords } from '../../../state/saved/profile';

type DeskRecord = Identified & { owner: string; updatedAt: number };

export const writer = new FactWriter(database);
void recovered.then(() => replayJournal(database, DESK_COLLECTIONS));

/** Undefined while it is read, and null if this profile has no such record. */
export function useDeskRecord<T extends DeskRecord>(
  collection: Collection<T>,
  id?: string | null,
): T | null | undefined {
  const records = useOwnRecords(collection);
  return records && (records.find((record) => record.id === id) ?? null);
}

export function answersIn(all: ClassAnswer[], setId: string | undefined): ClassAnswer[] {
  return all.filter((answer) => answer.setId === setId).sort((a, b) => a.number - b.number);
}

export function useAnswers(setId: string | undefined): ClassAnswer[] | undefined {
  const all = useRecords(classAnswers);
  return useMemo(() => all && answersIn(all, setId), [all, setId]);
}

const isFactual = <T extends DeskRecord>(collection: Collection<T>): collection is FactCollection<T> =>
  'anatomy' in collection;

/** Of a record that is there already, only what differs is stored. */
export function save<T extends DeskRecord>(collection: Collection<T>, record: Omit<T, 'updatedAt'>): void {
  const [before, after] = [database.get(collection, record.id), { ...record, updatedAt: Date.now() } as T];
  if (!isFactual(collection)) void database.put(collection, after);
  else if (before) writer.revise(collection, before, after);
  else writer.add(collection, after);
}

/** Changes the record as it is now, so that marking never undoes the teacher's typing or brings back a deleted one. */
export function revise<T extends DeskRecord>(collection: FactCollection<T>, id: string, edit: (record: T) => T): Undo {
  const record = database.get(collection, id);
  return record ? writer.revise(collection, record, edit(record)) : () => undefined;
}

export function change<T extends DeskRecord>(collection: Collection<T>, id: string, patch: Partial<T>): void {
  const record = database.get(collection, id);
  if (record) save(collection, { ...record, ...patch });
}

export function changeEdits(answerId: string, edit: (edits: Edits) => Edits): Undo {
  return revise(classAnswers, answerId, (answer) => ({ ...answer, edits: edit(answer.edits) }));
}

/** Where the disk is full they are held in memory, like any other work. */
export async function saveAnswers(answers: ClassAnswer[]): Promise<void> {
  if (await database.putAllOrNone(answers.map((answer) => toRow(classAnswers, answer)))) return;
  for (const answer of answers) void database.put(classAnswers, answer);
}

const NAMES_HIDDEN = 'names-hidden';

/** It outlasts a reload, which would otherwise put the names on the wall. */
export const useNamesHidden = create<boolean>(() => browserNotes.get(NAMES_HIDDEN) !== null);
useNamesHidden.subscribe((isHidden) =>
  isHidden ? browserNotes.set(NAMES_HIDDEN, 'yes') : browserNotes.remove(NAMES_HIDDEN),
);

export function nameOf({ name, number }: { name: string; number: number }, isHidden = false): string {
  return (!isHidden && name.trim()) || t(teacher.learner, { number });
}

export const titleOf = ({ title }: { title: string }): string => title.trim() || t(teacher.untitled);

export const deskLink = (...path: string[]): string => ['#/teacher', ...path.map(encodeURIComponent)].join('/');

export const newestFirst = (a: DeskRecord, b: DeskRecord): number => b.updatedAt - a.updatedAt;

/** Props that tie a text field to a value. */
export interface Typed {
  value: string;
  onChange(event: { target: { value: string } }): void;
}
