import type { Level } from '../../../engine/scales';
import type { Span } from '../../../engine/text/span';
import { answerNotes } from '../messages/teaching';

export interface Annotated {
  level: Level;
  text: string;
  notes: (Span & { note: keyof typeof answerNotes })[];
}

/** In the lines, "[link|However]" marks the words that a note is about. */
export function annotated(level: Level, lines: string[]): Annotated {
  const notes: Annotated['notes'] = [];
  let removed = 0;
  const text = lines.join('\n').replace(/\[(\w+)\|([^\]]+)\]/g, (whole, note: string, words: string, at: number) => {
    const start = at - removed;
    if (note in answerNotes) notes.push({ start, end: start + words.length, note: note as keyof typeof answerNotes });
    removed += whole.length - words.length;
    return words;
  });
  return { level, text, notes };
}
