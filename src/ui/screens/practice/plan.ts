import type { Card } from '../../../storage/records';
import { PRACTISED, questionsOn, type Question } from '../../state/practice/question';
import { dueCards } from '../../state/practice/schedule';
import { lessonOfHint, type Material, type Mistake } from './mistakes';
import { exercisesFor } from './own-exercises';
import { findRepair, type Assess } from './repair';

/** About three minutes' work. */
const MOST = { questions: 8, own: 4, ownOfLesson: 2, points: 3, ofPoint: 3 };
/** Each sentence that is tried costs the engine a moment, and many give no exercise. */
const MOST_TRIED = 40;

export interface Plan {
  questions: Question[];
  /** Whether another round could follow now. */
  hasMore: boolean;
  /** Due cards that no longer give a question, as when an exercise has been reworded or a hint hidden. */
  spent: Card[];
}

interface Learner extends Material {
  cards: Card[];
  assess: Assess;
}

/** Up to `most` questions on the learner's own sentences, and the sentences that were tried and gave none. */
async function ownQuestions(
  mistakes: Mistake[],
  most: number,
  { cards, assess }: Learner,
): Promise<{ questions: Question[]; refused: string[] }> {
  const [questions, refused]: [Question[], string[]] = [[], []];
  for (const mistake of mistakes.slice(0, MOST_TRIED)) {
    if (questions.length === most) break;
    const { sentence, writingId } = mistake;
    const streak = cards.find((card) => card.sentence === sentence)?.streak;
    const repair = await findRepair(mistake, assess, streak);
    if (!repair) {
      refused.push(sentence);
      continue;
    }
    const [choice, rewrite] = exercisesFor(repair);
    const exercise = (streak ?? questions.length) % 2 === 0 ? choice : rewrite;
    questions.push({ sentence, writingId, exercise, repair, lesson: lessonOfHint(repair.hint) });
  }
  return { questions, refused };
}

/** No shape is repeated until each has had a turn. */
function varied(questions: Question[]): Question[] {
  const turnOf = (question: Question): number =>
    questions.filter(({ exercise }) => exercise.shape === question.exercise.shape).indexOf(question);
  return questions.toSorted((a, b) => turnOf(a) - turnOf(b));
}

/** All of one lesson's exercises, and then a sentence or two of the learner's own with that mistake. */
export async function planLesson(lesson: string, learner: Learner): Promise<Plan> {
  const isPutAway = ({ sentence }: Mistake): boolean =>
    learner.cards.some((card) => card.sentence === sentence && card.dueAt === null);
  const mistakes = learner.mistakes.filter(
    (mistake) => !isPutAway(mistake) && mistake.hints.some((hint) => lessonOfHint(hint) === lesson),
  );
  const own = await ownQuestions(mistakes, MOST.ownOfLesson, learner);
  const questions = [...questionsOn(lesson), ...own.questions.filter((question) => question.lesson === lesson)];
  return { questions, hasMore: false, spent: [] };
}

/** The reviews that are due. Then a few of the learner's own sentences, and our exercises on their teaching points. */
export async function planRound(learner: Learner, now: number): Promise<Plan> {
  const { cards, mistakes, needs } = learner;
  const due = dueCards(cards, now);
  const practised = new Set(cards.map(({ sentence }) => sentence));
  const isNew = ({ sentence }: { sentence: string }): boolean => !practised.has(sentence);
  const dueAmong = <T extends { sentence: string }>(all: T[]): T[] =>
    due.flatMap((card) => all.find(({ sentence }) => sentence === card.sentence) ?? []);

  const ours = PRACTISED.flatMap(questionsOn);
  // One more than is needed tells whether another round could follow.
  const own = await ownQuestions([...dueAmong(mistakes), ...mistakes.filter(isNew)], MOST.own + 1, learner);
  const chosen = own.questions.slice(0, MOST.own);
  const reviews = dueAmong([...chosen, ...ours]);

  const banks = needs
    .map(({ lesson, writingId }) => varied(questionsOn(lesson).filter(isNew)).map((each) => ({ ...each, writingId })))
    .filter((bank) => bank.length > 0);
  const follows = ([first]: Question[]): number => Number(chosen.some(({ lesson }) => lesson === first?.lesson));
  const urgent = banks.toSorted((a, b) => follows(b) - follows(a)).slice(0, MOST.points);
  const inTurns = Array.from({ length: MOST.ofPoint }, (_, turn) => urgent.flatMap((bank) => bank[turn] ?? [])).flat();
  const questions = [...reviews, ...chosen.filter(isNew), ...inTurns].slice(0, MOST.questions);

  const askable = new Set([...ours, ...mistakes].map(({ sentence }) => sentence));
  const firstOfLesson = (question: Question): number => questions.findIndex(({ lesson }) => lesson === question.lesson);
  return {
    questions: questions.toSorted((a, b) => firstOfLesson(a) - firstOfLesson(b)),
    hasMore: own.questions.length + dueAmong(ours).length + banks.flat().length > questions.length,
    spent: due.filter(({ sentence }) => !askable.has(sentence) || own.refused.includes(sentence)),
  };
}
