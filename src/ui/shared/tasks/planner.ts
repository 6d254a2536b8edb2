import { SHAPES, type Part, type Stage } from '../../../engine/outline/parts';
import type { TextKind } from '../../../engine/teaching/advice/genre';
import type { PlannerNotes } from '../../../storage/planner';

/** What stands on a line of its own, and is no part of the outline. */
export type Line = 'title' | 'greeting' | 'signOff';

/** One paragraph or line of the text. The ids of its boxes are stored, so they never change. */
export type Group =
  { line: Line; boxes: [{ id: string }] } | { stage: Stage; number?: number; boxes: { id: string; part: Part }[] };

export const MOST_MIDDLES = 4;

const LETTERS: TextKind[] = ['message', 'friendly-letter', 'formal-letter'];
const TITLED: TextKind[] = ['article', 'review', 'report', 'proposal'];

/** How many middle paragraphs it takes to show all the notes. */
export function middlesIn(notes: PlannerNotes): number {
  const numbers = Object.entries(notes).map(([id, note]) => (note ? Number(/^body(\d)\./.exec(id)?.[1] ?? 0) : 0));
  return Math.max(0, ...numbers);
}

/** In text order. */
export function groupsOf(kind: TextKind, middles: number): Group[] {
  const line = (name: Line, kinds: TextKind[]): Group[] =>
    kinds.includes(kind) ? [{ line: name, boxes: [{ id: name }] }] : [];
  const paragraph = (stage: Stage, number?: number): Group => ({
    stage,
    number: middles > 1 ? number : undefined,
    boxes: SHAPES[kind][stage].map((part) => ({ id: `${stage}${number ?? ''}.${part}`, part })),
  });
  return [
    ...line('title', TITLED),
    ...line('greeting', LETTERS),
    paragraph('opening'),
    ...Array.from({ length: middles }, (_, index) => paragraph('body', index + 1)),
    paragraph('closing'),
    ...line('signOff', LETTERS),
  ].filter(({ boxes }) => boxes.length > 0);
}

/** The learner's words as they typed them: a missing full stop is theirs to find. */
export function paragraphsOf(groups: Group[], notes: PlannerNotes): string[] {
  return groups
    .map((group) => {
      const joined = group.boxes
        .map(({ id }) => notes[id]?.trim() ?? '')
        .filter(Boolean)
        .join(' ');
      return 'line' in group ? joined : joined.replace(/\s*\n\s*/g, ' ');
    })
    .filter(Boolean);
}

/** Adds, at the end, those paragraphs that the text does not have yet. */
export function withParagraphs(text: string, paragraphs: string[]): string {
  const fresh = paragraphs.filter((paragraph) => !`\n${text}\n`.includes(`\n${paragraph}\n`));
  if (fresh.length === 0) return text;
  const breaks = text === '' || text.endsWith('\n\n') ? '' : text.endsWith('\n') ? '\n' : '\n\n';
  return text + breaks + fresh.join('\n\n');
}
