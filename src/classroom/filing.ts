import { idFrom } from '../storage/collection';
import { COPY_JOINT, type Task } from '../storage/task';
import { answerOfHandIn, type Answer } from './answer';
import { classAnswersOf, newClassSet } from './class-set';
import type { HandIn } from './hand-in';
import { nameKey } from './name-match';
import { MAX_SET_ANSWERS, type ClassAnswer, type ClassSet, type SetTask } from './records';
import { idOfCopy, isSameTask, sourceOf } from './task-identity';

/** The records of every profile, since they share one space of ids. */
export interface Desks {
  tasks: SetTask[];
  sets: ClassSet[];
}

/** Where a hand-in belongs. A set may outlive its task, and a task has no set until its first hand-in. */
export interface Home {
  task?: SetTask;
  set?: ClassSet;
}

const UNTITLED = 'Free writing';

const isCopyOf = (task: Task | null, other: Task): boolean =>
  task !== null && sourceOf(task) === sourceOf(other) && isSameTask(task, other);

/** The latest first. There are several only if the teacher chose the task for other classes' files. */
export const setsOfTask = (task: Task, sets: ClassSet[]): ClassSet[] =>
  sets.filter((set) => isCopyOf(set.task, task)).sort((a, b) => b.createdAt - a.createdAt);

/** The task's set: the one in the task's own class, if it has several. */
export function setOfTask(
  { task, classId }: Pick<SetTask, 'task' | 'classId'>,
  sets: ClassSet[],
): ClassSet | undefined {
  const all = setsOfTask(task, sets);
  return all.find((set) => classId && set.classId === classId) ?? all[0];
}

/** By the teacher's id, so that one prompt that is set for two classes stays two tasks. */
export function homeOf(answered: Task | null, owner: string, desks: Desks): Home {
  const tasks = desks.tasks.filter((task) => task.owner === owner);
  const sets = desks.sets.filter((set) => set.owner === owner).sort((a, b) => b.createdAt - a.createdAt);
  // The revision of an answer from a set with no prompt bears that set's name.
  if (!answered?.prompt)
    return { set: sets.find(({ task, title }) => !task && title === (answered?.title || UNTITLED)) };
  const find = (matches: (task: Task | null) => boolean): Home | undefined => {
    const task = tasks.find((each) => matches(each.task));
    const set = task ? setOfTask(task, sets) : sets.find((each) => matches(each.task));
    return task || set ? { task, set } : undefined;
  };
  // The first release's hand-ins do not carry the teacher's id.
  const byWords = (task: Task | null): boolean =>
    task !== null && !answered.id.includes(COPY_JOINT) && isSameTask(task, answered);
  return find((task) => isCopyOf(task, answered)) ?? find(byWords) ?? {};
}

/** The same in every tab, so that two which make the record at once make one. */
function freeId(seed: string, taken: { id: string }[]): string {
  const id = idFrom(seed);
  return taken.some((record) => record.id === id) ? freeId(`${seed}+`, taken) : id;
}

/** A task that was set elsewhere. It has an id of its own, so a backup never puts it in the place of the original. */
export function adopted(task: Task, owner: string): SetTask {
  const id = idOfCopy(task, owner + task.prompt, []);
  return { id, owner, updatedAt: Date.now(), scaleId: null, task: { ...task, id } };
}

/** The same words under the same name are a repeat, unless the learner has gone back to them from other words. */
function isRepeat({ name, text, handedInAt = 0 }: Answer, known: ClassAnswer[]): boolean {
  const own = known.filter((answer) => nameKey(answer.name) === nameKey(name));
  const isSame = (answer: ClassAnswer): boolean => answer.text.trim() === text.trim();
  const timeOf = (answer: ClassAnswer): number => answer.handedInAt ?? 0;
  const isLeft = (twin: ClassAnswer): boolean =>
    own.some((other) => !isSame(other) && timeOf(twin) < timeOf(other) && timeOf(other) < handedInAt);
  return own.some((answer) => isSame(answer) && !isLeft(answer));
}

/** The new records, and what became of each hand-in. */
export interface Filing extends Desks {
  answers: ClassAnswer[];
  outcomes: { name: string; home: Home; outcome: 'added' | 'repeat' | 'set-is-full' }[];
}

type Choices = Pick<ClassSet, 'owner' | 'classId' | 'scaleId'>;

/** Puts each hand-in in the one set of its task. `choices` serve where the task has made none. */
export function planFiling(handIns: HandIn[], desks: Desks & { answers: ClassAnswer[] }, choices: Choices): Filing {
  const filing: Filing = { tasks: [], sets: [], answers: [], outcomes: [] };
  const now = { tasks: [...desks.tasks], sets: [...desks.sets] };
  const ids = new Set(desks.answers.map(({ id }) => id));
  const bySet = new Map<string, ClassAnswer[]>();

  function madeHome(answer: Answer, answered: Task | null): Home & { set: ClassSet } {
    let { task, set } = homeOf(answered, choices.owner, now);
    if (set) return { task, set };
    if (!task && answered?.prompt) {
      task = adopted(answered, choices.owner);
      for (const { tasks } of [now, filing]) tasks.push(task);
    }
    const title = (task?.task ?? answered)?.title || UNTITLED;
    const [classId, scaleId] = [task?.classId ?? choices.classId, choices.scaleId ?? task?.scaleId ?? null];
    set = {
      ...newClassSet({ owner: choices.owner, title, task: task?.task ?? null, classId, scaleId }, [answer]),
      id: freeId(`set of ${task?.id ?? choices.owner + title}`, now.sets),
    };
    for (const { sets } of [now, filing]) sets.push(set);
    return { task, set };
  }

  for (const handIn of handIns.toSorted((a, b) => a.handedInAt - b.handedInAt)) {
    const answer = answerOfHandIn(handIn);
    const home = madeHome(answer, handIn.task);
    const known = bySet.get(home.set.id) ?? desks.answers.filter(({ setId }) => setId === home.set.id);
    bySet.set(home.set.id, known);
    // Its id finds it again after the teacher has renamed or moved it.
    const id = idFrom(JSON.stringify([home.set.id, answer.name, answer.text, answer.handedInAt]));
    const outcome =
      ids.has(id) || isRepeat(answer, known) ? 'repeat' : known.length < MAX_SET_ANSWERS ? 'added' : 'set-is-full';
    filing.outcomes.push({ name: answer.name, home, outcome });
    if (outcome !== 'added') continue;
    const last = Math.max(0, ...known.map(({ number }) => number));
    const added = classAnswersOf(home.set, [answer], last).map((each) => ({ ...each, id }));
    ids.add(id);
    for (const answers of [known, filing.answers]) answers.push(...added);
  }
  return filing;
}
