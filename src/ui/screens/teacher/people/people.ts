import { useMemo } from 'react';
import { joined, type Decided } from '../../../../classroom/decisions';
import { nameHider } from '../../../../classroom/names';
import {
  classAnswers,
  classSets,
  schoolClasses,
  type ClassAnswer,
  type ClassSet,
  type Decisions,
  type SchoolClass,
} from '../../../../classroom/records';
import { namesOf, rosterOf, type Roster } from '../../../../classroom/roster';
import { newId } from '../../../../storage/collection';
import type { Undo } from '../../../../storage/journal';
import { database, useRecords } from '../../../state/saved/database';
import { answersIn, revise, save, useNamesHidden } from '../desk/desk';
import { together } from '../desk/undo';

/** The learners of a class, or of a set that is in no class. */
export interface People {
  schoolClass?: SchoolClass;
  /** In the order of the term, as are `answers`. */
  sets: ClassSet[];
  answers: ClassAnswer[];
  decisions: Decisions;
  roster: Roster;
  decide(decided: Decided): Undo;
}

type Holder = ClassSet | SchoolClass;

function peopleOf(holder: Holder, allSets: ClassSet[], allAnswers: ClassAnswer[]): People {
  const isSet = 'classId' in holder;
  const sets = isSet ? [holder] : allSets.filter(({ classId }) => classId === holder.id);
  sets.sort((a, b) => a.createdAt - b.createdAt);
  const answers = sets.flatMap(({ id }) => answersIn(allAnswers, id));
  function decide({ pinned, learners, apart, merges }: Decided): Undo {
    const withDecisions = <T extends Holder>(record: T): T => ({ ...record, learners, apart, merges });
    const moved = [...pinned].filter(([id, learnerId]) => database.get(classAnswers, id)?.learnerId !== learnerId);
    return together(
      isSet ? revise(classSets, holder.id, withDecisions) : revise(schoolClasses, holder.id, withDecisions),
      ...moved.map(([id, learnerId]) => revise(classAnswers, id, (answer) => ({ ...answer, learnerId }))),
    );
  }
  const roster = rosterOf(holder, answers);
  return { schoolClass: isSet ? undefined : holder, sets, answers, decisions: holder, roster, decide };
}

/** From the collections as they have been read. */
export function peopleNow(set: ClassSet): People {
  const holder = database.get(schoolClasses, set.classId ?? '') ?? set;
  return peopleOf(holder, database.loaded(classSets) ?? [], database.loaded(classAnswers) ?? []);
}

/** For a set that is in a class, the whole class. Undefined while they are read. */
export function usePeople(of: Holder | null | undefined): People | undefined {
  const [classes, sets, answers] = [useRecords(schoolClasses), useRecords(classSets), useRecords(classAnswers)];
  return useMemo(() => {
    if (!of || !classes || !sets || !answers) return undefined;
    return peopleOf(('classId' in of && classes.find(({ id }) => id === of.classId)) || of, sets, answers);
  }, [of, classes, sets, answers]);
}

export const everyName = ({ roster }: People): string[] => roster.learners.flatMap(namesOf);

/** Blots out the learners' names while names are hidden. */
export function useHider(people: People): (text: string) => string {
  const isHidden = useNamesHidden();
  return useMemo(() => (isHidden ? nameHider(everyName(people)) : String), [isHidden, people]);
}

export function makeClass(owner: string, title: string, { learners, apart }: Decisions): string {
  const id = newId();
  save(schoolClasses, { id, owner, title: title.trim(), createdAt: Date.now(), learners, apart });
  return id;
}

/** With null it stands alone again. What the teacher said of its learners goes with it. */
export function putInClass(set: ClassSet, classId: string | null): Undo {
  const [sets = [], answers = []] = [database.loaded(classSets), database.loaded(classAnswers)];
  const from = peopleNow(set);
  const learners = from.decisions.learners.filter(({ id }) =>
    from.answers.some(({ setId, learnerId }) => setId === set.id && learnerId === id),
  );
  const { apart } = from.decisions;
  const merges = from.decisions.merges?.filter(({ into }) => learners.some(({ id }) => id === into));
  const alone = { ...set, learners, apart, merges };
  const target = database.get(schoolClasses, classId ?? '');
  const there = target && peopleOf(target, sets, answers);
  return together(
    ...(there
      ? [there.decide(joined(there.decisions, there.roster, alone, peopleOf(alone, sets, answers).roster))]
      : []),
    revise(classSets, set.id, (now) => ({ ...now, classId, learners, apart, merges })),
  );
}
