import { LEVELS, type Level } from '../../scales';
import type { Span } from '../../text/span';
import type { TextKind } from './genre';
import { STRUCTURES, type Purpose, type Structure } from './structure-list';

const SUGGESTED = 2;
const PURPOSES: Record<TextKind, Purpose> = {
  message: 'personal',
  'friendly-letter': 'personal',
  'formal-letter': 'formal',
  story: 'story',
  article: 'opinion',
  review: 'opinion',
  essay: 'opinion',
  report: 'report',
  proposal: 'report',
  chart: 'chart',
};

export interface StructureUse {
  id: string;
  places: Span[];
}

/** Two structures that the text lacks and that suit its kind, from the next level or, failing that, the one after. */
export function structuresToTry(
  used: StructureUse[],
  level: Level,
  kind: TextKind | null,
): { structure: Structure; example: string }[] {
  const next = Math.min(LEVELS.indexOf(level) + 1, LEVELS.length - 1);
  const purpose = PURPOSES[kind ?? 'essay'];
  return STRUCTURES.flatMap((structure) => {
    const example = structure.examples[purpose];
    const isNew = LEVELS.indexOf(structure.level) >= next && !used.some(({ id }) => id === structure.id);
    return example && isNew ? [{ structure, example }] : [];
  }).slice(0, SUGGESTED);
}
