import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import { inputOf, isFromOtherModels, needsMarking } from '../../../../classroom/class-set';
import {
  classAnswers,
  classSets,
  scales,
  schoolClasses,
  type ClassAnswer,
  type ClassSet,
  type SavedScale,
} from '../../../../classroom/records';
import { deskResultOf } from '../../../../classroom/desk-result';
import { asEdited, withDecisionsOf, withMarking } from '../../../../classroom/edited-answer';
import { worksOf } from '../../../../classroom/work';
import type { Assessment } from '../../../../engine/assessment';
import { announce } from '../../../shared/design/Announcer';
import { t } from '../../../shared/language/t';
import { classSet } from '../../../shared/messages/class-set';
import { database } from '../../../state/saved/database';
import { useProfileStore } from '../../../state/saved/profile';
import { answersIn, revise, writer } from '../desk/desk';
import { peopleNow } from '../people/people';
import { inPool } from '../desk/pool';
import { isOutdated, retrain } from '../desk/retrain';

/** Results are stored together this often, since each change redraws the table, on a core that a worker needs. */
const KEEPING_MS = 1000;

interface MarkingState {
  setIds: string[];
  status: 'idle' | 'retraining' | 'marking' | 'failed';
}

/** Marking outlives the screen that started it. One class set is marked at a time. */
export const useMarking = create<MarkingState>(() => ({ setIds: [], status: 'idle' }));
let running: AbortController | undefined;

export const isBusy = (status: MarkingState['status']): boolean => status === 'marking' || status === 'retraining';

export function cancelMarking(): void {
  running?.abort();
  useMarking.setState({ status: 'idle' });
}

/** A scale from other models still works, a little less well, so a failure to train it again is no reason to stop. */
async function upToDate(scale: SavedScale, signal: AbortSignal): Promise<SavedScale> {
  if (signal.aborted || scale.essays.length === 0 || !isOutdated(scale)) return scale;
  useMarking.setState({ status: 'retraining' });
  await retrain(scale, signal).catch(() => undefined);
  return database.get(scales, scale.id) ?? scale;
}

interface Finished {
  id: string;
  text: string;
  assessment: Assessment;
}

function keep({ id, text, assessment }: Finished, scale: SavedScale | undefined): void {
  const now = database.get(classAnswers, id);
  if (!now || asEdited(now).text !== text) return;
  const onScale = scale ? { scaleId: scale.id, mark: assessment.scaleMark ?? null } : null;
  writer.revise(classAnswers, now, {
    ...withMarking(now, deskResultOf(assessment), assessment.points.map(Boolean)),
    onScale,
  });
}

/** Before its first marking, each later draft takes over what the teacher decided about the one before. */
async function carryDecisions(set: ClassSet): Promise<void> {
  await Promise.all([database.all(schoolClasses), database.all(classSets), database.all(classAnswers)]);
  const { answers, roster } = peopleNow(set);
  for (const { drafts } of worksOf(set, answersIn(answers, set.id), roster)) {
    drafts.forEach(({ id, result }, at) => {
      const earlier = database.get(classAnswers, drafts[at - 1]?.id ?? '');
      if (earlier && !result) revise(classAnswers, id, (answer) => withDecisionsOf(earlier, answer));
    });
  }
}

/** Resolves to whether nothing is left. */
async function mark(set: ClassSet, signal: AbortSignal): Promise<boolean> {
  await carryDecisions(set);
  const saved = (await database.all(scales)).find(({ id }) => id === set.scaleId);
  const unmarked = async (): Promise<ClassAnswer[]> =>
    answersIn(await database.all(classAnswers), set.id).filter((answer) => needsMarking(answer, saved));
  const answers = await unmarked();
  const scale = saved && answers.length > 0 ? await upToDate(saved, signal) : saved;
  if (signal.aborted) return false;
  useMarking.setState({ status: 'marking' });

  const variety = useProfileStore.getState().profile?.settings.variety;
  const finished: Finished[] = [];
  const keepFinished = (): void => finished.splice(0).forEach((each) => keep(each, scale));
  const timer = setInterval(keepFinished, KEEPING_MS);
  await inPool(answers, signal, async (engine, answer) => {
    const input = inputOf(set, answer);
    const assessment = await engine.assess({ ...input, variety, scale: scale?.trained });
    finished.push({ id: answer.id, text: input.text, assessment });
  });
  clearInterval(timer);
  keepFinished();
  return (await unmarked()).length === 0;
}

/** Each link opens a tab of its own. They take turns, so that each marks only what the others have left. */
async function inTurn(set: ClassSet, signal: AbortSignal): Promise<boolean> {
  let turn: Promise<boolean> | undefined;
  // There are no locks on plain HTTP, and a file or a sandbox may be refused one.
  await navigator.locks?.request(`marking.${set.id}`, { signal }, () => (turn = mark(set, signal))).catch(() => false);
  return turn ?? (!signal.aborted && mark(set, signal));
}

async function markAll(sets: ClassSet[], signal: AbortSignal): Promise<void> {
  let isComplete = true;
  for (const set of sets) isComplete &&= await inTurn(set, signal);
  if (signal.aborted) return;
  useMarking.setState({ status: isComplete ? 'idle' : 'failed' });
  if (isComplete) announce(t(classSet.marking.done));
}

/** Marks whatever in the sets is not marked yet, or was marked by other models. */
export function startMarking(...sets: ClassSet[]): void {
  running?.abort();
  running = new AbortController();
  useMarking.setState({ setIds: sets.map(({ id }) => id), status: 'marking' });
  void markAll(sets, running.signal);
}

/** Marks these sets, and goes on with any others that are being marked. */
export function markToo(sets: ClassSet[]): void {
  const { status, setIds } = useMarking.getState();
  const others = isBusy(status) ? setIds.filter((id) => !sets.some((set) => set.id === id)) : [];
  startMarking(...sets, ...others.flatMap((id) => database.get(classSets, id) ?? []));
}

/** When these sets come on the screen, any results of other models are renewed in the background. */
export function useRenewal(sets: ClassSet[], answers: ClassAnswer[]): void {
  const renew = useEffectEvent(() => {
    const { status, setIds } = useMarking.getState();
    if (!answers.some(isFromOtherModels)) return;
    if (!isBusy(status) || !sets.every(({ id }) => setIds.includes(id))) markToo(sets);
  });
  useEffect(() => renew(), [sets.length]);
}
