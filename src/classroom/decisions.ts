import { newId } from '../storage/collection';
import type { Merge } from './anatomy';
import { nameKey, orderedKey } from './name-match';
import type { ClassAnswer, Decisions, KnownLearner } from './records';
import { readRegister } from './register';
import { namesOf, type Learner, type Roster } from './roster';

/** What to store after the teacher has said who is who. */
export interface Decided extends Decisions {
  /** The learner's id for each answer's id. */
  pinned: Map<string, string>;
}

const pins = (answers: ClassAnswer[], id: string): [string, string][] => answers.map((answer) => [answer.id, id]);

function storedOf(learner: Learner): KnownLearner {
  const { id, name, hasLeft, list, email } = learner;
  const otherNames = namesOf(learner).filter((other) => nameKey(other) !== nameKey(name));
  return { id, name, hasLeft, list, email, otherNames };
}

/** Stores these learners as they are, with their answers, so that later files cannot change who they are. */
function keeping({ learners, apart, merges }: Decisions, kept: Learner[], gone?: Learner): Decided {
  const stored = new Map(learners.filter(({ id }) => id !== gone?.id).map((learner) => [learner.id, learner]));
  for (const learner of kept) stored.set(learner.id, storedOf(learner));
  return {
    learners: [...stored.values()],
    apart,
    merges,
    pinned: new Map(kept.flatMap(({ answers, id }) => pins(answers, id))),
  };
}

export function merged(decisions: Decisions, kept: Learner, gone: Learner): Decided {
  const one = {
    ...kept,
    name: kept.name || gone.name,
    email: kept.email ?? gone.email,
    otherNames: [...kept.otherNames, ...namesOf(gone)],
    answers: [...kept.answers, ...gone.answers],
  };
  // Anyone known to differ from the merged learner also differs from the one who stays. The old pairs are kept for undo.
  const moved = (id: string): string => (id === gone.id ? kept.id : id);
  const apart = decisions.apart.map(([a, b]): [string, string] => [moved(a), moved(b)]).filter(([a, b]) => a !== b);
  const merge = {
    gone: storedOf(gone),
    answerIds: gone.answers.map(({ id }) => id),
    into: kept.id,
    namesBefore: namesOf(kept),
  };
  const merges = [...(decisions.merges ?? []), merge];
  return keeping({ ...decisions, apart: [...decisions.apart, ...apart], merges }, [one], gone);
}

/** Parts two learners again. Answers that have come since under the name of the one who went go with them. */
export function unmerged(decisions: Decisions, kept: Learner, { gone, answerIds, namesBefore }: Merge): Decided {
  const ownKeys = namesBefore.map(nameKey);
  const goneKeys = [gone.name, ...gone.otherNames].map(nameKey).filter((key) => !ownKeys.includes(key));
  const goes = ({ id, name, learnerId }: ClassAnswer): boolean =>
    answerIds.includes(id) || (!learnerId && goneKeys.includes(nameKey(name)));
  const stays = {
    ...kept,
    name: namesBefore.length === 0 && kept.name === gone.name ? '' : kept.name,
    email: kept.email === gone.email ? undefined : kept.email,
    otherNames: kept.otherNames.filter((name) => !goneKeys.includes(nameKey(name))),
    answers: kept.answers.filter((answer) => !goes(answer)),
  };
  const back = { ...kept, list: undefined, email: undefined, ...gone, answers: kept.answers.filter(goes) };
  return keeping({ ...decisions, merges: decisions.merges?.filter((merge) => merge.gone.id !== gone.id) }, [
    stays,
    back,
  ]);
}

const apartFrom = (decisions: Decisions, a: Learner, b: Learner): Decided =>
  keeping({ ...decisions, apart: [...decisions.apart, [a.id, b.id]] }, [a, b]);

/** An answer that one of them holds under the other's name, as through a family's address, moves to the other. */
export function keptApart(decisions: Decisions, a: Learner, b: Learner): Decided {
  function parted(one: Learner, other: Learner): Learner {
    const isOf = (learner: Learner, name: string): boolean =>
      nameKey(a.name) !== nameKey(b.name) && nameKey(name) !== '' && nameKey(name) === nameKey(learner.name);
    const answers = [
      ...one.answers.filter(({ name }) => !isOf(other, name)),
      ...other.answers.filter(({ name }) => isOf(one, name)),
    ];
    return { ...one, answers, otherNames: one.otherNames.filter((name) => !isOf(other, name)) };
  }
  return apartFrom(decisions, parted(a, b), parted(b, a));
}

/** Gives one answer to a new learner, under the name that it came with. */
export function split(decisions: Decisions, learner: Learner, answer: ClassAnswer): Decided {
  const answers = learner.answers.filter(({ id }) => id !== answer.id);
  const otherNames = learner.otherNames.filter((name) => nameKey(name) !== nameKey(answer.name));
  const other = {
    ...learner,
    id: newId(),
    name: answer.name,
    otherNames: [],
    answers: [answer],
    list: undefined,
    email: undefined,
  };
  return apartFrom(decisions, { ...learner, otherNames, answers }, other);
}

/** Answers under the old name still find them. */
export function changed(decisions: Decisions, learner: Learner, change: Pick<Learner, 'name' | 'hasLeft'>): Decided {
  return keeping(decisions, [{ ...learner, otherNames: namesOf(learner), ...change }]);
}

/** For a learner with no answers. */
export const removed = (decisions: Decisions, learner: Learner): Decided => keeping(decisions, [], learner);

/** A learner's own name goes before their others, and the same order first, so "Li Wei" does not take "Wei Li"'s place. */
const MATCHES = [({ name }: Learner): string[] => [name], namesOf].flatMap((names) =>
  [orderedKey, nameKey].map((key) => ({ names, key })),
);

/** Adds a class list. Each entry is one learner: one who is there already, or else a new one. */
export function listed(decisions: Decisions, roster: Roster, register: string): Decided {
  const [entries, list] = [readRegister(register), newId()];
  const found = new Map<(typeof entries)[number], Learner>();
  for (const keysOf of MATCHES) {
    const taken = new Set(found.values());
    const free = roster.learners.map((learner) => ({ learner, keys: keysOf.names(learner).map(keysOf.key) }));
    for (const entry of entries.filter((each) => !found.has(each))) {
      const key = keysOf.key(entry.name);
      const learner = free.find((each) => !taken.has(each.learner) && each.keys.includes(key))?.learner;
      if (!learner) continue;
      taken.add(learner);
      found.set(entry, learner);
    }
  }
  const blank = { otherNames: [], hasLeft: false, number: 0, platformIds: {}, answers: [] };
  const learners = entries.map((entry): Learner => {
    const learner = found.get(entry) ?? { ...blank, id: newId(), ...entry };
    return { ...learner, list, email: entry.email ?? learner.email };
  });
  // One entry's name is not another's too, though a shared address may have made it seem so. Its answers are set free.
  const keys = new Set(entries.map(({ name }) => nameKey(name)));
  const parted = learners.map((learner) => {
    const isOwn = (name: string): boolean => nameKey(name) === nameKey(learner.name) || !keys.has(nameKey(name));
    const answers = learner.answers.filter(({ name, learnerId }) => learnerId !== null || isOwn(name));
    return { ...learner, answers };
  });
  return keeping(decisions, parted);
}

/** A set brings what the teacher said of it into a class. Someone whom the class has already stays one person. */
export function joined(decisions: Decisions, roster: Roster, set: Decisions, setRoster: Roster): Decided {
  const only = (learners: Learner[], { name }: Learner): Learner | undefined => {
    const found = learners.filter((learner) => namesOf(learner).some((other) => nameKey(other) === nameKey(name)));
    return found.length === 1 ? found[0] : undefined;
  };
  const decided = setRoster.learners.filter(({ answers }) => answers.some(({ learnerId }) => learnerId));
  const kept = decided.map((learner) => {
    const here = only(setRoster.learners, learner) && only(roster.learners, learner);
    if (!here) return learner;
    const otherNames = [...here.otherNames, ...namesOf(learner)];
    return { ...here, otherNames, answers: [...here.answers, ...learner.answers] };
  });
  const merges = [...(decisions.merges ?? []), ...(set.merges ?? [])];
  return keeping({ learners: decisions.learners, apart: [...decisions.apart, ...set.apart], merges }, kept);
}
