// The lessons' English, from content/library. It is large, so only screens and dialogs that load lazily import it.
import writing from '../../../../content/library/writing.json' with { type: 'json' };
import type { Level } from '../../../engine/scales';

/** In a `text`, <q> holds quoted words. In an example, [brackets] hold the words to look at. */
export interface Step {
  text: string;
  examples: string[];
}

export interface Body {
  steps: Step[];
  /** Sentences to read side by side, each with what it means or why it differs. */
  contrast?: { example: string; text: string }[];
  related: string[];
}

export interface WritingBody extends Body {
  level: Level;
  weak: string;
  better: string;
  phrases: string[];
}

const RULE_FILES = import.meta.glob<Record<string, Body>>('../../../../content/library/rules/*.json', {
  eager: true,
  import: 'default',
});

export const RULE_BODIES = new Map(Object.values(RULE_FILES).flatMap((file) => Object.entries(file)));
export const WRITING_BODIES = new Map(Object.entries(writing as Record<string, WritingBody>));
