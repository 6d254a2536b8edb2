import { couldBeDrafts } from './alike';
import { isAnswered } from './class-set';
import type { PlatformIds } from './answer';
import { couldBeSameName, nameKey, orderedKey } from './name-match';
import type { ClassAnswer, Decisions, KnownLearner } from './records';
import { isSameTask } from './task-identity';

/** Moodle numbers its participants afresh for each assignment, so that number counts only inside a set. */
const LASTING_IDS = ['canvasUser', 'idNumber', 'email', 'username'] as const;
const SHAREABLE_IDS = ['email', 'username'];
/** Past this many, a name is a placeholder such as "Anonymous", and tells nothing. */
const MOST_NAMESAKES = 4;
/** Every pair is compared, which a set of a whole school would make slow. */
const MOST_COMPARED = 200;

export interface Learner extends KnownLearner {
  /** From 1. It stands in for the name where that is hidden or unknown. */
  number: number;
  /** The latest of each kind. */
  platformIds: Omit<PlatformIds, 'moodleParticipant'>;
  answers: ClassAnswer[];
}

export interface Roster {
  learners: Learner[];
  /** By an answer's id. */
  writers: Map<string, Learner>;
}

/** Each is a kind of identifier and its value. */
function idsOf({ platformIds: ids, setId }: ClassAnswer): [string, string][] {
  const all = [...LASTING_IDS.map((kind) => [kind, ids[kind]]), [`moodle ${setId}`, ids.moodleParticipant]];
  return all.flatMap(([kind = '', id]) => (id?.trim() ? [[kind, id.trim().toLowerCase()] as [string, string]] : []));
}

const listedId = ({ email }: KnownLearner): string[] => (email ? [`email,${email.toLowerCase()}`] : []);

/** Identifiers under which unlike names answered one set, such as a family's email or a classroom's login. */
function sharedIds(known: KnownLearner[], answers: ClassAnswer[]): Set<string> {
  const firstNames = new Map<string, string>();
  const emails = known.flatMap(listedId);
  const shared = new Set(emails.filter((id, at) => emails.indexOf(id) !== at));
  for (const answer of answers.filter(({ name }) => name.trim())) {
    for (const id of idsOf(answer).map(String)) {
      const first = firstNames.get(answer.setId + id);
      if (first === undefined) firstNames.set(answer.setId + id, answer.name);
      else if (!shared.has(id) && !couldBeSameName(first, answer.name)) shared.add(id);
    }
  }
  return shared;
}

/** With `isProof` emails do not count, since a learner may write from a second address. */
function hasOtherId({ answers }: Learner, answer: ClassAnswer, isProof = false): boolean {
  const known = answers.flatMap(idsOf).filter(([kind]) => !isProof || kind !== 'email');
  return idsOf(answer).some(([kind, id]) => known.some((other) => other[0] === kind && other[1] !== id));
}

/** Two answers to one task, of which one learner would give only drafts. */
function areRivals(a: ClassAnswer, b: ClassAnswer): boolean {
  const isOneTask = !a.ownTask || !b.ownTask || isSameTask(a.ownTask, b.ownTask);
  return a.setId === b.setId && a.part === b.part && isAnswered(a) && isAnswered(b) && isOneTask;
}

/** Two unlike answers under one name may well be two people's. */
function hasOtherAnswer({ answers }: Learner, answer: ClassAnswer): boolean {
  const rival = answers.findLast((other) => areRivals(other, answer));
  return rival !== undefined && !answer.drafts.includes(rival.text) && !couldBeDrafts(rival.text, answer.text);
}

/**
 * Finds each answer's writer: by the teacher's word, then by a platform's identifier, then by name.
 * An address or a login may be a family's, so the name of someone else on the class list outranks it.
 */
export function rosterOf({ learners: known }: Decisions, answers: ClassAnswer[]): Roster {
  const byId = new Map<string, Learner>();
  const byPlatformId = new Map<string, Learner>();
  const byName = new Map<string, Learner[]>();
  const writers = new Map<string, Learner>();
  const shared = sharedIds(known, answers);
  const listedKeys = new Map(known.map(({ id, name, otherNames }) => [id, [name, ...otherNames].map(nameKey)]));

  function noteName(learner: Learner, name: string): void {
    const key = nameKey(name);
    const namesakes = byName.get(key) ?? [];
    if (key && !namesakes.includes(learner)) byName.set(key, [...namesakes.slice(0, MOST_NAMESAKES), learner]);
  }
  function add(id: string, name: string, stored?: KnownLearner): Learner {
    const learner = { id, name, otherNames: [], hasLeft: false, ...stored, number: 0, platformIds: {}, answers: [] };
    byId.set(id, learner);
    for (const each of [name, ...learner.otherNames]) noteName(learner, each);
    return learner;
  }
  function find(answer: ClassAnswer): Learner {
    if (answer.learnerId) return byId.get(answer.learnerId) ?? add(answer.learnerId, answer.name);
    const key = nameKey(answer.name);
    const alike = byName.get(key) ?? [];
    const sameOrder = alike.filter((one) => namesOf(one).some((name) => orderedKey(name) === orderedKey(answer.name)));
    const namesakes = alike.length > 1 && sameOrder.length > 0 ? sameOrder : alike;
    const [listed, ...others] = namesakes.filter(({ id }) => listedKeys.get(id)?.includes(key));
    for (const id of idsOf(answer)) {
      const identified = byPlatformId.get(id.join());
      if (!identified) continue;
      const isOutranked =
        listed && others.length === 0 && SHAREABLE_IDS.includes(id[0]) && !namesakes.includes(identified);
      return isOutranked ? listed : identified;
    }
    const possible = (alike.length > MOST_NAMESAKES ? [] : namesakes).filter(
      (learner) => !hasOtherId(learner, answer, learner === listed) && !hasOtherAnswer(learner, answer),
    );
    return possible.length === 1 && possible[0] ? possible[0] : add(`of-${answer.id}`.slice(0, 200), answer.name);
  }

  for (const stored of known) {
    const learner = add(stored.id, stored.name, stored);
    for (const id of listedId(stored)) if (!shared.has(id)) byPlatformId.set(id, learner);
  }
  // The teacher's word goes first, since it may say where later answers under the same name belong.
  for (const answer of answers.toSorted((a, b) => Number(!a.learnerId) - Number(!b.learnerId))) {
    const learner = find(answer);
    writers.set(answer.id, learner);
    learner.answers.push(answer);
    learner.name ||= answer.name;
    noteName(learner, answer.name);
    for (const id of idsOf(answer).map(String)) {
      if ((byPlatformId.get(id) ?? learner) !== learner) shared.add(id);
      if (shared.has(id)) byPlatformId.delete(id);
      else byPlatformId.set(id, learner);
    }
  }
  // Only now is it known which identifiers are one learner's alone, and so safe to send a mark to.
  for (const learner of byId.values()) {
    if (listedId(learner).some((id) => !shared.has(id))) learner.platformIds.email = learner.email;
    for (const answer of learner.answers) {
      for (const id of idsOf(answer).filter((each) => !shared.has(each.join()))) {
        const kind = LASTING_IDS.find((lasting) => lasting === id[0]);
        if (kind) learner.platformIds[kind] = answer.platformIds[kind];
      }
    }
  }
  const inOrder = new Set([...answers.flatMap(({ id }) => writers.get(id) ?? []), ...byId.values()]);
  return { learners: [...inOrder].map((learner, index) => Object.assign(learner, { number: index + 1 })), writers };
}

export function namesOf({ name, otherNames, answers }: Learner): string[] {
  return [...new Set([name, ...otherNames, ...answers.map((answer) => answer.name)])].filter(Boolean);
}

/** Pairs who could be one person, and whom the teacher has not been asked about. */
export function possibleDuplicates({ learners }: Roster, { apart }: Decisions): [Learner, Learner][] {
  const knownApart = new Set(apart.map((pair) => pair.toSorted().join()));
  const named = learners.map((learner) => ({ learner, names: namesOf(learner), key: nameKey(learner.name) }));
  const bothAnswered = (a: Learner, b: Learner): boolean =>
    a.answers.some((one) => b.answers.some((other) => areRivals(one, other) && !couldBeDrafts(one.text, other.text)));
  const last = new Map<string, Learner>();
  return named.flatMap(({ learner, names, key }, index) => {
    const namesake = key ? last.get(key) : undefined;
    last.set(key, learner);
    const alike = (learners.length > MOST_COMPARED ? [] : named.slice(0, index))
      .filter((other) => other.names.some((a) => names.some((b) => couldBeSameName(a, b))))
      .filter((other) => other.key === key || !bothAnswered(other.learner, learner))
      .map((other) => other.learner);
    return [...new Set([...alike, ...(namesake ? [namesake] : [])])]
      .filter((other) => !learner.list || other.list !== learner.list)
      .filter((other) => !knownApart.has([other.id, learner.id].sort().join()))
      .filter((other) => !learner.answers.some((answer) => hasOtherId(other, answer, true)))
      .slice(0, MOST_NAMESAKES)
      .map((other): [Learner, Learner] => [other, learner]);
  });
}
