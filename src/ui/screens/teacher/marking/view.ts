import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { isAnswered, isFromOtherModels, timingOf } from '../../../../classroom/class-set';
import { classAnswers, type ClassAnswer, type ClassSet, type SavedScale } from '../../../../classroom/records';
import { asEdited } from '../../../../classroom/edited-answer';
import { isUnfinished, markOf } from '../../../../classroom/rubric';
import type { Note } from '../../../../classroom/rulings';
import type { Work } from '../../../../classroom/work';
import { differencesOf } from '../../../../storage/facts';
import { t } from '../../../shared/language/t';
import { changes } from '../../../shared/messages/changes';
import { classSet } from '../../../shared/messages/class-set';
import { inBackground } from '../desk/background';
import { nameOf, titleOf } from '../desk/desk';
import type { People } from '../people/people';

/** What every screen of a class set is drawn from. */
export interface ClassView {
  set: ClassSet;
  people: People;
  /** Every draft. */
  answers: ClassAnswer[];
  /** In the table's order. */
  works: Work[];
  scale: SavedScale | undefined;
  /** By an answer's id, the group of near-identical answers that it is in. */
  alike: Map<string, Work[]>;
}

/** A learner is never near-identical to themselves. */
export function useAlike(set: ClassSet, works: Work[]): ClassView['alike'] {
  const [groups, setGroups] = useState<string[][]>([]);
  const search = useEffectEvent((signal: AbortSignal) => {
    const texts = works.map(({ answer }) => asEdited(answer).text);
    inBackground((jobs) => jobs.findAlike(texts, set.task?.prompt), signal).then(
      (found) => setGroups(found.map((group) => group.flatMap((index) => works[index]?.answer.id ?? []))),
      (error: unknown) => signal.aborted || reportError(error),
    );
  });
  const searched = works.map(({ answer }) => answer.id + answer.edits.cuts.length).join();
  useEffect(() => {
    const searching = new AbortController();
    search(searching.signal);
    return () => searching.abort();
  }, [searched]);

  return useMemo(() => {
    const byId = new Map(works.map((work) => [work.answer.id, work]));
    const present = groups
      .map((ids) => ids.flatMap((id) => byId.get(id) ?? []))
      .filter((group) => group.some(({ learner }) => learner !== group[0]?.learner));
    return new Map(present.flatMap((group) => group.map(({ answer }) => [answer.id, group] as const)));
  }, [groups, works]);
}

export const draftsOf = ({ drafts }: Work): ClassAnswer[] => drafts.filter(isAnswered);

/** A note of ours that the teacher can remove. */
export interface Doubt {
  note: Note;
  text: string;
}

/** Removed ones too. */
export function doubtsOf({ answer, learner }: Work, { alike }: ClassView, areNamesHidden = false): Doubt[] {
  const { notes } = classSet;
  if (!isAnswered(answer)) return [];
  const [twin, ...others] = alike.get(answer.id)?.filter((other) => other.learner !== learner) ?? [];
  const doubts: [Note, string | false | undefined][] = [
    ...(asEdited(answer).result?.flags ?? []).map((flag): [Note, string] => [flag, t(notes.flags[flag])]),
    ['alike', twin && t(notes.alike, { name: nameOf(twin.learner, areNamesHidden), others: others.length })],
    ['changed', timingOf(answer) === 'changed' && t(notes.changed)],
    ['late', answer.isLate && t(notes.late)],
  ];
  return doubts.flatMap(([note, text]) => (text ? { note, text } : []));
}

/** What a teacher should know before trusting an answer's level. */
export function notesOf(work: Work, view: ClassView, areNamesHidden = false): string[] {
  const { notes } = classSet;
  const { answer, rubric } = work;
  const differs = work.drafts.some((draft) => differencesOf(classAnswers, draft).length > 0)
    ? [t(changes.differences.note)]
    : [];
  if (!isAnswered(answer)) return [t(notes.unanswered), ...differs];
  const drafts = draftsOf(work);
  const earlierMark = work.drafts
    .slice(0, work.drafts.indexOf(answer))
    .map((draft) => markOf(draft, rubric))
    .findLast(Boolean);
  return [
    work.isForOtherTask && answer.ownTask && t(notes.otherTask, { title: titleOf(answer.ownTask) }),
    !answer.result && t(notes.waiting),
    ...doubtsOf(work, view, areNamesHidden).map(({ note, text }) => !answer.dismissed.includes(note) && text),
    drafts.length > 1 && t(notes.draft, { number: drafts.indexOf(answer) + 1 }),
    earlierMark && t(notes.earlierMark, { mark: earlierMark }),
    isFromOtherModels(answer) && t(notes.older),
    isUnfinished(answer, rubric) && t(notes.unfinished),
    answer.review === 'outdated' && t(notes.outdated),
    ...differs,
  ].flatMap((note) => note || []);
}

/** With the column's heading, where a learner has several essays in the set. */
export function workName({ learner, answer }: Work, isHidden = false): string {
  const name = nameOf(learner, isHidden);
  return answer.part ? t(classSet.table.part, { name, part: answer.part }) : name;
}
