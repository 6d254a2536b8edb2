import type { AssessInput } from '../engine/assessment';
import { MODELS_VERSION } from '../engine/models-version';
import { newId } from '../storage/collection';
import { allows, askedBy, type Task } from '../storage/task';
import { NO_EDITS } from './edits';
import type { Style } from './focus';
import type { Answer } from './answer';
import { numberToMark } from './marks';
import type { ClassAnswer, ClassSet, SavedScale } from './records';
import { NO_RULINGS, type Verdict } from './rulings';
import { isSameTask } from './task-identity';
import { asEdited } from './edited-answer';

type Chosen = Pick<ClassSet, 'owner' | 'title' | 'task' | 'scaleId' | 'classId'>;

const handedInAt = (answer: Answer): number | null => answer.handedInAt ?? answer.handIn?.handedInAt ?? null;

/** It is dated by its middle answer, so that old work takes its own place in the term. */
export function newClassSet(chosen: Chosen, answers: Answer[] = []): ClassSet {
  const times = answers.flatMap((answer) => handedInAt(answer) ?? []).sort((a, b) => a - b);
  const createdAt = Math.min(Date.now(), times[Math.floor(times.length / 2)] ?? Infinity);
  const undecided = { learners: [], apart: [], rubrics: [], rubricId: null, style: null, withheld: [] };
  return { ...chosen, ...undecided, id: newId(), createdAt, updatedAt: Date.now() };
}

/** `after` is the number of the set's last answer so far. */
export function classAnswersOf(set: ClassSet, answers: Answer[], after = 0): ClassAnswer[] {
  return answers.map((answer, index) => ({
    id: newId(),
    owner: set.owner,
    updatedAt: Date.now(),
    setId: set.id,
    number: after + index + 1,
    name: answer.name || (answer.id ?? ''),
    text: answer.text,
    drafts: answer.drafts ?? [],
    prompt: answer.prompt ?? null,
    points: answer.points ?? [],
    genre: answer.genre ?? null,
    mark: answer.mark ?? '',
    comment: answer.comment ?? '',
    result: null,
    pointsCovered: [],
    onScale: null,
    learnerId: null,
    platformIds: answer.platformIds ?? {},
    part: answer.part ?? null,
    ownTask: answer.handIn?.task ?? null,
    pointed: answer.handIn?.pointed,
    handedInAt: handedInAt(answer),
    isLate: answer.isLate ?? false,
    timeUp: answer.handIn?.timeUp ?? null,
    edits: NO_EDITS,
    ...NO_RULINGS,
    review: 'none',
    again: null,
  }));
}

export const isAnswered = ({ text }: { text: string }): boolean => text !== '';

/** Such a level is on another scale, and is compared with nothing until it has been marked again. */
export function isFromOtherModels(answer: ClassAnswer): boolean {
  const { result } = asEdited(answer);
  return result !== null && result.models !== MODELS_VERSION;
}

/** What is stored says what is left to do, so marking goes on after a cancel or a reload. */
export function needsMarking(answer: ClassAnswer, scale?: SavedScale): boolean {
  const lacksScale = scale !== undefined && answer.onScale?.scaleId !== scale.id;
  return isAnswered(answer) && (!answer.result || answer.again?.isStale || isFromOtherModels(answer) || lacksScale);
}

export function isForOtherTask({ task }: Pick<ClassSet, 'task'>, { ownTask }: Pick<ClassAnswer, 'ownTask'>): boolean {
  return task !== null && ownTask !== null && !isSameTask(task, ownTask);
}

export function taskOf(set: ClassSet, answer: ClassAnswer): Task | null {
  return isForOtherTask(set, answer) ? answer.ownTask : (set.task ?? answer.ownTask);
}

/** False if the set's task, or the one that the learner answered, says "No fixes" or less. */
export function allowsFixes(set: ClassSet, { ownTask }: ClassAnswer): boolean {
  return [set.task, ownTask].every((task) => allows(task?.help ?? 'everything', 'fixes'));
}

/** Until the teacher chooses, a task without fixes goes back as codes. */
export function styleOf(set: ClassSet, answer: ClassAnswer): Style {
  return set.style ?? (allowsFixes(set, answer) ? 'corrections' : 'codes');
}

export function inputOf(set: ClassSet, answer: ClassAnswer): AssessInput {
  const [task, { text }] = [taskOf(set, answer), asEdited(answer)];
  if (task) return { text, ...askedBy(task) };
  return { text, prompt: answer.prompt || undefined, points: answer.points, genre: answer.genre ?? undefined };
}

export interface JudgedPoint {
  point: string;
  /** The teacher's, where they have given one. */
  verdict?: Verdict['verdict'];
  /** Our own guess. */
  isFound: boolean;
}

/** We look for the task's points only in a text that has scores. */
export function pointsOf(set: ClassSet, answer: ClassAnswer): JudgedPoint[] {
  const { result, pointsCovered } = asEdited(answer);
  return (inputOf(set, answer).points ?? []).map((point, at) => ({
    point,
    verdict: answer.verdicts.find((each) => each.point === point)?.verdict,
    isFound: Boolean(result?.scores && pointsCovered[at]),
  }));
}

/** `unknown` is a timed task whose file does not say what stood there at the end. */
export function timingOf({ text, timeUp, ownTask }: ClassAnswer): 'untimed' | 'unknown' | 'in-time' | 'changed' {
  if (timeUp) return timeUp.text.trim() === text.trim() ? 'in-time' : 'changed';
  return ownTask?.minutes ? 'unknown' : 'untimed';
}

export function scaleValueOf({ onScale }: ClassAnswer, scale: SavedScale | undefined): number | undefined {
  return (onScale?.scaleId === scale?.id ? onScale?.mark : null) ?? undefined;
}

export function scaleMarkOf(answer: ClassAnswer, scale: SavedScale | undefined): string | undefined {
  const value = scaleValueOf(answer, scale);
  return scale && value !== undefined ? numberToMark(scale.system, value) : undefined;
}
