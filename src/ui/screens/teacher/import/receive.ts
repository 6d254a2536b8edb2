import { create } from 'zustand';
import { adopted, homeOf, planFiling, type Filing, type Home } from '../../../../classroom/filing';
import type { HandIn } from '../../../../classroom/hand-in';
import { valuesOfKind, type Arrivals, type UnreadLink } from '../../../../classroom/received';
import { classAnswers, classSets, scales, schoolClasses, setTasks, type ClassSet } from '../../../../classroom/records';
import type { Scale } from '../../../../classroom/scale';
import { idFrom } from '../../../../storage/collection';
import { profiles } from '../../../../storage/records';
import type { Task } from '../../../../storage/task';
import { navigate } from '../../../shared/site/address';
import { handOver } from '../../../state/opening/hand-over';
import { isBackup, openFile } from '../../../state/opening/open-file';
import { database } from '../../../state/saved/database';
import { useProfileStore } from '../../../state/saved/profile';
import { deskLink, save, saveAnswers, writer } from '../desk/desk';
import { markToo } from '../marking/marking';

/** What became of the links and hand-ins that were last opened. */
export interface Receipt extends Pick<Filing, 'outcomes' | 'tasks'> {
  unread: UnreadLink[];
  /** The address at which it is shown. */
  place: string;
}

export const useReceipt = create<Receipt | null>(() => null);

export const pageOf = ({ task, set }: Home): string =>
  task ? deskLink('task', task.id) : deskLink('class', set?.id ?? '');

async function ownerNow(): Promise<string> {
  await database.all(profiles);
  return useProfileStore.getState().profile?.id ?? '';
}

export type Choices = Partial<Pick<ClassSet, 'classId' | 'scaleId'>>;

/** Files each hand-in under its task and class, starts marking, and goes to the task if there is only one. */
export async function fileHandIns(handIns: HandIn[], unread: UnreadLink[], choices: Choices = {}): Promise<void> {
  const owner = await ownerNow();
  const [tasks, sets, answers] = await Promise.all([
    database.all(setTasks),
    database.all(classSets),
    database.all(classAnswers),
    database.all(schoolClasses),
  ]);
  const filing = planFiling(handIns, { tasks, sets, answers }, { owner, classId: null, scaleId: null, ...choices });
  for (const task of filing.tasks) save(setTasks, task);
  for (const set of filing.sets) {
    // As facts, which outlast a merge with the same set from a computer that knew neither.
    const classId = database.get(schoolClasses, set.classId ?? '')?.id ?? null;
    writer.revise(classSets, { ...set, classId: null, scaleId: null }, { ...set, classId });
  }
  await saveAnswers(filing.answers);

  const homes = [...new Map(filing.outcomes.map(({ home }) => [home.set?.id, home])).values()];
  if (homes.length > 0) markToo(homes.flatMap(({ set }) => database.get(classSets, set?.id ?? '') ?? []));
  if (homes[0] && homes.length === 1) navigate(pageOf(homes[0]));
  useReceipt.setState({ outcomes: filing.outcomes, tasks: filing.tasks, unread, place: location.hash }, true);
}

/** Gives the task's page. */
async function keepTask(task: Task, owner: string): Promise<string> {
  const own = homeOf(task, owner, { tasks: await database.all(setTasks), sets: [] }).task;
  const kept = own ?? adopted(task, owner);
  if (!own) save(setTasks, kept);
  return pageOf({ task: kept });
}

/** Gives the scale's page. */
async function keepScale(scale: Scale, owner: string): Promise<string> {
  const id = idFrom(JSON.stringify([owner, scale]));
  if (!(await database.all(scales)).some((known) => known.id === id)) save(scales, { ...scale, id, owner });
  return deskLink('scale', id);
}

/** A class's chat also holds the teacher's own links, so where there are hand-ins the rest is passed over. */
export async function receive({ received, unread }: Arrivals, choices?: Choices): Promise<void> {
  const [handIns, cut] = [valuesOfKind(received, 'hand-in'), unread.filter(({ kind }) => kind === 'hand-in')];
  if (handIns.length + cut.length > 0) return fileHandIns(handIns, cut, choices);
  if (received.length === 0) return fileHandIns([], unread);
  const owner = await ownerNow();
  const pages = await Promise.all(valuesOfKind(received, 'scale').map((scale) => keepScale(scale, owner)));
  for (const task of valuesOfKind(received, 'task')) pages.push(await keepTask(task, owner));
  if (pages[0]) navigate(pages.length === 1 ? pages[0] : deskLink());
  else handOver('#/task', { received, unread });
}

/** Opens a backup, a task, a scale or a feedback that came alone. Says whether the files were such a one. */
export async function openedAlone([file, other]: File[]): Promise<boolean> {
  if (!file || other) return false;
  if (await isBackup(file)) {
    handOver('#/settings', file);
    return true;
  }
  const content = /\.json$/i.test(file.name) && (await openFile(file));
  if (!content || 'problem' in content) return false;
  if (content.unread.length > 0 || content.received.some(({ kind }) => kind === 'hand-in')) return false;
  await receive(content);
  return true;
}
