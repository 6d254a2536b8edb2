import answersJson from '../../../../../content/exams/answers.json' with { type: 'json' };
import { LEVELS, type Level } from '../../../../engine/scales';
import { annotated, type Annotated } from '../annotated';

/** The lines of each answer, by task and level. */
const ANSWERS: Record<string, Partial<Record<Level, string[]>>> = answersJson;

/** The lowest level first. */
export function modelAnswersTo(taskId: string): Annotated[] {
  return LEVELS.flatMap((level) => {
    const lines = ANSWERS[taskId]?.[level];
    return lines ? [annotated(level, lines)] : [];
  });
}

/** The nearest answer above a level, or else the best that there is. */
export function answerAbove(taskId: string, level: Level): Annotated | undefined {
  const answers = modelAnswersTo(taskId);
  return answers.find((answer) => LEVELS.indexOf(answer.level) > LEVELS.indexOf(level)) ?? answers.at(-1);
}
