import answersJson from '../../../../../content/exams/answers.json' with { type: 'json' };
import { LEVELS, type Level } from '../../../../engine/scales';
import type { Span } from '../../../../engine/text/span';
import { answerNotes } from '../../messages/teaching';

export interface ModelAnswer {
  level: Level;
  text: string;
  notes: (Span & { note: keyof typeof answerNotes })[];
}

/** The lines of each answer, by task and level. "[link|However]" marks the words that a note is about. */
const ANSWERS: Record<string, Partial<Record<Level, string[]>>> = answersJson;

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
    const source = ANSWERS[taskId]?.[level]?.join('\n');
    return source ? [parsed(level, source)] : [];
  });
}

/** The nearest answer above a level, or else the best that there is. */
export function answerAbove(taskId: string, level: Level): ModelAnswer | undefined {
  const answers = modelAnswersTo(taskId);
  return answers.find((answer) => LEVELS.indexOf(answer.level) > LEVELS.indexOf(level)) ?? answers.at(-1);
}
