import structures from '../../../../content/lessons/advice/structures.json' with { type: 'json' };
import type { Level } from '../../scales';
import { wording, type Wording } from '../wording';

/** What a text is doing, which decides the structures that suit it. */
export type Purpose = 'personal' | 'formal' | 'story' | 'opinion' | 'report' | 'chart';

export interface Structure {
  id: string;
  /** Its number in the CEFR-J Grammar Profile. */
  item: number;
  level: Level;
  name: Wording;
  /** A structure is suggested only for a purpose that it has an example for. */
  examples: Partial<Record<Purpose, string>>;
}

/**
 * Items of the CEFR-J Grammar Profile (Tono Laboratory, Tokyo University of Foreign Studies) that can be told from
 * their words alone. Where it gives no CEFR-J level, the level is the first that it quotes from another framework.
 */
export const STRUCTURES: Structure[] = structures.map(({ level, name, ...structure }) => ({
  ...structure,
  level: level as Level,
  name: wording(`structure.${structure.id}`, name),
}));
