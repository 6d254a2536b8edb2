import { pointOf } from '../../../engine/teaching/points';
import type { Card } from '../../../storage/records';
import type { Material, Need } from './mistakes';
import { exercisesFor, type Question } from './question';
import { findRepair, type Assess } from './repair';
import { dueNow } from './schedule';

/** About three minutes' work. */
const MOST = { questions: 8, own: 4, points: 3, ofPoint: 3 };
/** Each sentence that is tried costs the engine a moment, and many give no exercise. */
const MOST_TRIED = 40;

export interface Round {
  questions: Question[];
  /** Whether another round could follow now. */
  hasMore: boolean;
}

/** A point's exercises that are due, with no shape repeated until each has had a turn. */
function exercisesOn({ owner, writingId, point }: Need, cards: Map<string, Card>, now: number): Question[] {
  const all = point.exercises.map((exercise): Question => {
    const sentence = exercise.solution;
    return { owner, writingId, sentence, card: cards.get(sentence), exercise, point };
  });
  const due = dueNow(all, now);
  const turnOf = (question: Question): number =>
    due.filter(({ exercise }) => exercise.shape === question.exercise.shape).indexOf(question);
  return due.toSorted((a, b) => Number(!a.card) - Number(!b.card) || turnOf(a) - turnOf(b));
}

/** A few of the learner's own sentences, each followed by our exercises on its teaching point. */
export async function planRound(material: Material, cards: Card[], assess: Assess, now: number): Promise<Round> {
  const bySentence = new Map(cards.map((card) => [card.sentence, card]));
  const scheduled = material.mistakes.map((mistake) => ({ ...mistake, card: bySentence.get(mistake.sentence) }));
  const own: Question[] = [];
  for (const mistake of dueNow(scheduled, now).slice(0, MOST_TRIED)) {
    if (own.length > MOST.own) break;
    const streak = mistake.card?.streak ?? 0;
    const repair = await findRepair(mistake, assess, streak);
    if (!repair) continue;
    const shapes = exercisesFor(repair);
    const exercise = shapes[(streak + own.length) % shapes.length];
    if (exercise) own.push({ ...mistake, exercise, repair, point: pointOf(repair.hint.point?.id) });
  }
  const chosen = own.slice(0, MOST.own);

  const banks = material.needs.map((need) => exercisesOn(need, bySentence, now)).filter((bank) => bank.length > 0);
  const urgency = ([first]: Question[]): number =>
    2 * Number(first?.card !== undefined) + Number(chosen.some(({ point }) => point === first?.point));
  const urgent = banks.toSorted((a, b) => urgency(b) - urgency(a)).slice(0, MOST.points);
  const inTurns = Array.from({ length: MOST.ofPoint }, (_, turn) => urgent.flatMap((bank) => bank[turn] ?? [])).flat();
  const questions = [...chosen, ...inTurns].slice(0, MOST.questions);

  const firstOfPoint = (question: Question): number => questions.findIndex(({ point }) => point === question.point);
  return {
    questions: questions.toSorted((a, b) => firstOfPoint(a) - firstOfPoint(b)),
    hasMore: own.length + banks.flat().length > questions.length,
  };
}
