import { LEVELS, type Level } from '../../../../engine/scales';
import type { Span } from '../../../../engine/text/span';
import { answerNotes } from '../../messages/teaching';
import { ADVANCED } from './answers/advanced';
import type { Answers } from './answers/answers';
import { FIRST } from './answers/first';
import { IELTS } from './answers/ielts';
import { KEY_AND_PRELIMINARY } from './answers/key-and-preliminary';

export interface ModelAnswer {
  level: Level;
  text: string;
  notes: (Span & { note: keyof typeof answerNotes })[];
}

const ANSWERS: Answers = { ...KEY_AND_PRELIMINARY, ...FIRST, ...ADVANCED, ...IELTS };

function parsed(level: Level, source: string): ModelAnswer {
  const notes: ModelAnswer['notes'] = [];
  let removed = 0;
  const text = source.replace(/\[(\w+)\|([^\]]+)\]/g, (whole, note: string, words: string, at: number) => {
    const start = at - removed;
    if (note in answerNotes) notes.push({ start, end: start + words.length, note: note as keyof typeof answerNotes });
    removed += whole.length - words.length;
    return words;
  });
  return { level, text, notes };
}

/** The lowest level first. */
export function modelAnswersTo(taskId: string): ModelAnswer[] {
  return LEVELS.flatMap((level) => {
    const source = ANSWERS[taskId]?.[level];
    return source ? [parsed(level, source)] : [];
  });
}

/** The nearest answer above a level, or else the best that there is. */
export function answerAbove(taskId: string, level: Level): ModelAnswer | undefined {
  const answers = modelAnswersTo(taskId);
  return answers.find((answer) => LEVELS.indexOf(answer.level) > LEVELS.indexOf(level)) ?? answers.at(-1);
}
